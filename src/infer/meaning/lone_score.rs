//! Whose a file's only score is. The truth may raise a question here, but never turns a score round to flatter it.

use super::class_list::ClassList;
use super::scoring::marked_positive;
use super::{PREDICTION, TRUTH};
use crate::cell;
use crate::dataset::{Columns, ScoreUse, Span, rows_against_cut};
use crate::infer::values::{key, raw_key};
use crate::infer::vocabulary::{Header, Word, class_in, denies};
use crate::infer::weights::{BEYOND_CHANCE, FEW_ROWS};
use crate::metrics::ClassId;
use crate::problem::{Obstacle, Question};
use crate::settings::{Answer, MeaningChoices, ScoreMeaning};

/// The score is compared with the truth on about so many rows.
const ROWS_COMPARED: usize = 20_000;
const MOST_OFFERED: usize = 6;

pub struct LoneScore<'a> {
    columns: &'a Columns,
    list: &'a ClassList,
    codes: &'a [Vec<Option<ClassId>>; 2],
    scores: &'a [f64],
}

impl<'a> LoneScore<'a> {
    pub fn new(columns: &'a Columns, list: &'a ClassList, codes: &'a [Vec<Option<ClassId>>; 2]) -> Self {
        Self { columns, list, codes, scores: &columns.scores[0] }
    }

    pub fn usage(&self, choices: &MeaningChoices) -> Result<ScoreUse, Obstacle> {
        let has_predictions = self.columns.has_predictions();
        if !has_predictions && self.list.keys.len() != 2 {
            return Err(self.ask_for_two());
        }
        let chosen = match &choices.score {
            Some(ScoreMeaning::Class(name)) => self.list.id(name).map(|class| ScoreUse::OfClass(class.into())),
            Some(ScoreMeaning::Confidence) => has_predictions.then_some(ScoreUse::Confidence),
            None => None,
        };
        let inferred =
            || if has_predictions { self.by_predictions() } else { self.by_convention().map(ScoreUse::OfClass) };
        let told = || match self.denied_class() {
            // All but one of several classes is no class's score, and no confidence either.
            Some(denied) => (self.list.keys.len() == 2).then(|| ScoreUse::OfClass(1 - denied)),
            None => self.named_owner().map(ScoreUse::OfClass).or_else(inferred),
        };
        chosen.or_else(told).ok_or_else(|| {
            let mut owners: Vec<&String> = self.list.keys.iter().take(MOST_OFFERED).collect();
            owners.reverse();
            let meanings = owners
                .into_iter()
                .cloned()
                .map(ScoreMeaning::Class)
                .chain(has_predictions.then_some(ScoreMeaning::Confidence));
            self.question().with(meanings.map(Answer::Score))
        })
    }

    fn question(&self) -> Question {
        Question::WhoseScore { column: self.columns.score_title.clone() }
    }

    /// One score tells two classes apart: the two commonest, or one and all the rest.
    fn ask_for_two(&self) -> Obstacle {
        let mut rows = vec![0; self.list.keys.len()];
        for (class, count) in self.codes[TRUTH].iter().zip(self.columns.truth.frequencies()) {
            class.iter().for_each(|&class| rows[usize::from(class)] += count);
        }
        let mut classes: Vec<usize> = (0..rows.len()).collect();
        classes.sort_by_key(|&class| usize::MAX - rows[class]);
        let but = |kept: &[usize]| {
            let is_other = |name: &&String| self.list.id(name).is_some_and(|class| !kept.contains(&class.into()));
            self.list.names.iter().filter(is_other).cloned().collect()
        };
        let key = |class: usize| self.list.keys[class].clone();
        let Some(two) = classes.get(..2) else {
            // The user has left one class alone, and can take back one of the others.
            return self.question().with(
                self.list.names.iter().filter(|name| self.list.id(name).is_none()).cloned().map(Answer::IsClass),
            );
        };
        let marked = marked_positive(&self.list.keys, [two[0], two[1]]).unwrap_or(two[1]);
        let of_two = [marked, two[0] + two[1] - marked]
            .map(|class| Answer::TwoClasses { positive: key(class), left_out: but(two) });
        let against_rest =
            (0..rows.len()).rev().map(|class| Answer::OneAgainstRest { positive: key(class), rest: but(&[class]) });
        self.question().with(of_two.into_iter().chain(against_rest).take(MOST_OFFERED))
    }

