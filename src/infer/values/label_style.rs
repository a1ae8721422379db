//! How a column writes its labels: one in a cell or a list of them, bare or numbered.

use crate::cell;
use crate::infer::quirks;
use foldhash::{HashMap, HashSet};
use std::borrow::Cow;

/// Marks that seldom stand within a name.
const PLAIN_SEPARATORS: [char; 7] = ['|', ';', '；', '、', '\n', ',', '，'];
const OTHER_SEPARATORS: [char; 3] = ['+', '/', ' '];
/// A longer cell is prose, and no evidence of how lists of labels are written.
const LONGEST_LIST: usize = 400;

#[derive(Clone, Copy, Default)]
pub struct LabelStyle {
    pub brackets: bool,
    pub separator: Option<char>,
    /// Each name has its number before it, as in `2:yes`.
    pub is_numbered: bool,
}

impl LabelStyle {
    /// For the truth and for the prediction, from their distinct cells. `are_sets` is the user's word, if there is one.
    pub fn of(texts: [&[&str]; 2], are_sets: Option<bool>) -> [Self; 2] {
        let all = || texts.into_iter().flatten().map(|text| text.trim());
        let brackets = all().any(is_bracketed_list) && !look_like_names(all());
        let is_bare = |text: &&str| {
            text.len() < LONGEST_LIST && !cell::is_missing(text) && !(brackets && is_bracketed_list(text))
        };
        let bare = texts.map(|texts| texts.iter().map(|text| text.trim()).filter(is_bare).collect::<Vec<_>>());
        let is_used = |side: usize, mark: char| bare[side].iter().any(|text| text.contains(mark));
        let shown = |side: usize| {
            let mut marks = PLAIN_SEPARATORS.into_iter().chain(OTHER_SEPARATORS).filter(|&mark| is_used(side, mark));
            marks.find(|&mark| {
                // The other column's lists are no evidence if it parts them in another way.
                let has_other_mark =
                    |text: &str| PLAIN_SEPARATORS.iter().any(|&other| other != mark && text.contains(other));
                let others = bare[1 - side].iter().filter(|text| !has_other_mark(text));
                parts_lists(mark, &bare[side].iter().chain(others).copied().collect())
            })
        };
        let shown = if are_sets == Some(false) { [None; 2] } else { [0, 1].map(shown) };
        // Where the user or the truth has shown that there are lists, less evidence will do.
        let separator = |side: usize| {
            let are_expected = are_sets == Some(true) || (side == 1 && shown[0].is_some());
            let mut likely = shown[1 - side].into_iter().chain(PLAIN_SEPARATORS);
            shown[side].or_else(|| likely.find(|&mark| are_expected && is_used(side, mark)))
        };
        let is_numbered = quirks::are_numbered_by_weka(all());
        [0, 1].map(|side| Self { brackets, separator: separator(side), is_numbered })
    }

    /// `None` if the cell is no list.
    pub fn items(self, text: &str) -> Option<Vec<Cow<'_, str>>> {
        let parted = || {
            let parts: Vec<Cow<str>> = parts(text, self.separator?).map(Cow::from).collect();
            (!parts.is_empty() && !cell::is_missing(text)).then_some(parts)
        };
        self.brackets.then(|| cell::items(text.trim())).flatten().or_else(parted)
    }

    pub fn label(self, raw: &str) -> String {
        cell::unwrapped(raw.split_once(':').filter(|_| self.is_numbered).map_or(raw, |(_, name)| name))
    }
}

fn parts(text: &str, separator: char) -> impl Iterator<Item = &str> {
    text.split(separator).map(str::trim).filter(|part| !part.is_empty())
}

/// `(a)` may be a name, though `(a,)` is a tuple.
fn is_bracketed_list(text: &str) -> bool {
    (text.starts_with('[') && text.ends_with(']'))
        || cell::items(text).is_some_and(|items| items.len() != 1 || !text.starts_with('(') || text.ends_with(",)"))
}

