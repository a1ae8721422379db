//! How a large text file is shared out: a worker streams a stretch of it, and parses that a piece at a time.

use super::{RankedClass, Unranked};
use crate::dataset::Plan;
use crate::dataset::{Block, Loader};
use crate::read::{Flow, PlainText, Scanned, Source};
use serde::{Deserialize, Serialize};
use std::ops::Range;
use std::rc::Rc;

/// The workers that can read a file, the owner first.
pub trait Crew {
    fn workers(&self, source: &Rc<dyn Source>) -> usize;

    /// Small enough to stay in the processor's cache, and large enough to be worth a message.
    fn piece_bytes(&self) -> u64 {
        1 << 20
    }

    /// Has one worker read `stretch`, and hands on its pieces in order until `deliver` wants no more.
    fn read(
        &self,
        worker: usize,
        source: &Rc<dyn Source>,
        stretch: Stretch,
        deliver: &Deliver,
    ) -> impl Future<Output = ()>;

    /// Has the helpers rank classes for as long as `next` gives one. Any that they fail to, the owner ranks later.
    fn rank(&self, _next: &dyn Fn() -> Option<Unranked>, _keep: &dyn Fn(RankedClass)) -> impl Future<Output = ()> {
        async {}
    }

    /// Lets the owner hear from the helpers.
    fn pause(&self) -> impl Future<Output = ()> {
        async {}
    }
}

/// `None` is a piece with anything amiss. The owner then reads on from there alone, and meets any real fault at its true line.
pub type Deliver<'a> = dyn Fn(Option<Piece>) -> Flow + 'a;

/// A crew of one.
pub struct Alone;

impl Crew for Alone {
    fn workers(&self, _: &Rc<dyn Source>) -> usize {
        1
    }

    async fn read(&self, _: usize, source: &Rc<dyn Source>, stretch: Stretch, deliver: &Deliver<'_>) {
        stretch.read(source, async |_| {}, deliver).await;
    }
}

/// Its ends, and those of its pieces, are moved on to the start of a record when it is read.
#[derive(Serialize, Deserialize)]
pub struct Stretch {
    pub(super) text: Rc<PlainText>,
    pub(super) plan: Rc<Plan>,
    pub bytes: Range<u64>,
    pub pieces: u64,
}

#[derive(Serialize, Deserialize)]
pub struct Piece {
    pub bytes: Range<u64>,
    pub(super) blocks: Vec<Block>,
    pub(super) scanned: Scanned,
}

impl Stretch {
    /// `fetch` is told of each range of bytes before it is read.
    pub async fn read(&self, source: &Rc<dyn Source>, mut fetch: impl AsyncFnMut(Range<u64>), deliver: &Deliver<'_>) {
        let edge = |piece: u64| self.bytes.start + (self.bytes.end - self.bytes.start) * piece / self.pieces;
        let (mut loader, mut start) = (Loader::new(&self.plan), None);
        for piece in 0..self.pieces {
            fetch(edge(piece)..edge(piece + 1) + PlainText::OVERHANG).await;
            let record_start = |edge| self.text.record_start(source, edge).ok().flatten();
            let ends = start.or_else(|| record_start(edge(piece))).zip(record_start(edge(piece + 1)));
            let piece = ends.and_then(|(start, end)| self.read_piece(source, start..end, &mut loader));
            start = piece.as_ref().map(|piece| piece.bytes.end);
            if deliver(piece) == Flow::Stop || start.is_none() {
                return;
            }
        }
    }

    #[inline(never)]
    fn read_piece(&self, source: &Rc<dyn Source>, bytes: Range<u64>, loader: &mut Loader) -> Option<Piece> {
        let scanned = self.text.scan(source, bytes.clone(), 1, &mut |rows| loader.push(rows).map(|()| Flow::Continue));
        (bytes.start <= bytes.end).then_some(Piece { bytes, scanned: scanned.ok()?, blocks: loader.take_all() })
    }
}