    /// The class that the score's name negates, unless `not spam` is itself a class.
    fn denied_class(&self) -> Option<usize> {
        let (name, classes) = (&self.columns.score_names[0], &self.list.names);
        let keys: Vec<String> = classes.iter().map(|class| key(class)).collect();
        let named = class_in(name, |key| keys.iter().any(|each| each == key)).map(|span| raw_key(&name[span]));
        let is_denied = |key: &String| named.as_ref().is_none_or(|named| named == key) && denies(name, key);
        self.list.id(&classes[keys.iter().position(is_denied)?]).map(usize::from)
    }

    /// The class that the score's name gives, as in `prob_cat`, but not in `top1_score` or `model_1`.
    fn named_owner(&self) -> Option<usize> {
        let name = &self.columns.score_names[0];
        let keys: foldhash::HashMap<String, usize> =
            self.list.names.iter().rev().filter_map(|class| Some((key(class), self.list.id(class)?.into()))).collect();
        let span = class_in(name, |key| keys.contains_key(key))?;
        let around = Header::of(&format!("{} {}", &name[..span.start], &name[span.end..]));
        let key = raw_key(&name[span.clone()]);
        let is_own_word = !Header::of(&name[span]).all_known || key.len() > 1;
        let is_plain = cell::value(&key).is_none()
            || (around.all_known && !around.any(&[Word::Model, Word::Output, Word::Split, Word::Aside]));
        let is_told =
            is_plain && (is_own_word || around.has(Word::Score)) && !name.to_lowercase().starts_with("y_score");
        keys.get(&key).copied().filter(|_| is_told)
    }

    /// The positive one of `pair`, by its name. Of classes 1 and 2, a score may as well belong to either.
    fn usual_owner(&self, pair: [usize; 2]) -> Option<usize> {
        let is_plain = pair.iter().all(|&class| cell::value(&self.list.keys[class]).is_none_or(|value| value <= 1.0));
        marked_positive(&self.list.keys, pair).filter(|_| is_plain)
    }

    fn by_convention(&self) -> Option<usize> {
        // Never under a half: the confidence of predictions that the file lacks, or that were taken for the truth.
        let Span { low, high } = self.columns.span;
        let could_be_confidence = self.scores.len() >= 20 && low >= 0.5 && high <= 1.0 && low < high;
        self.usual_owner([0, 1]).filter(|&owner| !could_be_confidence && !self.ranks_well(1 - owner))
    }

    /// Whether the rows of `class` plainly tend to score higher than the others.
    pub fn ranks_well(&self, class: usize) -> bool {
        let rows = self.scores.iter().zip(self.columns.truth.ids()).step_by(self.scores.len() / ROWS_COMPARED + 1);
        let rows = rows
            .filter(|(score, _)| !score.is_nan())
            .filter_map(|(&score, cell)| Some((score, self.codes[TRUTH][cell as usize]?)));
        let (own, mut others): (Vec<_>, Vec<_>) = rows.partition(|(_, truth)| usize::from(*truth) == class);
        others.sort_by(|a, b| a.0.total_cmp(&b.0));
        let below = |&(score, _): &(f64, ClassId)| {
            others.partition_point(|other| other.0 < score) + others.partition_point(|other| other.0 <= score)
        };
        let (ours, theirs) = (own.len() as f64, others.len() as f64);
        let area = own.iter().map(below).sum::<usize>() as f64 / (2.0 * ours * theirs);
        area > 0.6 && area - 0.5 > BEYOND_CHANCE * ((ours + theirs + 1.0) / (12.0 * ours * theirs)).sqrt()
    }

