//! What a column's name says about it.

use super::words::{WORDS, Word};
use crate::sorting::Sort;
use crate::spelling;
use std::ops::Range;
use std::sync::LazyLock;

static MEANINGS: LazyLock<foldhash::HashMap<&str, Word>> = LazyLock::new(|| {
    WORDS.iter().flat_map(|(meaning, words)| words.split_whitespace().map(|word| (word, *meaning))).collect()
});

/// Longer than any name; such a cell is a sentence.
const LONGEST_NAME: usize = 120;

#[derive(Debug, Clone, Default)]
pub struct Header {
    meanings: u32,
    /// What is left of the name without the words that give its role: `grade` in `predicted_grade`.
    pub stem: String,
    /// Every word of the name is in the tables.
    pub all_known: bool,
}

impl Header {
    pub fn of(name: &str) -> Self {
        let mut header = Self { all_known: true, ..Self::default() };
        for (span, meaning) in words(name) {
            header.meanings |= meaning.map_or(0, |meaning| 1 << meaning as u32);
            header.all_known &= meaning.is_some();
            if !meaning.is_some_and(is_role) {
                header.stem += &name[span].to_lowercase();
            }
        }
        let lower = name.to_lowercase();
        if header.has(Word::Flag) && lower.starts_with("correct") && header.any(&[Word::Label, Word::Domain]) {
            header.swap(Word::Flag, Word::Truth);
        }
        // `target_pred` is a prediction, but `expected_output` is not.
        if header.has(Word::Truth) && header.has(Word::Prediction) {
            let is_output = lower.contains("output") || lower.contains("输出");
            header.swap(if is_output { Word::Prediction } else { Word::Truth }, Word::Filler);
        }
        let rank = lower.split_once("top").map(|(_, rest)| rest.trim_start_matches(['_', '-', ' ']));
        let is_top_few = rank.is_some_and(|rank| rank.starts_with(['2', '3', '4', '5', 'k']) || rank.starts_with("10"));
        if header.has(Word::RunnerUp)
            || matches!(&*lower.replace(['_', '-', '.'], " "), "p value" | "p val")
            || (is_top_few && header.has(Word::Model))
        {
            header.meanings = 1 << Word::Aside as u32;
        }
        header
    }

    pub fn has(&self, word: Word) -> bool {
        self.meanings & (1 << word as u32) != 0
    }

    pub fn any(&self, words: &[Word]) -> bool {
        words.iter().any(|&word| self.has(word))
    }

    pub(super) fn swap(&mut self, out: Word, into: Word) {
        self.meanings = self.meanings & !(1 << out as u32) | 1 << into as u32;
    }
}

fn is_role(word: Word) -> bool {
    matches!(word, Word::Truth | Word::Label | Word::Prediction | Word::Score | Word::Confidence | Word::Filler)
}

/// Whether a cell reads like a column's name.
pub fn is_name(cell: &str) -> bool {
    use Word::*;
    cell.len() > 1
        && cell.len() < 40
        && Header::of(cell).any(&[Truth, Label, Domain, Prediction, Score, Confidence, Id])
}

fn is_unspaced(c: char) -> bool {
    c >= '\u{3040}' && c.is_alphabetic()
}

/// The words of a name, parted at punctuation, digits and capitals, and their meanings.
fn words(name: &str) -> Vec<(Range<usize>, Option<Word>)> {
    let mut words = Vec::new();
    let mut chars = name.char_indices().take_while(|(at, _)| *at < LONGEST_NAME).peekable();
    while let Some((start, first)) = chars.next() {
        if !first.is_alphanumeric() && first != '%' {
            continue;
        }
        let (mut end, mut last) = (start + first.len_utf8(), first);
        while let Some((at, c)) = chars.next_if(|&(_, c)| {
            let same_kind = c.is_numeric() == last.is_numeric() && is_unspaced(c) == is_unspaced(last);
            first != '%' && c.is_alphanumeric() && same_kind && !(c.is_uppercase() && last.is_lowercase())
        }) {
            (end, last) = (at + c.len_utf8(), c);
        }
        if is_unspaced(first) {
            find_words(name, start..end, &mut words)
        } else {
            break_word(name, start..end, &mut words)
        }
    }
    words
}

/// Chinese has no spaces: takes the longest known word at each point.
fn find_words(name: &str, run: Range<usize>, words: &mut Vec<(Range<usize>, Option<Word>)>) {
    let mut at = run.start;
    while at < run.end {
        let ends = || (at + 1..=run.end).filter(|&end| name.is_char_boundary(end));
        let known = ends().rev().find_map(|end| Some((end, Some(*MEANINGS.get(&name[at..end])?))));
        let (end, meaning) = known.unwrap_or((ends().next().unwrap_or(run.end), None));
        words.push((at..end, meaning));
        at = end;
    }
}

