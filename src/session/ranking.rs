//! Shares the sorting of many classes' scores among the crew.

use super::Crew;
use crate::analysis::{Evaluation, Scored};
use crate::dataset::Dataset;
use crate::metrics::Ranked;
use crate::raw;
use futures_util::future::join;
use serde::{Deserialize, Serialize};
use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;

/// With fewer rows a class is not worth a message. With more, the copies take as long as the sort.
const SHARED_ROWS: Range<usize> = 10_000..400_000;

/// One class's scores, for any worker to sort.
#[derive(Serialize, Deserialize)]
pub struct Unranked {
    class: usize,
    /// 1 for a positive row, 0 for a negative one, and 2 for one that is left out.
    #[serde(with = "raw")]
    sides: Vec<u8>,
    #[serde(serialize_with = "raw::serialize", deserialize_with = "raw::deserialize_shared")]
    scores: Rc<Vec<f64>>,
}

#[derive(Serialize, Deserialize)]
pub struct RankedClass(usize, Scored);

impl Unranked {
    fn of(dataset: &Dataset, class: usize) -> Option<Self> {
        Some(Self {
            class,
            scores: dataset.scores.by_class.get(class)?.clone()?,
            sides: Evaluation::sides(dataset, class),
        })
    }

    pub fn rank(&self) -> RankedClass {
        let sides = self.sides.iter().map(|&side| (side < 2).then_some(side == 1));
        RankedClass(self.class, Ranked::new(&self.scores, sides, None).into())
    }
}

pub async fn evaluate(dataset: Rc<Dataset>, crew: &impl Crew) -> Evaluation {
    let classes = dataset.classes.len();
    let is_shared = classes > 2 && dataset.weights.is_none() && SHARED_ROWS.contains(&dataset.rows());
    let waiting = RefCell::new(0..if is_shared { classes } else { 0 });
    let done: RefCell<Vec<Option<Scored>>> = RefCell::new((0..classes).map(|_| None).collect());
    let next = || waiting.borrow_mut().find_map(|class| Unranked::of(&dataset, class));
    let keep = |RankedClass(class, scored)| done.borrow_mut()[class] = Some(scored);
    let own_share = async {
        while let Some(unranked) = next() {
            keep(unranked.rank());
            crew.pause().await;
        }
    };
    join(crew.rank(&next, &keep), own_share).await;
    Evaluation::resume(dataset.clone(), done.take())
}
