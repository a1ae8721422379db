//! What a column's name says about it.

use super::words::{LABEL_WORDS, WORDS, Word};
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
        header.settle_mixed_words(&name.to_lowercase());
        header
    }

    /// Some words mean another thing together than apart.
    fn settle_mixed_words(&mut self, name: &str) {
        if self.any(&[Word::Actual, Word::Wanted]) {
            self.add(Word::Truth);
        }
        // `correct_answer` is the truth, but `answer_correct` a flag.
        if self.has(Word::Flag) && name.starts_with("correct") && self.any(LABEL_WORDS) {
            self.swap(Word::Flag, Word::Truth);
        }
        // `target_pred` is a prediction, but `expected_output` is not.
        if self.has(Word::Truth) && self.has(Word::Prediction) {
            let is_output = name.contains("output") || name.contains("输出");
            self.swap(if is_output { Word::Prediction } else { Word::Truth }, Word::Filler);
        }
        let rank = name.split_once("top").map_or("", |(_, rest)| rest.trim_start_matches(['_', '-', ' ']));
        let is_top_few =
            self.has(Word::Model) && ["2", "3", "4", "5", "10", "k"].iter().any(|few| rank.starts_with(few));
        let is_p_value = matches!(&*name.replace(['_', '-', '.'], " "), "p value" | "p val");
        if self.has(Word::RunnerUp) || is_top_few || is_p_value {
            self.meanings = 1 << Word::Aside as u32;
        }
    }

    pub fn has(&self, word: Word) -> bool {
        self.meanings & (1 << word as u32) != 0
    }

    pub fn any(&self, words: &[Word]) -> bool {
        words.iter().any(|&word| self.has(word))
    }

    pub(super) fn add(&mut self, word: Word) {
        self.meanings |= 1 << word as u32;
    }

    pub(super) fn swap(&mut self, out: Word, into: Word) {
        self.meanings &= !(1 << out as u32);
        self.add(into);
    }
}

fn is_role(word: Word) -> bool {
    use Word::*;
    matches!(word, Truth | Actual | Wanted | Label | Prediction | Score | Confidence | Filler)
}

/// Whether a cell reads like a column's name.
pub fn is_name(cell: &str) -> bool {
    use Word::*;
    cell.len() > 1
        && cell.len() < 40
        && Header::of(cell).any(&[Truth, Label, Domain, Prediction, Score, Confidence, Id])
}

/// Where each word of a name stands.
pub fn word_spans(name: &str) -> Vec<Range<usize>> {
    words(name).into_iter().map(|(span, _)| span).collect()
}

/// Of a script that puts no spaces between words.
fn is_unspaced(c: char) -> bool {
    c >= '\u{3040}' && c.is_alphabetic()
}

type Words = Vec<(Range<usize>, Option<Word>)>;

fn meaning_of(name: &str, span: &Range<usize>) -> Option<Word> {
    MEANINGS.get(name.get(span.clone())?.to_lowercase().as_str()).copied()
}

/// The words of a name, parted at punctuation and digits, and their meanings.
fn words(name: &str) -> Words {
    let mut words = Vec::new();
    let mut chars = name.char_indices().take_while(|(at, _)| *at < LONGEST_NAME).peekable();
    while let Some((start, first)) = chars.next() {
        if first == '%' {
            words.push((start..start + 1, Some(Word::Percent)));
        }
        if !first.is_alphanumeric() {
            continue;
        }
        let goes_on = |&(_, c): &(usize, char)| {
            c.is_alphanumeric() && c.is_numeric() == first.is_numeric() && is_unspaced(c) == is_unspaced(first)
        };
        let mut end = start + first.len_utf8();
        while let Some((at, c)) = chars.next_if(goes_on) {
            end = at + c.len_utf8();
        }
        let mark = meaning_of(name, &(0..end)).filter(|_| name.starts_with('$'));
        if mark.is_some() {
            words.push((0..end, mark));
        } else if is_unspaced(first) {
            find_words(name, start..end, &mut words);
        } else {
            break_at_capitals(name, start..end, &mut words);
        }
    }
    words
}

/// `PredictedLabel` is two words, but `ResNet` is known as one.
fn break_at_capitals(name: &str, run: Range<usize>, words: &mut Words) {
    let (mut start, mut was_lower) = (run.start, false);
    if meaning_of(name, &run).is_none() {
        for (at, c) in name[run.clone()].char_indices() {
            if c.is_uppercase() && was_lower {
                break_word(name, start..run.start + at, words);
                start = run.start + at;
            }
            was_lower = c.is_lowercase();
        }
    }
    break_word(name, start..run.end, words);
}

/// Chinese has no spaces: takes the longest known word at each point.
fn find_words(name: &str, run: Range<usize>, words: &mut Words) {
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
fn break_word(name: &str, word: Range<usize>, words: &mut Words) {
    let meaning = |span: &Range<usize>| meaning_of(name, span);
    let halves = (word.start + 1..word.end.saturating_sub(2)).map(|cut| [word.start..cut, cut..word.end]);
    let is_sound =
        |half: &Range<usize>| meaning(half).is_some() && (half.len() > 2 || meaning(half) == Some(Word::Label));
    match halves.filter(|_| meaning(&word).is_none()).find(|halves| halves.iter().all(is_sound)) {
        Some(halves) => words.extend(halves.map(|half| (half.clone(), meaning(&half)))),
        None => words.push((word.clone(), meaning(&word))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_are_found_however_a_name_is_written() {
        for name in ["y_pred", "ypred", "PredictedLabel", ".pred_class", "模型预测结果", "Y HAT"] {
            assert!(Header::of(name).has(Word::Prediction), "{name}");
        }
        assert!(Header::of("ResNet50").has(Word::Model));
        assert!(Header::of("$RC-churn").has(Word::Confidence) && !Header::of("df$c").has(Word::Prediction));
        assert!(!Header::of("predator").has(Word::Prediction));
        assert!(Header::of("correct_answer").has(Word::Truth));
        assert_eq!(Header::of("predicted_grade").stem, Header::of("Grade").stem);
    }
}