/// A word may be two run together, as in `ytrue` and `predlabel`.
fn break_word(name: &str, word: Range<usize>, words: &mut Vec<(Range<usize>, Option<Word>)>) {
    let meaning = |span: &Range<usize>| MEANINGS.get(name.get(span.clone())?.to_lowercase().as_str()).copied();
    let halves = (word.start + 1..word.end.saturating_sub(2)).map(|cut| [word.start..cut, cut..word.end]);
    let is_sound =
        |half: &Range<usize>| meaning(half).is_some() && (half.len() > 2 || meaning(half) == Some(Word::Label));
    match halves.filter(|_| meaning(&word).is_none()).find(|halves| halves.iter().all(is_sound)) {
        Some(halves) => words.extend(halves.map(|half| (half.clone(), meaning(&half)))),
        None => words.push((word.clone(), meaning(&word))),
    }
}

/// Where in `name` a class stands, as `cat` does in `prob_cat` and `P(cat)`. The longest match wins.
pub fn class_in(name: &str, is_class: impl Fn(&str) -> bool) -> Option<Range<usize>> {
    let spans: Vec<_> = words(name).into_iter().map(|(span, _)| span).collect();
    // A class may begin or end in punctuation of its own, as in `p_-1` and `prob_C++`.
    let around = |span: &Range<usize>| [span.start, name[..span.start].trim_end_matches(['-', '<', '>', '=']).len()];
    let starts = spans.iter().flat_map(around).chain([0]);
    let mut candidates: Vec<_> = starts
        .flat_map(|start| spans.iter().map(|span| span.end).chain([name.len()]).map(move |end| start..end))
        .collect();
    candidates.retain(|span| !span.is_empty());
    candidates.order_by_key(|span| (std::cmp::Reverse(span.len()), span.start));
    candidates.dedup();
    candidates.into_iter().find(|span| is_class(&spelling::raw_key(&name[span.clone()])))
}

/// The names without the words that all of them begin or end with: `cat` and `dog` from `prob_cat` and `prob_dog`.
/// `keep` may save some of those words, if it knows the result for a class: `class_1` from `prob_class_1`.
pub fn distinguishing_parts(names: &[&str], keep: impl Fn(&str) -> bool) -> Vec<String> {
    let spans: Vec<Vec<_>> = names.iter().map(|name| words(name).into_iter().map(|(span, _)| span).collect()).collect();
    let fewest = spans.iter().map(Vec::len).min().unwrap_or(0);
    let shared = |word: &dyn Fn(usize) -> String| (1..names.len()).all(|each| word(each) == word(0));
    let lead = (0..fewest.saturating_sub(1))
        .take_while(|&at| shared(&|each| names[each][..spans[each][at].end].to_owned()))
        .count();
    let from_end = |each: usize, at: usize| spans[each][spans[each].len() - 1 - at].start;
    let trail = (0..fewest.saturating_sub(lead + 1))
        .take_while(|&at| shared(&|each| names[each][from_end(each, at)..].to_owned()))
        .count();
    let cut = |lead: usize, trail: usize| -> Vec<String> {
        let part = |(each, name): (usize, &&str)| {
            let start = lead.checked_sub(1).map_or(0, |last| spans[each][last].end);
            let end = trail.checked_sub(1).map_or(name.len(), |last| from_end(each, last));
            let part = name[start..end].trim_matches(|c: char| " _.:=".contains(c));
            let bracketed = [('(', ')'), ('[', ']'), ('（', '）')].iter().find_map(|&(open, close)| {
                let inner = part.strip_suffix(close)?;
                inner.strip_prefix(open).or(Some(inner).filter(|inner| !inner.contains(open)))
            });
            let part = bracketed.unwrap_or(part);
            // A hyphen joins words, unless it is a number's sign.
            let is_signed = start > 0 && !name[start..].starts_with('-') || lead == 0;
            (if is_signed { part } else { part.trim_start_matches('-') })
                .trim_end_matches(|c| trail > 0 && c == '-')
                .to_owned()
        };
        names.iter().enumerate().map(part).collect()
    };
    let options = (0..=lead).rev().flat_map(|lead| (0..=trail).rev().map(move |trail| (lead, trail)));
    let known = |parts: &Vec<String>| std::cmp::Reverse(parts.iter().filter(|part| keep(part)).count());
    options.map(|(lead, trail)| cut(lead, trail)).min_by_key(known).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_are_found_however_a_name_is_written() {
        for name in ["y_pred", "ypred", "PredictedLabel", ".pred_class", "模型预测结果", "Y HAT"] {
            assert!(Header::of(name).has(Word::Prediction), "{name}");
        }
        assert!(!Header::of("predator").has(Word::Prediction));
        assert!(Header::of("correct_answer").has(Word::Truth));
        assert_eq!(Header::of("predicted_grade").stem, Header::of("Grade").stem);
    }

    #[test]
    fn shared_words_are_cut_from_score_names() {
        assert_eq!(distinguishing_parts(&["P(big cat)", "P(dog)"], |_| false), ["big cat", "dog"]);
        assert_eq!(distinguishing_parts(&["p_-1", "p_1"], |_| false), ["-1", "1"]);
        assert_eq!(distinguishing_parts(&["正常_概率", "肺炎_概率"], |_| false), ["正常", "肺炎"]);
        assert_eq!(distinguishing_parts(&["p_class_1", "p_class_2"], |part| part == "class_2"), ["class_1", "class_2"]);
    }
}
