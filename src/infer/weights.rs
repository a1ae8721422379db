//! How much each piece of evidence for a reading counts, and how far ahead a reading must be to open unasked.

/// A runner-up within this many points, that gives other numbers, brings a question.
pub const CLOSE: f64 = 2.0;
/// So does an ordinary one within this many, if the winner's result is at chance or perfect.
pub const FAR: f64 = 6.0;

/// Agreement beyond chance, from 0 to 1, at which two columns plainly go together. More counts for no more, so that no
/// reading wins by flattering the model.
pub const RELATED: f64 = 0.3;
/// Standard errors beyond which a relation between two columns is no accident.
pub const BEYOND_CHANCE: f64 = 2.5;
/// In fewer rows than this, columns line up by accident.
pub const FEW_ROWS: usize = 12;
/// The share of the predictions that must be true classes for the cells to be taken whole.
pub const WELL_FORMED: f64 = 0.85;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Sign {
    // What the truth's name says.
    /// `y_true`
    TruthStated,
    /// `target`
    TruthTarget,
    /// `label`
    TruthLabel,
    /// `diagnosis`
    TruthDomain,
    /// `target_language` says less than `target`.
    TruthQualified,
    /// `folder`
    TruthAside,
    /// `correct`, with two values.
    TruthFlag,
    /// `label`, after a column that nothing calls a prediction. Tools append their output under that name too.
    TruthLabelIsAppended,
    /// `bert`, `prediction`
    TruthIsOutput,

    // What the name of the prediction, or of scores that stand alone, says.
    OutputStated,
    /// `bert`, `response`, or any column in a file of predictions.
    OutputOfModel,
    /// `label`
    OutputIsLabel,
    /// `gold`, `is_correct`, `id`
    OutputIsOther,

    /// `stroke` and `stroke_pred`; `species` and `prob_setosa`.
    Namesakes,
    Neighbours,
    OfTraining,
    /// The first of two unnamed lists, as scikit-learn takes them.
    ArgumentOrder,
    /// The label is a part of a longer cell.
    Excerpt,

    // Coherent.
    SharedClasses,
    /// And they are words, which unrelated columns would not share.
    DistinctiveClasses,
    /// Many predictions are no true class.
    IllFormed,
    Related,
    FaintlyRelated,
    NoClassInCommon,
    /// And no relation either.
    Strangers,
    /// It agrees with the truth in every row, and nothing calls it a prediction.
    Copy,
    Prose,
    PredictionFollowsScores,
    TruthFollowsScores,
    /// Any 0/1 feature fits a 0/1 truth.
    PredictionMayBeFeature,
    TruthMayBeFeature,

    // Complete.
    ExplainsEveryLabel,
    /// A column that is called the truth, or a prediction, is left over.
    LeavesNamedColumn,
    /// A column may count the rows, or be a feature.
    MayBeCounted,
}

impl Sign {
    pub fn points(self) -> f64 {
        use Sign::*;
        match self {
            TruthStated => 6.0,
            OutputStated => 5.0,
            TruthTarget => 4.5,
            SharedClasses | ExplainsEveryLabel => 4.0,
            TruthLabel | Namesakes => 3.5,
            OutputOfModel | PredictionFollowsScores | ArgumentOrder => 3.0,
            Related => 2.5,
            TruthDomain => 2.0,
            FaintlyRelated => 1.5,
            Neighbours | DistinctiveClasses => 1.0,
            TruthFlag => 0.5,
            MayBeCounted => 0.0,
            TruthQualified => -0.75,
            OutputIsLabel | Excerpt | IllFormed => -1.0,
            TruthAside | NoClassInCommon => -1.5,
            Strangers => -2.0,
            TruthLabelIsAppended | OutputIsOther | OfTraining | LeavesNamedColumn | TruthMayBeFeature => -3.0,
            TruthIsOutput | TruthFollowsScores | PredictionMayBeFeature => -4.0,
            Copy | Prose => -6.0,
        }
    }

    /// A reading with such a sign is shown only if the user confirms it.
    pub fn raises_question(self) -> bool {
        use Sign::*;
        matches!(
            self,
            TruthFlag
                | TruthIsOutput
                | OutputIsOther
                | Excerpt
                | Copy
                | Prose
                | TruthFollowsScores
                | PredictionMayBeFeature
                | TruthMayBeFeature
                | MayBeCounted
        )
    }

    /// It tells how well a model did, where it stands or how it is spelt, and so plays no part in which of several models is shown.
    pub fn is_incidental(self) -> bool {
        matches!(
            self,
            Self::Related
                | Self::FaintlyRelated
                | Self::PredictionFollowsScores
                | Self::Neighbours
                | Self::DistinctiveClasses
                | Self::TruthQualified
        )
    }
}
