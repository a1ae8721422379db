//! The owner and its helpers, as a crew.

use super::file::FileSource;
use super::helper::Helper;
use super::stream::{let_messages_in, read_stretch};
use super::wire::IN_MEMORY;
use crate::read::{Fingerprint, Source};
use crate::session::{Crew, Deliver, Piece, RankedClass, Stretch, Unranked};
use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};
use web_sys::{File, MessagePort};

pub struct Team {
    helpers: Vec<Helper>,
    /// The page ends the helpers once a file is open.
    pub has_helpers: bool,
    /// All that the owner has been sent.
    files: RefCell<Vec<(Weak<FileSource>, File)>>,
    bytes_read: Cell<u64>,
}

impl Team {
    pub fn new(ports: Vec<MessagePort>) -> Self {
        Self {
            helpers: ports.into_iter().map(Helper::new).collect(),
            has_helpers: true,
            files: RefCell::default(),
            bytes_read: Cell::new(0),
        }
    }

    pub fn source(&self, file: File, fingerprint: Option<Fingerprint>) -> Rc<dyn Source> {
        let source = Rc::new(FileSource::new(file.clone(), fingerprint, super::report_progress));
        self.files.borrow_mut().push((Rc::downgrade(&source), file));
        source
    }

    pub fn put_files_aside(&self) {
        self.files.borrow().iter().filter_map(|(source, _)| source.upgrade()).for_each(|source| source.put_aside());
    }

    pub fn fingerprints(&self) -> Vec<Option<Fingerprint>> {
        self.files.borrow().iter().map(|(source, _)| source.upgrade()?.fingerprint()).collect()
    }

    /// `None` if it has changed. The owner then reads it alone, and meets the fault.
    fn file(&self, source: &Rc<dyn Source>) -> Option<File> {
        let is_it = |(each, _): &&(Weak<FileSource>, File)| std::ptr::addr_eq(each.as_ptr(), Rc::as_ptr(source));
        let (source, file) = self.files.borrow().iter().find(is_it).cloned()?;
        (!source.upgrade()?.has_changed()).then_some(file)
    }
}

impl Crew for Team {
    async fn rank(&self, next: &dyn Fn() -> Option<Unranked>, keep: &dyn Fn(RankedClass)) {
        let helpers = self.helpers.iter().filter(|_| self.has_helpers);
        let mut working: FuturesUnordered<_> = helpers.map(|helper| helper.rank(next, keep)).collect();
        while working.next().await.is_some() {}
    }

    async fn pause(&self) {
        let_messages_in().await
    }

    fn workers(&self, source: &Rc<dyn Source>) -> usize {
        let can_share = self.has_helpers && self.file(source).is_some_and(|file| file.type_() != IN_MEMORY);
        1 + if can_share { self.helpers.len() } else { 0 }
    }

    async fn read(&self, worker: usize, source: &Rc<dyn Source>, stretch: Stretch, deliver: &Deliver<'_>) {
        if stretch.bytes.start == 0 {
            self.bytes_read.set(0);
        }
        let deliver = |piece: Option<Piece>| {
            self.bytes_read.update(|read| read + piece.as_ref().map_or(0, |piece| piece.bytes.end - piece.bytes.start));
            super::report_progress(self.bytes_read.get() as f64 / source.size() as f64);
            deliver(piece)
        };
        match (self.file(source), worker.checked_sub(1)) {
            (Some(file), None) => read_stretch(&stretch, &file, &deliver).await,
            (Some(file), Some(helper)) => self.helpers[helper].read(&stretch, &file, &deliver).await,
            (None, _) => drop(deliver(None)),
        }
    }
}
