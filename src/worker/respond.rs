//! Turns a request into a call on the session, and its outcome into a reply.

use super::{Reply, Request};
use crate::problem::Fault;
use crate::read::Source;
use crate::session::{Crew, Export, Loaded, NotLoaded, Session, Work};
use std::rc::Rc;

pub async fn respond(session: &mut Session, request: Request, files: Vec<Rc<dyn Source>>, crew: &impl Crew) -> Reply {
    let reply = match request {
        Request::Open { settings, chinese, view } => {
            return loaded(session.open(files, settings, chinese, view, crew).await);
        }
        Request::OpenLink(fragment) => return loaded(session.open_link(&fragment)),
        Request::Reinterpret { settings, view } => return loaded(session.reinterpret(settings, view, crew).await),
        Request::View { view, aim } => session.look(view, aim).map(|viewed| Reply::Viewed(Box::new(viewed))),
        Request::Rows { selection, page } => session.row_page(selection, page).map(Reply::Rows),
        Request::Slices { column } => session.slices(column, crew).await.map(Reply::Slices),
        Request::Compare => session.compare(files, crew).await.map(Reply::Comparison),
        Request::Resample { group } => session.resample(group, crew).await.map(|()| Reply::Done),
        Request::StopResampling => {
            session.restart_intervals();
            Ok(Reply::Done)
        }
        Request::Export(export @ Export::Link, context) => {
            session.export(export, &context).map(|link| link.map_or(Reply::TooLargeForLink, Reply::Link))
        }
        Request::Export(export, context) => session
            .export(export, &context)
            .map(|text| Reply::File { name: export.file_name(&context.name), text: text.unwrap_or_default() }),
    };
    reply.unwrap_or_else(|cause| Reply::Failed(Fault::new(session.file_names(), cause)))
}

fn loaded(outcome: Result<Loaded, NotLoaded>) -> Reply {
    match outcome {
        Ok(loaded) => Reply::Loaded(Box::new(loaded)),
        Err(NotLoaded { setback, description }) => Reply::NotLoaded(setback, description),
    }
}

impl From<Work> for Reply {
    fn from(work: Work) -> Self {
        match work {
            Work::Progress(share) => Self::Resampling(share),
            Work::Finished(intervals) => Self::Intervals(intervals),
        }
    }
}
