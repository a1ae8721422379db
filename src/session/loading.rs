//! Reads the planned columns of the whole input, sharing a large text file among the crew.

use super::gathering::Gathering;
use super::{Crew, Stretch};
use crate::dataset::Plan;
use crate::dataset::{Columns, Loader, TextColumn};
use crate::problem::Cause;
use crate::read::{Flow, Input, PlainText, Rows, Scanned, Source};
use crate::settings::Roles;
use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use std::cell::RefCell;
use std::rc::Rc;

pub async fn load(input: &Input, plan: &Plan, crew: &impl Crew) -> Result<(Columns, Scanned), Cause> {
    let (source, text) = (&input.tables[0].file.source, input.plain_text());
    let gathering = RefCell::new(Gathering::new(Columns::new(plan, &input.head), source.size(), crew.piece_bytes()));
    if let Some(text) = text.as_ref().filter(|_| source.size() >= 2 * crew.piece_bytes()) {
        share_out(text, source, plan, crew, &gathering).await;
    }
    let (mut columns, mut scanned, reached) = gathering.into_inner().finish()?;

    // Whatever is left, the owner reads alone.
    let mut loader = Loader::new(plan);
    let mut take = |rows: &Rows| {
        loader.push(rows)?;
        loader.take_full().into_iter().try_for_each(|block| columns.append(block, 0, 0))?;
        Ok(Flow::Continue)
    };
    let rest = match text.filter(|_| reached > 0).map(|text| text.with_encoding(scanned.encoding.clone())) {
        Some(_) if reached == source.size() => Scanned::default(),
        Some(text) => text.scan(source, reached..source.size(), scanned.lines + 1, &mut take)?,
        None => input.scan_rows(&mut take)?,
    };
    loader.take_all().into_iter().try_for_each(|block| columns.append(block, 0, 0))?;
    scanned.append(rest, 0);
    Ok((columns, scanned))
}

/// One more column of the same rows.
pub async fn load_column(input: &Input, column: usize, crew: &impl Crew) -> Result<TextColumn, Cause> {
    let roles = Roles { truth: vec![column], ..Roles::default() };
    let (columns, _) = load(input, &Plan { roles, ..Plan::default() }, crew).await?;
    Ok(columns.truth)
}

async fn share_out(
    text: &PlainText,
    source: &Rc<dyn Source>,
    plan: &Plan,
    crew: &impl Crew,
    gathering: &RefCell<Gathering>,
) {
    let (text, plan, workers) = (Rc::new(text.clone()), Rc::new(plan.clone()), crew.workers(source));
    let work = async |worker: usize| {
        loop {
            let Some((bytes, pieces)) = gathering.borrow_mut().deal(workers as u64) else { return };
            let start = bytes.start;
            let stretch = Stretch { text: text.clone(), plan: plan.clone(), bytes, pieces };
            crew.read(worker, source, stretch, &|piece| gathering.borrow_mut().receive(start, piece)).await;
        }
    };
    let mut working: FuturesUnordered<_> = (0..workers).map(work).collect();
    while working.next().await.is_some() {}
}
