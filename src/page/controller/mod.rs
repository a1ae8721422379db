//! The state machine between the user and the workers.
//!
//! Each load gets a fresh team, which replaces the owner of the results only on success. The owner has one request at a
//! time, and of the changes made meanwhile the latest wins. A worker cannot be interrupted, so Cancel ends it; the
//! results stay, and the files are read again when they are next needed.

mod actions;
mod replies;
mod requests;

use super::{Awaited, Command, Decisions, LastStudy, PageState, Shared, Status, TeamId, Wait};
use crate::analysis::{Aim, Selection, Thresholds, View};
use crate::locale::Language;
use crate::session::Export;
use crate::settings::Settings;
use std::collections::VecDeque;

/// A file that can be handed to a worker.
pub trait FileHandle: Clone {
    fn file_name(&self) -> String;
}

/// What a study is read from.
#[derive(Clone)]
struct StudyInput<F> {
    files: Vec<F>,
    link: Option<String>,
    /// Other models' files, to compare with.
    rivals: Vec<F>,
}

impl<F: FileHandle> StudyInput<F> {
    fn of(files: Vec<F>) -> Self {
        Self { files, link: None, rivals: Vec::new() }
    }

    fn names(&self) -> String {
        self.files.iter().map(F::file_name).collect::<Vec<_>>().join(", ")
    }
}

/// Files that are yet to give results, and what has been decided about them.
struct NewStudy<F> {
    origin: StudyInput<F>,
    decisions: Decisions,
}

enum LoadOf<F> {
    New(Box<NewStudy<F>>),
    /// The files that are shown, under these settings and this view.
    Shown(Box<(Settings, View)>),
}

/// A question for the owner, of which the reply is awaited.
enum Job {
    Reinterpret(Box<(Settings, View)>),
    View(View, Option<Aim>),
    Slices(usize),
    /// With the number of rivals' files that the owner will then have.
    Compare(usize),
    Errand(Errand),
}

/// Something asked for once, which waits for the results to catch up with the decisions.
enum Errand {
    /// `turns_page` tells that their dialog was open already.
    Rows {
        title: String,
        selection: Selection,
        page: usize,
        turns_page: bool,
    },
    Export(Export, Language),
    Resample {
        group: Option<usize>,
    },
    StopResampling,
}

/// The team that holds the rows of the results.
struct OwningTeam {
    team: TeamId,
    job: Option<Job>,
}

pub struct Controller<F> {
    state: PageState,
    commands: Vec<Command<F>>,
    /// The user's language is Chinese, which tips the guess at an encoding.
    pub prefers_chinese: bool,

    origin: StudyInput<F>,
    owner: Option<OwningTeam>,
    /// How many of the rivals' files the owner has, and how many any owner has accepted.
    rivals_held: usize,
    rivals_accepted: usize,
    load: Option<(TeamId, LoadOf<F>)>,
    /// The files of the attempt, if they are not those that are shown.
    attempted: Option<Box<NewStudy<F>>>,

    aim: Option<Aim>,
    errands: VecDeque<Errand>,
    /// The action after which the tab's table waits for the slider to come to rest.
    resting_since: Option<u32>,
    last: Option<Shared<LastStudy>>,
    /// Its settings are on their way, and its view and style follow once its classes are there.
    restoring: Option<Shared<LastStudy>>,
    /// Its thresholds until they are computed, and the rows that a preset chose them on.
    restored_tuning: Option<(Thresholds, Option<String>)>,

    progress: Option<f64>,
    actions: u32,
    teams: u32,
}

impl<F: FileHandle> Default for Controller<F> {
    fn default() -> Self {
        Self {
            state: PageState::default(),
            commands: Vec::new(),
            prefers_chinese: false,
            origin: StudyInput::of(Vec::new()),
            owner: None,
            rivals_held: 0,
            rivals_accepted: 0,
            load: None,
            attempted: None,
            aim: None,
            errands: VecDeque::new(),
            resting_since: None,
            last: None,
            restoring: None,
            restored_tuning: None,
            progress: None,
            actions: 0,
            teams: 0,
        }
    }
}

impl<F: FileHandle> Controller<F> {
    pub fn state(&self) -> &PageState {
        &self.state
    }

    pub fn is_loading(&self) -> bool {
        self.load.is_some()
    }

    /// To be carried out in order, after any call that changes the controller.
    pub fn take_commands(&mut self) -> Vec<Command<F>> {
        std::mem::take(&mut self.commands)
    }

    /// Ends every action of the user's.
    fn acted(&mut self) {
        self.actions += 1;
        self.advance();
    }

    /// Sends the next request, if any is due, and says how things stand.
    fn advance(&mut self) {
        self.restore_view();
        self.send_next();
        self.state.offer = self.offer();
        self.state.wait = self.awaited().map(|awaited| Wait { action: self.actions, awaited, share: self.progress });
        self.state.status = match &self.state.attempt {
            _ if self.state.wait.is_some() => Status::Busy,
            Some(attempt) if attempt.is_question() => Status::Ask,
            Some(_) => Status::Error,
            None if self.state.computed.is_some() => Status::Ready,
            None => Status::Empty,
        };
    }

    fn awaited(&self) -> Option<Awaited> {
        let of_tab = self.tab_job();
        Some(match &self.load {
            Some((_, LoadOf::New(study))) => Awaited::Files(study.origin.names()),
            Some((_, LoadOf::Shown(_))) => Awaited::Files(self.origin.names()),
            None => match self.owner.as_ref().and_then(|owner| owner.job.as_ref()).or(of_tab.as_ref())? {
                Job::Slices(_) => Awaited::Slices,
                Job::Compare(_) => Awaited::Comparison,
                Job::Errand(Errand::Rows { .. }) => Awaited::Rows,
                Job::Errand(Errand::Export(..)) => Awaited::Export,
                Job::Reinterpret(_) | Job::View(..) | Job::Errand(_) => Awaited::Results,
            },
        })
    }

    fn offer(&self) -> Option<Shared<LastStudy>> {
        let last = self.last.as_ref().filter(|_| self.restoring.is_none())?;
        let description = match (&self.attempted, &self.state.attempt, &self.state.computed) {
            (Some(_), Some(attempt), _) => attempt.description.as_ref()?,
            (_, _, Some(computed)) if computed.study != last.study => &computed.shown.description,
            _ => return None,
        };
        last.fits(description).then(|| last.clone())
    }

    /// Keeps the decisions about the study that is shown, to offer them for the next.
    fn remember(&mut self) {
        let Some(computed) = &self.state.computed else { return };
        let earlier = self.last.take().filter(|last| last.study != computed.study);
        self.last = LastStudy::of(computed, &self.state.decisions).map(Shared::from).or(earlier);
    }

    /// Takes back whatever was asked of the shown study and has not been computed.
    fn take_back(&mut self) {
        if let Some(computed) = &self.state.computed {
            self.state.decisions.settings = computed.shown.description.settings.clone();
            self.state.decisions.view = computed.view.clone();
        }
        self.origin.rivals.truncate(self.rivals_accepted);
        self.aim = None;
        self.errands.clear();
        self.state.is_tab_stopped = self.tab_job().is_some() || self.state.is_tab_stopped;
        self.state.changes_ended += 1;
    }

    fn end_owner(&mut self) {
        self.commands.extend(self.owner.take().map(|owner| Command::End(owner.team)));
        if let Some(computed) = &mut self.state.computed {
            computed.resampling = None;
        }
    }

    fn end_load(&mut self) -> Option<LoadOf<F>> {
        let (team, load) = self.load.take()?;
        self.commands.push(Command::End(team));
        Some(load)
    }
}
