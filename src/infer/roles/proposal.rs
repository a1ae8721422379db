//! One whole reading of the columns, with the evidence for and against it.

use super::Fit;
use crate::infer::profile::{Excerpt, Profile};
use crate::infer::weights::Sign;
use crate::settings::Roles;

#[derive(Clone)]
pub struct Proposal<'a> {
    pub roles: Roles,
    /// Where each label has a column, those of one label, which stand for all.
    pub truth: &'a Profile<'a>,
    pub prediction: Option<&'a Profile<'a>>,
    pub fit: Fit,
    pub signs: Vec<Sign>,
}

impl<'a> Proposal<'a> {
    pub fn new(truth: &'a Profile<'a>, prediction: Option<&'a Profile<'a>>, scores: Vec<usize>, fit: Fit) -> Self {
        let roles = Roles {
            truth: vec![truth.column],
            prediction: prediction.iter().map(|prediction| prediction.column).collect(),
            scores,
            truth_part: if let Some(Excerpt::Name(part)) = truth.excerpt { Some(part) } else { None },
            answer_ends_text: prediction.is_some_and(|prediction| prediction.excerpt.is_some()),
            ..Roles::default()
        };
        Self { roles, truth, prediction, fit, signs: Vec::new() }
    }

    pub fn note(&mut self, sign: Sign, holds: bool) {
        self.signs.extend(holds.then_some(sign));
    }

    pub fn has(&self, sign: Sign) -> bool {
        self.signs.contains(&sign)
    }

    pub fn points(&self) -> f64 {
        self.signs.iter().map(|sign| sign.points()).sum()
    }

    /// Its points, whatever the model's merit.
    pub fn standing(&self) -> f64 {
        self.signs.iter().filter(|sign| !sign.is_incidental()).map(|sign| sign.points()).sum()
    }

    pub fn is_doubtful(&self) -> bool {
        self.signs.iter().any(|sign| sign.raises_question())
    }

    /// Whether a name calls its output one, and it goes with the truth.
    pub fn is_named_model(&self) -> bool {
        (self.has(Sign::OutputStated) || self.has(Sign::OutputOfModel)) && (self.fit.shared || self.has(Sign::Related))
    }
}
