//! A label inside a longer cell: in a file's path, or at the end of a model's text.

use super::key;
use crate::infer::vocabulary::{ANSWER_WORDS, LINKING_WORDS, negation_at_end};
use crate::settings::NamePart;
use std::ops::Range;

/// Blank if the path has no such part.
pub fn part_of_name(path: &str, part: NamePart) -> &str {
    let mut steps = path.trim().rsplit(['/', '\\']);
    let name = steps.next().unwrap_or_default();
    let is_extension = |end: &str| end.len() <= 5 && end.starts_with(|c: char| c.is_ascii_alphabetic());
    let stem = name.rsplit_once('.').filter(|(_, end)| is_extension(end)).map_or(name, |(stem, _)| stem);
    let is_gap = |c: char| "_-. ()".contains(c);
    let mut words = stem.split(is_gap).filter(|word| !word.is_empty());
    match part {
        NamePart::Folder => steps.next(),
        NamePart::BeforeNumber => {
            stem.split(|c: char| c.is_ascii_digit()).next().map(|start| start.trim_end_matches(is_gap))
        }
        NamePart::FirstWord => words.next(),
        NamePart::LastWord => words.next_back(),
    }
    .unwrap_or_default()
}

/// A class's name has at most this many words.
const MOST_WORDS: usize = 4;
/// An answer is sought in so many characters at each end of a text.
const REACH: usize = 300;

/// The class that a text gives as its answer: the one after a word such as "answer", else the one that it opens with as
/// a statement, else the last that it names. One that it only denies comes with its negation, as `not toxic`.
/// Blank if it names none. `is_class` is asked of keys.
pub fn answer_in<'a>(text: &'a str, is_class: &dyn Fn(&str) -> bool) -> &'a str {
    let text = text.trim();
    if is_class(&key(text)) {
        return text;
    }
    let end = &text[text.floor_char_boundary(text.len().saturating_sub(REACH))..];
    let (lower, named) = (end.to_ascii_lowercase(), mentions(end, is_class));
    let markers = ANSWER_WORDS.iter().flat_map(|word| lower.match_indices(word)).map(|(at, word)| at + word.len());
    // "The answer is" outweighs a later "the other answer options".
    let is_stated = |at: usize| {
        let rest = lower[at..].trim_start_matches([' ', '*', '"']);
        LINKING_WORDS.iter().any(|word| rest.starts_with(word)) && named.iter().any(|each| each.class.start >= at)
    };
    let after_marker = markers.max_by_key(|&at| (is_stated(at), at)).and_then(|at| {
        let mut after = named.iter().filter(|each| each.class.start >= at);
        after.clone().find(|each| stands(each, &named, end)).or(after.next())
    });
    let start = &text[..text.floor_char_boundary(REACH)];
    let opening = || {
        let first = &start[mentions(start, is_class).first()?.whole()];
        let rest = start.trim_start_matches(|c: char| !c.is_alphanumeric()).strip_prefix(first)?;
        rest.starts_with(['.', ',', ':', ')', '*', '\n', '。', '，']).then_some(first)
    };
    let last = || named.iter().rfind(|each| stands(each, &named, end)).or(named.last());
    let words = |mention: &Mention| &end[mention.whole()];
    after_marker.map(words).or_else(opening).or_else(|| last().map(words)).unwrap_or_default()
}

/// The class in an answer such as `not toxic`.
pub fn denied_in<'a>(answer: &'a str, is_class: &dyn Fn(&str) -> bool) -> Option<&'a str> {
    mentions(answer, is_class).pop().filter(|last| last.negation == Some(0)).map(|last| &answer[last.class])
}

/// Where a text names a class, and where the negation before it begins.
struct Mention {
    class: Range<usize>,
    negation: Option<usize>,
}

impl Mention {
    fn whole(&self) -> Range<usize> {
        self.negation.unwrap_or(self.class.start)..self.class.end
    }
}

/// Whether the text denies the class neither here nor later.
fn stands(mention: &Mention, all: &[Mention], text: &str) -> bool {
    let class = |mention: &Mention| key(&text[mention.class.clone()]);
    !all.iter()
        .any(|each| each.negation.is_some() && each.class.start >= mention.class.start && class(each) == class(mention))
}

/// The classes that a text names, in order. Where two overlap, as `not spam` and `spam` do, the longer.
fn mentions(text: &str, is_class: &dyn Fn(&str) -> bool) -> Vec<Mention> {
    let is_spaced = |c: char| c.is_alphanumeric() && c < '\u{3040}';
    let mut words: Vec<Range<usize>> = Vec::new();
    for (at, c) in text.char_indices().filter(|(_, c)| c.is_alphanumeric()) {
        match words.last_mut().filter(|word| word.end == at && is_spaced(c) && text[..at].ends_with(is_spaced)) {
            Some(word) => word.end += c.len_utf8(),
            None => words.push(at..at + c.len_utf8()),
        }
    }
    // In "A cat is…" and "I think…", the letter is no option.
    let is_english_word = |span: &Range<usize>| {
        let next = text[span.end..].strip_prefix(' ').and_then(|rest| rest.split(' ').next()).unwrap_or_default();
        ["A", "a", "I"].contains(&&text[span.clone()])
            && next.starts_with(char::is_lowercase)
            && !["is", "because"].contains(&next)
    };
    let (mut found, mut at) = (Vec::new(), 0);
    while at < words.len() {
        let span = |last: usize| words[at].start..words[last].end;
        let last = (at..words.len().min(at + MOST_WORDS))
            .rfind(|&last| is_class(&key(&text[span(last)])) && !is_english_word(&span(last)));
        found.extend(
            last.map(|last| Mention { class: span(last), negation: negation_at_end(&text[..words[at].start]) }),
        );
        at = last.unwrap_or(at) + 1;
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn parts_of_a_path() {
        let parts = NamePart::ALL.map(|part| part_of_name("C:\\val\\pets/big_cat_12_side.jpg", part));
        assert_eq!(parts, ["pets", "big_cat", "big", "side"]);
        assert_eq!(part_of_name("dog.7.png", NamePart::BeforeNumber), "dog");
    }

    #[test]
    fn the_answer_in_a_text() {
        let is_class = |key: &str| ["A", "B", "yes", "no", "spam", "not spam", "阳性"].contains(&key);
        let texts = [
            ("No doubt about it, so the answer is Yes. No more to say", "Yes"),
            ("Yes, since there is no other way", "Yes"),
            ("A first look suggests (B)", "B"),
            ("It is not spam", "not spam"),
            ("综上，结果为阳性。", "阳性"),
            ("The answer is B. The other answer options such as A are wrong.", "B"),
            ("It is A, not B", "A"),
            ("It looks like spam, but it isn't spam", "isn't spam"),
            ("结果不是阳性", "不是阳性"),
            ("I cannot tell", ""),
        ];
        for (text, answer) in texts {
            assert_eq!(answer_in(text, &is_class), answer, "{text}");
        }
    }
}
