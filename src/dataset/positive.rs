//! Which of two classes is the positive one.

use super::Meaning;
use super::classes::TRUTH;
use super::settled::Settled;
use crate::infer::polarity;
use crate::spelling;

/// The class that the user calls `name`, or called so before renaming it.
pub fn find_class(settled: &Settled, name: &str) -> Option<usize> {
    let renamed = settled.meaning.renames.iter().find(|(old, _)| old == name).map(|(_, new)| new.trim());
    [Some(name), renamed].into_iter().flatten().find_map(|name| settled.classes.iter().position(|class| class == name))
}

pub fn chosen_positive(settled: &Settled) -> Option<usize> {
    find_class(settled, settled.meaning.positive.as_ref()?)
}

/// The one of `pair` that is 1, true, yes or their like, by its name now or as the file spells it.
pub fn marked_positive(settled: &Settled, reading: &Meaning, pair: [usize; 2]) -> Option<usize> {
    let by_names = |names: [Option<&String>; 2]| {
        polarity([&spelling::key(names[0]?), &spelling::key(names[1]?)]).map(|at| pair[at])
    };
    let naming = &settled.naming;
    let spelled = |class: usize| {
        let label = naming.names[TRUTH].iter().position(|name| name.as_ref() == Some(&settled.classes[class]));
        label.map(|label| &naming.cells[TRUTH].labels[label]).or(reading.classes.get(class))
    };
    by_names(pair.map(spelled)).or(by_names(pair.map(|class| settled.classes.get(class))))
}

pub fn rarer(settled: &Settled) -> usize {
    let Settled { columns, naming, classes, .. } = settled;
    let mut weights = vec![0.0; columns.truth.spellings.count()];
    for (row, id) in columns.truth.ids().enumerate() {
        weights[id as usize] += columns.weights.as_ref().map_or(1.0, |weights| weights[row]);
    }
    let support = |class: &str| {
        weights
            .iter()
            .enumerate()
            .filter(|(id, _)| naming.class_of(TRUTH, *id) == Some(class))
            .map(|(_, weight)| weight)
            .sum::<f64>()
    };
    usize::from(support(&classes[1]) <= support(&classes[0]))
}