/// Intervals such as `[0, 10]` beside `(10, 20]`, or a few bracketed names such as `[UNK]` among plain ones.
fn look_like_names<'a>(texts: impl Iterator<Item = &'a str> + Clone) -> bool {
    let is_half_open =
        |text: &str| (text.starts_with('(') && text.ends_with(']')) || (text.starts_with('[') && text.ends_with(')'));
    let stands_alone = |name: &str| texts.clone().take(1000).any(|text| text == name);
    let is_bracketed_name = |items: Vec<Cow<str>>| matches!(&items[..], [name] if name.starts_with(char::is_alphabetic) && !stands_alone(name));
    let lists = texts.clone().filter_map(cell::items);
    let are_few = || lists.clone().count() * 2 < texts.clone().count();
    let has_quotes = texts.clone().any(|text| text.contains(['\'', '"']));
    texts.clone().any(is_half_open) || (!has_quotes && lists.clone().all(is_bracketed_name) && are_few())
}

/// Parts must turn up apart from each other. That is never so for `tench, Tinca tinca`, and must be common before a
/// space counts, because of `very positive`.
fn parts_lists(separator: char, spellings: &HashSet<&str>) -> bool {
    let lists: Vec<&str> =
        spellings.iter().copied().filter(|spelling| parts(spelling, separator).count() > 1).collect();
    let lengths: HashSet<usize> = spellings.iter().map(|spelling| parts(spelling, separator).count()).collect();
    let mut uses = HashMap::<&str, usize>::default();
    spellings
        .iter()
        .flat_map(|spelling| parts(spelling, separator))
        .for_each(|part| *uses.entry(part).or_default() += 1);
    // The lists whose parts all stand alone in other cells, and those whose parts are all used again.
    let standing_alone =
        lists.iter().filter(|list| parts(list, separator).all(|part| spellings.contains(part))).count();
    let recurring = lists.iter().filter(|list| parts(list, separator).all(|part| uses[part] > 1)).count();
    let lengths_vary = lengths.len() > 1;
    let are_vectors =
        !lengths_vary && lengths.iter().all(|&length| length > 2) && uses.keys().all(|part| ["0", "1"].contains(part));
    // In names such as `red fox`, a word keeps its place. In lists, one that opens some cells comes later in others.
    let are_many_mixtures = || {
        let openers: HashSet<&str> = lists.iter().filter_map(|list| parts(list, separator).next()).collect();
        let later: HashSet<&str> = lists.iter().flat_map(|list| parts(list, separator).skip(1)).collect();
        lengths.len() > 2
            && spellings.len() >= 2 * uses.len()
            && openers.intersection(&later).count() * 2 > openers.len()
    };
    // Decimal commas look like pairs of labels, but come in halves, or never stand apart.
    let is_decimal =
        |list: &&str| cell::value(list).is_some_and(|value| standing_alone == 0 || value * 2.0 % 1.0 == 0.0);
    match separator {
        _ if lists.is_empty() => false,
        _ if are_vectors => true,
        ',' if lists.iter().all(is_decimal) => false,
        ',' | '，' | '\n' => standing_alone * 2 >= lists.len() || (lengths_vary && recurring * 2 > lists.len()),
        ' ' if uses.keys().all(|part| cell::value(part).is_some()) => true,
        '+' | '/' | ' ' => (standing_alone > 2 && standing_alone * 5 > lists.len() * 4) || are_many_mixtures(),
        _ => standing_alone > 0 || (lengths_vary && recurring > 0),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_parts_that_occur_apart_make_a_list() {
        let separator = |spellings: &[&str]| LabelStyle::of([spellings, &[]], None)[0].separator;
        assert_eq!(separator(&["a", "b", "c", "a|c"]), Some('|'));
        assert_eq!(separator(&["1", "2", "0,1", "1,2", "3"]), Some(','));
        assert_eq!(separator(&["1", "1,5", "2", "2,5", "5"]), None);
        assert_eq!(separator(&["1 5", "7", "2 5 9"]), Some(' '));
        assert_eq!(separator(&["tench, Tinca tinca", "goldfish", "crane, bird"]), None);
        assert_eq!(separator(&["very positive", "positive", "negative", "very negative"]), None);
        assert_eq!(separator(&["apple, sick", "apple, well", "corn, sick", "corn, well"]), None);
    }
}
