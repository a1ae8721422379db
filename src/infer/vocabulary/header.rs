//! What a column's name says about it.

use super::header_words::{IMPLIED, LABEL_WORDS, WORDS, Word};
use std::ops::Range;
use std::sync::LazyLock;

/// A bit for each [`Word`]; 0 for a word that is in no list.
type Meanings = u64;

fn bit(word: Word) -> Meanings {
    1 << word as u32
}

static MEANINGS: LazyLock<foldhash::HashMap<&str, Meanings>> = LazyLock::new(|| {
    let mut meanings = foldhash::HashMap::default();
    for &(meaning, words) in WORDS {
        let implied = IMPLIED.iter().filter(|(from, _)| *from == meaning).fold(0, |all, (_, to)| all | bit(*to));
        words.split_whitespace().for_each(|word| *meanings.entry(word).or_default() |= bit(meaning) | implied);
    }
    meanings
});

/// Longer than any name; such a cell is a sentence.
const LONGEST_NAME: usize = 120;
/// The words that say what part a column plays, and not what it is about.
const ROLE_WORDS: &[Word] = &[Word::Truth, Word::Label, Word::Prediction, Word::Score, Word::Confidence, Word::Filler];

#[derive(Debug, Clone, Default)]
pub struct Header {
    meanings: Meanings,
    /// What is left of the name without the words that give its role: `grade` in `predicted_grade`.
    pub stem: String,
    /// Every word of the name is in the tables.
    pub all_known: bool,
}

impl Header {
    pub fn of(name: &str) -> Self {
        let mut header = Self { all_known: true, ..Self::default() };
        let mut lower_words = Vec::new();
        for (span, meanings) in words(name) {
            // In `swap = True`, the word is a setting's value.
            let meanings =
                if name[..span.start].trim_end().ends_with('=') { meanings & !bit(Word::Truth) } else { meanings };
            let word = name[span].to_lowercase();
            header.meanings |= meanings;
            header.all_known &= meanings != 0;
            if ROLE_WORDS.iter().all(|&role| meanings & bit(role) == 0) {
                header.stem += &word;
            }
            lower_words.push(word);
        }
        header.settle_mixed_words(&lower_words.iter().map(String::as_str).collect::<Vec<_>>());
        header
    }

    /// Some words mean another thing together than apart.
    fn settle_mixed_words(&mut self, words: &[&str]) {
        // `correct_answer` is the truth, but `answer_correct` a flag.
        if matches!(words, ["correct" | "right", _, ..]) && self.any(LABEL_WORDS) && !self.has(Word::Prediction) {
            self.swap(Word::Flag, Word::Truth);
        }
        // `target_pred` is a prediction, but `expected_output` is not.
        if self.has(Word::Truth) && self.has(Word::Prediction) {
            let is_output = words.iter().any(|word| ["output", "outputs", "输出"].contains(word));
            self.swap(if is_output { Word::Prediction } else { Word::Truth }, Word::Filler);
        }
        // `y_test` is what the model is tested against.
        if matches!(words, ["y", _] | [_, "y"]) && self.any(&[Word::Test, Word::Validation, Word::Training]) {
            self.meanings |= bit(Word::Truth) | bit(Word::Target);
        }
        let is_top_few = words.windows(2).any(|pair| matches!(pair, ["top", "2" | "3" | "4" | "5" | "10" | "k"]));
        if matches!(words, [.., "true" | "false", "positive" | "negative" | "positives" | "negatives" | "pos" | "neg"])
        {
            self.meanings = bit(Word::Flag);
        } else if self.has(Word::RunnerUp) || is_top_few || matches!(words, ["p", "value" | "val"] | ["topk", ..]) {
            self.meanings = bit(Word::Aside) | bit(Word::RunnerUp);
        }
    }

    pub fn has(&self, word: Word) -> bool {
        self.meanings & bit(word) != 0
    }

    pub fn any(&self, words: &[Word]) -> bool {
        words.iter().any(|&word| self.has(word))
    }

    pub fn swap(&mut self, out: Word, into: Word) {
        self.meanings = self.meanings & !bit(out) | bit(into);
    }

    /// Whether it names the training rows and no others.
    pub fn is_training(&self) -> bool {
        self.has(Word::Training) && !self.any(&[Word::Test, Word::Validation])
    }

    /// How much rows under this name are wanted: test rows first, and training rows last.
    pub fn rank_as_split(&self) -> u8 {
        match () {
            () if self.has(Word::Test) => 0,
            () if self.is_training() => 4,
            () if self.has(Word::Validation) => 2,
            () if self.has(Word::Development) => 3,
            () => 1,
        }
    }
}

/// Whether a column by this name should hold labels or scores.
pub fn is_output_name(name: &str) -> bool {
    Header::of(name).any(&[Word::Prediction, Word::Truth, Word::Score])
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

type Words = Vec<(Range<usize>, Meanings)>;

fn meaning_of(name: &str, span: &Range<usize>) -> Meanings {
    name.get(span.clone()).and_then(|word| MEANINGS.get(word.to_lowercase().as_str())).copied().unwrap_or(0)
}

/// The words of a name, parted at punctuation and digits, and their meanings.
fn words(name: &str) -> Words {
    let mut words = Vec::new();
    let mut chars = name.char_indices().take_while(|(at, _)| *at < LONGEST_NAME).peekable();
    while let Some((start, first)) = chars.next() {
        if first == '%' {
            words.push((start..start + 1, bit(Word::Percent)));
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
        let mark = if name.starts_with('$') { meaning_of(name, &(0..end)) } else { 0 };
        if mark != 0 {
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
    if meaning_of(name, &run) == 0 {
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
        let known = ends().rev().find_map(|end| Some((end, *MEANINGS.get(&name[at..end])?)));
        let (end, meaning) = known.unwrap_or((ends().next().unwrap_or(run.end), 0));
        words.push((at..end, meaning));
        at = end;
    }
}

/// A word may be two run together, as in `ytrue` and `predlabel`.
fn break_word(name: &str, word: Range<usize>, words: &mut Words) {
    let meaning = |span: &Range<usize>| meaning_of(name, span);
    let halves = (word.start + 1..word.end.saturating_sub(2)).map(|cut| [word.start..cut, cut..word.end]);
    let is_sound = |half: &Range<usize>| meaning(half) != 0 && (half.len() > 2 || meaning(half) == bit(Word::Label));
    match halves.filter(|_| meaning(&word) == 0).find(|halves| halves.iter().all(is_sound)) {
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
