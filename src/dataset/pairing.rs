//! Truth and predictions that name their classes differently.

use super::classes::{Naming, PREDICTION, TRUTH};
use crate::detect::polarity;
use crate::problem::{Cause, Obstacle, Question};
use crate::sorting::Sort;
use crate::spelling;
use foldhash::{HashMap, HashSet};

/// More unshared names than this are ids or free text, not classes to pair.
const MOST_PAIRED: usize = 1000;

/// Applies the user's `pairs`, or asks for them if the columns share no class or count from different starts.
pub fn pair_classes(naming: &mut Naming, pairs: Option<&[(String, String)]>) -> Result<(), Obstacle> {
    if let Some(pairs) = pairs {
        let pairs: HashMap<&str, &str> =
            pairs.iter().map(|(predicted, truth)| (predicted.as_str(), truth.as_str())).collect();
        naming.rename(PREDICTION, |name| Some(pairs.get(name).copied().unwrap_or(name).to_owned()));
        return Ok(());
    }
    let [truths, predicted] = [TRUTH, PREDICTION].map(|side| {
        let mut classes = naming.classes(side);
        spelling::sort_naturally(&mut classes);
        classes
    });
    let is_true: HashSet<&str> = truths.iter().copied().collect();
    let shared = predicted.iter().filter(|name| is_true.contains(*name)).count();
    let values = |names: &[&str]| names.iter().map(|name| spelling::value(name)).collect::<Option<Vec<f64>>>();
    let ends = |names: &[&str]| values(names).and_then(|values| Some((*values.first()?, *values.last()?)));
    let shift = match ends(&truths).zip(ends(&predicted)) {
        Some(((1.0, top), (0.0, other))) if top > other && top > 1.0 => Some(1.0),
        Some(((0.0, top), (1.0, other))) if top < other && other > 1.0 => Some(-1.0),
        _ => None,
    };
    let signs = [values(&truths), values(&predicted)];
    let is_signed = signs.contains(&Some(vec![-1.0, 1.0])) && signs.contains(&Some(vec![0.0, 1.0]));
    // One row, or one class missed every time, is no evidence of another vocabulary.
    let is_tiny = truths.len() == 1 && predicted.len() == 1 && signs.iter().all(Option::is_some);
    if predicted.is_empty() || truths.is_empty() || is_tiny || (shared > 0 && shift.is_none() && !is_signed) {
        return Ok(());
    }
    let rows = naming.columns[TRUTH].rows();
    for (side, distinct) in [(TRUTH, truths.len()), (PREDICTION, predicted.len())] {
        if shared == 0 && (distinct > MOST_PAIRED || (distinct == rows && rows > 20)) {
            return Err(Cause::NotLabels { column: naming.columns[side].titles[0].clone(), distinct }.into());
        }
    }
    let positive =
        |names: &[&str]| polarity(<[&str; 2]>::try_from(names).ok()?.map(spelling::key).each_ref().map(String::as_str));
    let partners = commonest_partners(naming);
    let suggest = |(at, name): (usize, &&str)| {
        let by_shift = shift.zip(spelling::value(name)).map(|(shift, value)| crate::number::exact(value + shift));
        let by_polarity = positive(&truths).zip(positive(&predicted)).map(|(a, b)| truths[at ^ a ^ b].to_owned());
        ((*name).to_owned(), by_shift.or(by_polarity).unwrap_or_else(|| partners.get(name).unwrap_or(name).to_string()))
    };
    let suggested = predicted.iter().enumerate().map(suggest).collect();
    Err(Question::HowClassesPair { truths: truths.iter().map(|name| (*name).to_owned()).collect(), suggested }.into())
}

/// Pairs the classes off one to one, those that most often share a row first.
fn commonest_partners<'a>(naming: &'a Naming) -> HashMap<&'a str, &'a str> {
    let mut by_spelling = HashMap::<(u32, u32), usize>::default();
    naming.columns[TRUTH]
        .ids()
        .zip(naming.columns[PREDICTION].ids())
        .for_each(|(a, b)| *by_spelling.entry((a, b)).or_default() += 1);
    let named = |((a, b), rows)| {
        Some((usize::MAX - rows, naming.class_of(TRUTH, a as usize)?, naming.class_of(PREDICTION, b as usize)?))
    };
    let mut together: Vec<(usize, &str, &str)> = by_spelling.into_iter().filter_map(named).collect();
    together.order();
    let (mut partners, mut taken) = (HashMap::default(), HashSet::default());
    for (_, truth, predicted) in together {
        if !partners.contains_key(predicted) && taken.insert(truth) {
            partners.insert(predicted, truth);
        }
    }
    partners
}
