//! A 2×2 matrix given as its four outcomes, by name.

use crate::cell;
use crate::infer::vocabulary::outcome;
use crate::read::Top;

/// TN, FP, FN and TP, if the file has each once: under a header, or each beside its name.
pub fn find(top: &Top) -> Option<[f64; 4]> {
    let rows: Vec<&[String]> =
        top.file.keys().into_iter().chain(top.lines.iter().map(|(_, cells)| &cells[..])).collect();
    let named: Vec<(&String, &String)> = match rows[..] {
        _ if !top.is_all => return None,
        [names, values] => names.iter().zip(values).collect(),
        _ => rows
            .iter()
            .map(|cells| <&[String; 2]>::try_from(*cells).ok().map(|[name, value]| (name, value)))
            .collect::<Option<_>>()?,
    };
    let count = |place: usize| {
        let mut found = named.iter().filter(|(name, _)| outcome(name) == Some(place));
        let (_, value) = found.next().filter(|_| found.next().is_none())?;
        cell::grouped_number(value.as_bytes(), ',').filter(|count| (0.0..1e15).contains(count) && count.fract() == 0.0)
    };
    Some([count(0)?, count(1)?, count(2)?, count(3)?])
}
