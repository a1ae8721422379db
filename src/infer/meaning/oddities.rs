//! Points out classes that are probably not what they seem.

use super::class_list::ClassList;
use super::naming::Naming;
use super::{PREDICTION, TRUTH};
use crate::cell;
use crate::dataset::{Note, Origin};
use crate::infer::values::key;
use crate::problem::Finding;
use crate::settings::MeaningChoices;
use foldhash::{HashMap, HashSet};

pub fn note(naming: &Naming, list: &ClassList, choices: &MeaningChoices, notes: &mut Vec<Note>) {
    let [truths, predicted] = [TRUTH, PREDICTION].map(|side| naming.classes(side));
    let [is_true, is_predicted] = [&truths, &predicted].map(|names| names.iter().copied().collect::<HashSet<_>>());
    if let Some(class) = truths.iter().chain(&predicted).find(|name| name.contains('\u{fffd}')) {
        notes.push(Finding::Undecodable { class: (*class).to_owned() }.into());
    }
    if choices.keep_apart || naming.columns.origin == Origin::Typed {
        return;
    }
    let keys: Vec<(String, &str)> =
        truths.iter().filter(|name| is_predicted.contains(*name)).map(|name| (key(name), *name)).collect();
    // Two spellings that both stand in both columns were kept apart.
    let mut firsts = HashMap::default();
    let twins = keys
        .iter()
        .filter(|(key, _)| cell::value(key).is_none())
        .map(|(key, name)| (TRUTH, *name, *firsts.entry(key).or_insert(*name)));
    let lone = predicted.iter().filter(|name| !is_true.contains(*name)).map(|name| (PREDICTION, *name));
    let lone = lone.chain(truths.iter().filter(|name| !is_predicted.contains(*name)).map(|name| (TRUTH, *name)));
    let near_misses = lone.take(200).filter_map(|(side, name)| {
        let own = key(name);
        let mut near = keys.iter().filter(|(key, _)| is_near(&own, key, side == PREDICTION));
        near.next().filter(|_| near.next().is_none()).map(|(_, class)| (side, name, *class))
    });
    for (side, name, class) in
        twins.chain(near_misses).filter(|(_, name, class)| list.id(name) != list.id(class)).take(3)
    {
        notes.push(Note::on(
            naming.rows_with(side, |each| each == name),
            Finding::NearMiss { spelling: name.to_owned(), class: class.to_owned() },
        ));
    }
}

/// Whether `stray` is `class` with one slip of the hand or, as a language model may answer, with words around it.
fn is_near(stray: &str, class: &str, is_answer: bool) -> bool {
    let (a, b): (Vec<char>, Vec<char>) = (stray.chars().collect(), class.chars().collect());
    let lead = a.iter().zip(&b).take_while(|(a, b)| a == b).count();
    let trail = a[lead..].iter().rev().zip(b[lead..].iter().rev()).take_while(|(a, b)| a == b).count();
    let (extra, lacking) = (&a[lead..a.len() - trail], &b[lead..b.len() - trail]);
    let is_slip = (extra.len() <= 1 && lacking.len() <= 1) || (extra.len() == 2 && extra.iter().rev().eq(lacking));
    let is_numbered = extra.iter().chain(lacking).any(|c| c.is_numeric());
    let is_in_sentence = (stray.split(' ').count() > 2 || stray.contains(':'))
        && stray.split(|c: char| !c.is_alphanumeric()).any(|word| word == class);
    (is_slip && !is_numbered && b.len() > 4 && class.is_ascii() && !class.contains(' '))
        || (is_answer && is_in_sentence)
}
