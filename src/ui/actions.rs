//! Runs the controller in a browser: carries out its commands, and publishes its state.

use super::browser::{self, WorkerTeam};
use super::toaster::Toaster;
use crate::analysis::View;
use crate::export::Preferences;
use crate::figure::Style;
use crate::locale::Language;
use crate::page::{Command, Controller, Decisions, FileHandle, PageState, TeamId, WhichFiles};
use crate::session::Export;
use crate::settings::{Answer, MeaningChoices, Settings};
use leptos::prelude::*;
use std::rc::Rc;
use std::time::Duration;
use web_sys::File;

/// A slider that has been still for this long has come to rest.
const REST: Duration = Duration::from_millis(120);

impl FileHandle for File {
    fn file_name(&self) -> String {
        self.name()
    }
}

#[derive(Clone, Copy)]
pub struct Actions {
    controller: StoredValue<Controller<File>, LocalStorage>,
    teams: StoredValue<Vec<(TeamId, Rc<WorkerTeam>)>, LocalStorage>,
    state: WriteSignal<PageState>,
    preferences: RwSignal<Preferences>,
    language: Memo<Language>,
    toaster: Toaster,
}

pub fn use_actions() -> Actions {
    expect_context()
}

impl Actions {
    pub fn new(
        state: WriteSignal<PageState>,
        preferences: RwSignal<Preferences>,
        language: Memo<Language>,
        toaster: Toaster,
    ) -> Self {
        let (controller, teams) = (StoredValue::new_local(Controller::default()), StoredValue::new_local(Vec::new()));
        Self { controller, teams, state, preferences, language, toaster }
    }

    pub fn run(self, action: impl FnOnce(&mut Controller<File>)) {
        self.controller.update_value(|controller| {
            controller.prefers_chinese =
                [browser::language(), self.language.get_untracked()].contains(&Language::Chinese);
            action(controller);
        });
        self.follow_controller();
    }

    fn follow_controller(self) {
        let commands = self.controller.write_value().take_commands();
        commands.into_iter().for_each(|command| self.carry_out(command));
        let state = self.controller.read_value().state().clone();
        // Views are redrawn in microtasks, so no frame and no timer sees `ready` before they are.
        browser::set_on_root("data-state", state.status.name());
        self.state.set(state);
    }

    fn carry_out(self, command: Command<File>) {
        let team =
            |id: TeamId| self.teams.read_value().iter().find(|(each, _)| *each == id).map(|(_, team)| team.clone());
        match command {
            Command::Start(id) => {
                let listener = move |reply| match reply {
                    Some(reply) => self.run(|page| page.hear(id, reply)),
                    None => self.run(|page| page.lose(id)),
                };
                self.teams.write_value().extend(WorkerTeam::take(listener).map(|team| (id, team)));
            }
            Command::Send(id, request, files) => {
                if team(id).is_none_or(|team| team.send(&request, &files).is_err()) {
                    self.run(|page| page.lose(id));
                }
            }
            Command::DismissHelpers(id) => {
                team(id).inspect(|team| team.dismiss_helpers_soon());
                WorkerTeam::prepare_soon();
            }
            Command::End(id) => {
                self.teams.write_value().retain(|(each, _)| *each != id);
                // A load that is under way should have the processors to itself.
                if !self.controller.read_value().is_loading() {
                    WorkerTeam::prepare_soon();
                }
            }
            Command::WakeAfterRest(action) => set_timeout(move || self.run(|page| page.wake(action)), REST),
            Command::Save(id, name) => {
                team(id).and_then(|team| team.take_file()).inspect(|file| browser::save(&name, file));
            }
            Command::SayNoThresholdMeets => self.toaster.say(Language::no_threshold_meets),
        }
    }

    /// A new drop.
    pub fn open(self, files: Vec<File>) {
        self.open_with(files, Settings::default());
    }

    pub fn open_with(self, files: Vec<File>, settings: Settings) {
        let clean = self.preferences.with_untracked(|all| Decisions::clean(&all.style, all.level));
        self.run(|page| page.open(files, Decisions { settings, ..clean }));
    }

    /// Opens the link in the page's address, if it has one.
    pub fn open_link(self) {
        let fragment = window().location().hash().unwrap_or_default();
        self.run(|page| {
            if let Some(fragment) = fragment.strip_prefix('#').filter(|fragment| !fragment.is_empty()) {
                page.open_link(fragment.to_owned());
            }
        });
    }

    pub fn choose(self, files: WhichFiles, change: impl FnOnce(&mut Settings)) {
        self.run(|page| page.choose(files, change));
    }

    pub fn answer(self, files: WhichFiles, answer: Answer) {
        self.choose(files, |settings| settings.apply(answer));
    }

    /// Changes what the labels and scores on the page mean.
    pub fn reinterpret(self, change: impl FnOnce(&mut MeaningChoices)) {
        self.choose(WhichFiles::Shown, |settings| change(&mut settings.meaning));
    }

    pub fn look(self, change: impl FnOnce(&mut View)) {
        self.run(|page| page.decide(|decisions| change(&mut decisions.view)));
    }

    pub fn restyle(self, change: impl FnOnce(&mut Style)) {
        self.decide_and_prefer(|decisions| change(&mut decisions.style));
    }

    /// For a change that may touch the style, of which the general part is kept for later studies.
    pub fn decide_and_prefer(self, change: impl FnOnce(&mut Decisions)) {
        self.run(|page| page.decide(change));
        let lasting = Decisions::lasting(&self.controller.read_value().state().decisions.style);
        self.preferences.update(|preferences| preferences.style = lasting);
    }

    pub fn export(self, export: Export) {
        self.run(|page| page.export(export, self.language.get_untracked()));
    }
}