    /// The two classes that it may tell apart. A stray answer does not keep a score from being one of theirs.
    fn pair(&self) -> Option<[usize; 2]> {
        let classes = self.list.keys.len();
        let two_of = |codes: &Vec<Option<ClassId>>| {
            let present = (0..classes).filter(|&class| classes < 10 && codes.contains(&Some(class as ClassId)));
            <[usize; 2]>::try_from(present.collect::<Vec<_>>()).ok()
        };
        if classes == 2 { Some([0, 1]) } else { self.codes.iter().find_map(two_of) }
    }

    /// A class's score gives the predictions by a cut. A confidence does not.
    fn by_predictions(&self) -> Option<ScoreUse> {
        let Some(pair) = self.pair() else { return Some(ScoreUse::Confidence) };
        let (is_binary, usual) = (self.list.keys.len() == 2, self.usual_owner(pair).map(ScoreUse::OfClass));
        // Each row's place in the pair, or 2.
        let place =
            |class: &Option<ClassId>| pair.iter().position(|&each| *class == Some(each as ClassId)).unwrap_or(2) as u8;
        let places = self.columns.prediction.map(&self.codes[PREDICTION].iter().map(place).collect::<Vec<_>>());
        let flags = |flagged: u8| {
            places.iter().map(move |&place| usize::from(if place == 2 { 2 } else { place ^ flagged ^ 1 }))
        };
        let [first, second] = Span::by_flag(self.scores, flags(1));
        let all = first.join(second);
        let half = if all.high <= 1.0 + 1e-6 { 0.5 } else { 50.0 };
        // The likelier of two classes has at least half; with more classes than two it may have less.
        let could_be_confidence = (all.low >= half - 1e-6 && all.high <= 100.0) || (!is_binary && all.low >= 0.0);
        let name = &self.columns.score_names[0];
        let is_called_confidence = Header::of(name).has(Word::Confidence) || name.to_lowercase().contains("max");
        if first.is_empty() || second.is_empty() {
            // One class is always predicted. If on low scores, they are the other's.
            let other = ScoreUse::OfClass(pair[usize::from(second.is_empty())]);
            return if could_be_confidence || !is_binary {
                Some(ScoreUse::Confidence)
            } else {
                (all.high <= half).then_some(other).or(usual)
            };
        } else if could_be_confidence && is_called_confidence && is_binary && places.len() < FEW_ROWS {
            return Some(ScoreUse::Confidence);
        }
        let fewer =
            || [0, 1].map(|place| places.iter().filter(|&&each| each == place).count()).into_iter().min().unwrap_or(0);
        let spans = |flagged: u8| if flagged == 1 { [first, second] } else { [second, first] };
        let follows_exactly = |flagged: u8| spans(flagged)[0].high <= spans(flagged)[1].low;
        // Confidences are lower for the rarer class, and so may nearly follow the predictions; nearly is then not enough.
        let follows_nearly = |flagged: u8| {
            !could_be_confidence
                && rows_against_cut(self.scores, flags(flagged), spans(flagged), Some(half)).len() * 4 < fewer()
        };
        let flagged = [1, 0]
            .into_iter()
            .find(|&each| follows_exactly(each))
            .or_else(|| [1, 0].into_iter().find(|&each| follows_nearly(each)));
        match flagged {
            _ if all.low == all.high => usual,
            Some(_) if could_be_confidence && is_called_confidence && is_binary && fewer() < 3 => {
                Some(ScoreUse::Confidence)
            }
            Some(flagged) => Some(ScoreUse::OfClass(pair[usize::from(flagged)])),
            None if could_be_confidence => Some(ScoreUse::Confidence),
            // The predictions come from elsewhere, and the score is what it would be without them.
            None => self
                .usual_owner(pair)
                .filter(|&owner| !is_called_confidence && self.ranks_well(owner))
                .map(ScoreUse::OfClass),
        }
    }
}
