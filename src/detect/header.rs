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

/// Where each word of a name stands.
pub fn word_spans(name: &str) -> Vec<Range<usize>> {
    words(name).into_iter().map(|(span, _)| span).collect()
}

/// Of a script that puts no spaces between words.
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
}
