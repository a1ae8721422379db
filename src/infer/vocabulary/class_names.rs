//! The class that a column is named for.

use super::class_words::negation_at_end;
use super::header::word_spans;
use crate::infer::values::raw_key;
use std::cmp::Reverse;
use std::ops::Range;

/// Where in `name` a class stands, as `cat` does in `prob_cat` and `P(cat)`. The longest match wins.
pub fn class_in(name: &str, is_class: impl Fn(&str) -> bool) -> Option<Range<usize>> {
    let words = word_spans(name);
    // A class may begin or end in punctuation of its own, as in `p_-1` and `prob_C++`.
    let starts_of = |word: &Range<usize>| [word.start, name[..word.start].trim_end_matches(['-', '<', '>', '=']).len()];
    let spans_from = |start| words.iter().map(|word| word.end).chain([name.len()]).map(move |end| start..end);
    let mut spans: Vec<_> = words.iter().flat_map(starts_of).chain([0]).flat_map(spans_from).collect();
    spans.retain(|span| !span.is_empty());
    spans.sort_by_key(|span| (Reverse(span.len()), span.start));
    spans.dedup();
    spans.into_iter().find(|span| is_class(&raw_key(&name[span.clone()])))
}

/// Whether `name` speaks of all but the class with this key, as `prob_non_cancer`, `pNotSpam` and `非癌概率` do.
pub fn denies(name: &str, key: &str) -> bool {
    let lower = name.to_ascii_lowercase().replace('_', " ");
    let is_denied = |(at, _): (usize, &str)| {
        // In `model_no_1`, it is short for "number".
        let is_number = key.starts_with(char::is_numeric) && lower[..at].trim_end().ends_with("no");
        let goes_on = name[at + key.len()..].starts_with(|c: char| c.is_ascii_lowercase() || c.is_ascii_digit());
        negation_at_end(&name[..at]).is_some() && !is_number && !(goes_on && key.is_ascii())
    };
    !key.is_empty() && lower.match_indices(&key.to_ascii_lowercase()).any(is_denied)
}

/// The names without the words that all of them begin or end with: `cat` and `dog` from `prob_cat` and `prob_dog`.
/// `keep` may save some of those words, if it knows the result for a class: `class_1` from `prob_class_1`.
pub fn distinguishing_parts(names: &[&str], keep: impl Fn(&str) -> bool) -> Vec<String> {
    let names: Vec<Name> = names.iter().map(|&text| Name { text, words: word_spans(text) }).collect();
    let Some(first) = names.first() else { return Vec::new() };
    // Each name keeps a word.
    let spare = names.iter().map(|name| name.words.len().saturating_sub(1)).min().unwrap_or(0);
    let lead = (1..=spare).take_while(|&count| names.iter().all(|name| name.head(count) == first.head(count))).count();
    let trail =
        (1..=spare - lead).take_while(|&count| names.iter().all(|name| name.tail(count) == first.tail(count))).count();
    let cut = |(lead, trail)| names.iter().map(|name| name.without(lead, trail).to_owned()).collect::<Vec<_>>();
    let deepest_first = (0..=lead).rev().flat_map(|lead| (0..=trail).rev().map(move |trail| (lead, trail)));
    deepest_first
        .map(cut)
        .min_by_key(|parts| Reverse(parts.iter().filter(|part| keep(part)).count()))
        .unwrap_or_default()
}

struct Name<'a> {
    text: &'a str,
    words: Vec<Range<usize>>,
}

impl Name<'_> {
    /// Up to the end of the first `count` words.
    fn head(&self, count: usize) -> &str {
        self.words[..count].last().map_or("", |word| &self.text[..word.end])
    }

    /// From the start of the last `count` words.
    fn tail(&self, count: usize) -> &str {
        self.words.get(self.words.len() - count).map_or("", |word| &self.text[word.start..])
    }

    /// Without so many words at each end, and the punctuation that joined them on.
    fn without(&self, lead: usize, trail: usize) -> &str {
        let middle = &self.text[self.head(lead).len()..self.text.len() - self.tail(trail).len()];
        let part = unbracketed(middle.trim_matches([' ', '_', '.', ':', '=']));
        // A hyphen right after a word joins it on; any other is a number's sign.
        let part = if lead > 0 && middle.starts_with('-') { part.trim_start_matches('-') } else { part };
        if trail > 0 { part.trim_end_matches('-') } else { part }
    }
}

/// The opening bracket may have gone with the words before it.
fn unbracketed(part: &str) -> &str {
    let inside = |(open, close): (char, char)| {
        let inner = part.strip_suffix(close)?;
        inner.strip_prefix(open).or((!inner.contains(open)).then_some(inner))
    };
    [('(', ')'), ('[', ']'), ('（', '）')].into_iter().find_map(inside).unwrap_or(part)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shared_words_are_cut_from_score_names() {
        assert_eq!(distinguishing_parts(&["P(big cat)", "P(dog)"], |_| false), ["big cat", "dog"]);
        assert_eq!(distinguishing_parts(&["p_-1", "p_1"], |_| false), ["-1", "1"]);
        assert_eq!(distinguishing_parts(&["正常_概率", "肺炎_概率"], |_| false), ["正常", "肺炎"]);
        assert_eq!(distinguishing_parts(&["p_class_1", "p_class_2"], |part| part == "class_2"), ["class_1", "class_2"]);
    }
}
