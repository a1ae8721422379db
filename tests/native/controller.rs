//! The page's state machine, with real sessions for workers and the test deciding when each reply arrives.

use crate::harness::file;
use diagonal::analysis::{Aim, Selection};
use diagonal::figure::Order;
use diagonal::locale::Language;
use diagonal::metrics::{Goal, Level};
use diagonal::page::{
    Awaited, Command, Computed, Controller, CountGrid, Decisions, FileHandle, LinkToShare, PageState, RoleChoice,
    Status, Tab, TeamId, WhichFiles,
};
use diagonal::problem::Cause;
use diagonal::session::{Alone, Export, Session, Setback};
use diagonal::settings::{Answer, Role, Roles};
use diagonal::worker::{Reply, Request, respond};
use std::collections::VecDeque;

#[derive(Clone)]
struct Dropped(&'static str, String);

impl FileHandle for Dropped {
    fn file_name(&self) -> String {
        self.0.into()
    }
}

#[derive(Default)]
struct Stage {
    page: Controller<Dropped>,
    sessions: Vec<(TeamId, Session)>,
    /// Written, and not yet heard. Ending a team does not take its replies back.
    replies: VecDeque<(TeamId, Reply)>,
    requests: Vec<Request>,
    wakes: Vec<u32>,
    saved: Vec<String>,
}

impl Stage {
    fn showing(file: Dropped) -> Self {
        let mut stage = Self::default();
        stage.open(file).settle();
        assert_eq!(stage.state().status, Status::Ready);
        stage
    }

    fn act(&mut self, action: impl FnOnce(&mut Controller<Dropped>)) -> &mut Self {
        action(&mut self.page);
        for command in self.page.take_commands() {
            match command {
                Command::Start(team) => self.sessions.push((team, Session::default())),
                Command::Send(team, request, files) => {
                    let (_, session) = self.sessions.iter_mut().find(|(each, _)| *each == team).unwrap();
                    let files = files.into_iter().map(|Dropped(name, text)| file(name, text)).collect();
                    self.requests.push((*request).clone());
                    self.replies.push_back((team, pollster::block_on(respond(session, *request, files, &Alone))));
                }
                Command::End(team) => self.sessions.retain(|(each, _)| *each != team),
                Command::WakeAfterRest(action) => self.wakes.push(action),
                Command::Save(_, name) => self.saved.push(name),
                Command::DismissHelpers(_) | Command::SayNoThresholdMeets => {}
            }
        }
        self
    }

    fn open(&mut self, file: Dropped) -> &mut Self {
        self.act(|page| page.open(vec![file], Decisions::default()))
    }

    fn cut_at(&mut self, threshold: f64) -> &mut Self {
        self.act(|page| page.decide(|all| all.view.thresholds.by_class = [("1".to_owned(), threshold)].into()))
    }

    fn swap(&mut self) -> &mut Self {
        let swapped = self.computed().shown.description.reading.roles.swapped();
        self.act(|page| page.choose(WhichFiles::Shown, |settings| settings.set_roles(swapped)))
    }

    fn deliver(&mut self) -> &mut Self {
        let (team, reply) = self.replies.pop_front().unwrap();
        self.act(|page| page.hear(team, reply))
    }

    fn settle(&mut self) -> &mut Self {
        for _ in 0..50 {
            if !self.replies.is_empty() {
                self.deliver();
            } else if let Some(action) = self.wakes.pop() {
                self.act(|page| page.wake(action));
            } else {
                return self;
            }
        }
        panic!("the page goes on asking");
    }

    fn state(&self) -> &PageState {
        self.page.state()
    }

    fn computed(&self) -> &Computed {
        self.state().computed.as_ref().unwrap()
    }

    fn right(&self) -> f64 {
        self.computed().summary.tally.right
    }
}

/// Its own predictions get 6 of 8 right. A cut at 0.35 gets 7, and one at 0.85 gets 5.
fn model(name: &'static str) -> Dropped {
    let rows = "0,0,0.1,a\n0,0,0.2,b\n0,0,0.3,a\n0,1,0.6,b\n1,0,0.4,a\n1,1,0.7,b\n1,1,0.8,a\n1,1,0.9,b\n";
    Dropped(name, format!("y_true,y_pred,y_score,site\n{rows}"))
}

fn animals() -> Dropped {
    Dropped("animals.csv", "label,prediction\nowl,owl\ncat,cat\ndog,cat\ndog,dog\nowl,owl\n".into())
}

#[test]
fn of_two_drops_the_last_wins_though_the_first_answers() {
    let mut stage = Stage::default();
    stage.open(model("a.csv")).open(animals()).deliver();
    assert!(stage.state().computed.is_none());
    assert_eq!(stage.state().wait.as_ref().unwrap().awaited, Awaited::Files("animals.csv".into()));
    stage.deliver();
    assert_eq!((stage.computed().shown.name.as_str(), stage.sessions.len()), ("animals", 1));
}

#[test]
fn a_reply_of_the_last_owner_is_not_shown_for_a_new_file() {
    let mut stage = Stage::showing(model("a.csv"));
    stage.open(animals()).cut_at(0.85).settle();
    assert_eq!((stage.right(), stage.state().status), (4.0, Status::Ready));
    assert_eq!(stage.state().decisions.view.thresholds, Default::default());
}

#[test]
fn of_the_moves_made_while_the_worker_is_busy_only_the_last_is_sent() {
    let mut stage = Stage::showing(model("a.csv"));
    stage.cut_at(0.85).cut_at(0.2).cut_at(0.35).deliver();
    assert_eq!((stage.right(), stage.state().status), (5.0, Status::Busy));
    assert_eq!(stage.computed().view.thresholds.by_class["1"], 0.85);
    stage.settle();
    assert_eq!((stage.right(), stage.requests.len()), (7.0, 3));
}

#[test]
fn cancelling_a_change_of_column_takes_it_back() {
    let mut stage = Stage::showing(animals());
    let (before, ended) = (stage.computed().clone(), stage.state().changes_ended);
    stage.swap().act(Controller::cancel).settle();
    assert!(*stage.computed() == before && stage.state().changes_ended > ended);
    assert_eq!((&stage.state().decisions, stage.state().status), (&Decisions::default(), Status::Ready));
}

#[test]
fn cancelling_an_export_ends_the_worker_and_the_next_change_reads_the_file_again() {
    let mut stage = Stage::showing(model("a.csv"));
    stage.act(|page| page.decide(|all| all.view.options.left_out = vec![0])).cut_at(0.85).settle();
    stage.act(|page| page.export(Export::Json, Language::English));
    assert_eq!(stage.state().wait.as_ref().unwrap().awaited, Awaited::Export);
    stage.act(Controller::cancel).settle();
    assert!(stage.sessions.is_empty() && stage.saved.is_empty());
    assert_eq!((stage.right(), stage.state().status), (5.0, Status::Ready));

    stage.cut_at(0.35).act(|page| page.export(Export::Json, Language::English)).settle();
    assert_eq!((stage.right(), &stage.saved[..]), (7.0, &["a.json".to_owned()][..]));
    assert_eq!(stage.computed().view.options.left_out, [0]);
}

#[test]
fn a_dead_worker_is_reported_and_replaced_when_next_needed() {
    let mut stage = Stage::showing(model("a.csv"));
    let (team, _) = stage.sessions[0];
    stage.cut_at(0.85).act(|page| page.lose(team)).settle();
    let Setback::Refuse(fault) = &stage.state().attempt.as_ref().unwrap().setback else { panic!("a question") };
    assert_eq!((&fault.cause, stage.state().status, stage.right()), (&Cause::WorkerDied, Status::Error, 6.0));
    stage.cut_at(0.35).settle();
    assert_eq!((stage.state().status, stage.right()), (Status::Ready, 7.0));
}

#[test]
fn a_worker_that_dies_in_a_load_leaves_the_results_working() {
    let mut stage = Stage::showing(model("a.csv"));
    let (team, _) = stage.open(animals()).sessions[1];
    stage.act(|page| page.lose(team)).settle();
    assert_eq!(stage.state().status, Status::Error);
    stage.act(Controller::dismiss).cut_at(0.35).settle();
    assert_eq!((stage.state().status, stage.right()), (Status::Ready, 7.0));
}

#[test]
fn slices_go_with_the_results_that_they_were_computed_for() {
    let mut stage = Stage::showing(model("a.csv"));
    stage.act(|page| page.slice_by(3)).settle();
    let before = stage.computed().slices.clone().unwrap().1;
    stage.cut_at(0.85).deliver();
    assert!(stage.computed().slices.is_none() && stage.replies.is_empty(), "they wait for the slider to rest");
    assert_eq!(stage.state().status, Status::Busy);
    stage.settle();
    assert_ne!(stage.computed().slices.as_ref().unwrap().1.rows, before.rows);
    stage.open(model("b.csv")).deliver();
    assert!(stage.computed().slices.is_none());
}

#[test]
fn a_cancelled_table_is_not_asked_for_until_the_user_says_so() {
    let mut stage = Stage::showing(model("a.csv"));
    stage.act(|page| page.slice_by(3)).act(Controller::cancel).settle();
    assert!(stage.state().is_tab_stopped && stage.computed().slices.is_none() && stage.sessions.is_empty());
    stage.act(|page| page.show_tab(Tab::Slices)).settle();
    assert_eq!(stage.computed().slices.as_ref().unwrap().1.rows.len(), 2);
}

#[test]
fn rivals_outlast_their_worker_and_a_refused_one_is_dropped() {
    let mut stage = Stage::showing(model("a.csv"));
    let models = |stage: &Stage| stage.computed().comparison.as_ref().unwrap().models.len();
    stage.act(|page| page.add_rivals(vec![model("b.csv"), model("c.csv"), animals()])).settle();
    assert_eq!((stage.state().status, models(&stage)), (Status::Error, 3));
    let (team, _) = stage.sessions[0];
    stage.act(|page| page.lose(team)).cut_at(0.35).settle();
    assert_eq!((stage.state().status, models(&stage)), (Status::Ready, 3));
}

#[test]
fn rows_that_were_asked_for_under_other_settings_are_not_shown() {
    let mut stage = Stage::showing(animals());
    stage.swap().act(|page| page.show_rows("dog as cat".into(), Selection::Cell(1, 0), 0)).settle();
    assert!(stage.computed().rows.is_none());
}

#[test]
fn a_new_drop_starts_clean_and_one_click_brings_everything_back() {
    let mut stage = Stage::showing(model("a.csv"));
    stage.act(|page| page.decide(|all| all.settings.meaning.rename("0", Some("well")))).settle();
    let well = stage.computed().summary.classes.iter().position(|class| class == "well").unwrap();
    stage.act(|page| page.pursue(Aim::Best(Goal::FBeta(1.0)))).settle();
    stage.act(|page| {
        page.decide(|all| {
            (all.view.options.beta, all.view.options.left_out) = (0.5, vec![well]);
            all.style.title = "Monday".into();
        })
    });
    let decided = stage.settle().state().decisions.clone();
    assert!(stage.computed().is_tuned() && stage.state().offer.is_none());

    stage.open(model("b.csv")).settle();
    assert_eq!((&stage.state().decisions, stage.right()), (&Decisions::default(), 6.0));
    stage.act(Controller::accept_offer).settle();
    assert_eq!((&stage.state().decisions, stage.right()), (&decided, 7.0));
    assert!(stage.state().offer.is_none() && !stage.computed().is_tuned());

    stage.open(model("a.csv")).settle().act(Controller::accept_offer).settle();
    assert!(stage.computed().is_tuned(), "these are the rows that the threshold was chosen on");
}

#[test]
fn nothing_is_offered_for_other_columns_or_when_nothing_was_decided() {
    let mut stage = Stage::showing(model("a.csv"));
    assert!(stage.open(model("b.csv")).settle().state().offer.is_none());
    assert!(stage.cut_at(0.35).settle().open(animals()).settle().state().offer.is_none());
}

#[test]
fn an_offer_can_answer_a_question() {
    let words = || Dropped("words.csv", format!("label,prediction\n{}", "cat,x\ndog,y\ndog,x\n".repeat(9)));
    let pairs = Answer::Pairs(vec![("x".into(), "cat".into()), ("y".into(), "dog".into())]);
    let mut stage = Stage::default();
    stage.open(words()).settle().act(|page| page.choose(WhichFiles::Attempted, |all| all.apply(pairs))).settle();
    assert_eq!(stage.open(words()).settle().state().status, Status::Ask);
    stage.act(Controller::accept_offer).settle();
    assert_eq!((stage.state().status, stage.computed().study, stage.right()), (Status::Ready, 1, 18.0));
}

#[test]
fn a_link_brings_its_own_options_and_leaves_none_behind() {
    let mut stage = Stage::showing(animals());
    stage.act(|page| page.decide(|all| (all.view.level, all.view.options.beta) = (Level::NinetyNine, 3.0)));
    stage.act(|page| page.export(Export::Link, Language::English)).settle();
    let Some(LinkToShare::Fragment(link)) = stage.state().link.clone() else { panic!("no link") };
    let mut stage = Stage::default();
    let view = &stage.act(|page| page.open_link(link)).settle().state().decisions.view;
    assert_eq!((view.level, view.options.beta), (Level::NinetyNine, 3.0));
    stage.open(animals()).settle();
    assert!(stage.state().decisions == Decisions::default() && stage.state().offer.is_none());
}

#[test]
fn a_typed_order_is_kept_under_the_names_that_the_file_has() {
    let mut stage = Stage::showing(animals());
    stage.act(|page| page.decide(|all| all.settings.meaning.rename("owl", Some("bird")))).settle();
    let Computed { summary, shown, .. } = stage.computed().clone();
    let (mut decisions, typed) = (stage.state().decisions.clone(), ["dog", "yak", "bird"].map(String::from));
    assert_eq!(decisions.type_order(&typed, &summary.classes, shown.meaning.as_ref()), ["yak"]);
    assert_eq!(decisions.settings.meaning.order, ["dog", "owl"]);
    decisions.set_order(Order::Support, &[], &summary.classes, shown.meaning.as_ref());
    stage.act(|page| page.decide(|all| *all = decisions)).settle();
    assert_eq!(stage.computed().summary.classes, ["dog", "bird", "cat"]);
}

#[test]
fn typed_counts_keep_their_names_and_refuse_one_name_twice() {
    let mut grid = CountGrid { size: 3, ..CountGrid::default() };
    grid.names[..3].clone_from_slice(&["+", "a \"b\", c", " + "].map(String::from));
    assert_eq!(grid.repeated_name(Language::English).as_deref(), Some("+"));
    (grid.names[2], grid.counts[0][0], grid.counts[1][2], grid.counts[2][2]) =
        ("z".into(), Some(1000.0), Some(2.0), Some(3.0));
    let (mut stage, settings) = (Stage::default(), grid.settings(Language::English));
    let typed = vec![Dropped("typed.csv", grid.csv(Language::English))];
    stage.act(|page| page.open(typed, Decisions { settings, ..Decisions::default() })).settle();
    assert_eq!(stage.computed().summary.classes, ["+", "a \"b\", c", "z"]);
    assert_eq!(stage.right(), 1003.0);
}

#[test]
fn a_second_truth_replaces_the_first_unless_each_label_gets_a_column() {
    let stage =
        Stage::showing(Dropped("flags.csv", "y_true,y_pred,a,b,note\n0,0,1,1,x\n1,1,0,1,y\n1,0,0,0,z\n".into()));
    let preview = &stage.computed().shown.description.preview;
    let roles = Roles { truth: vec![0], prediction: vec![1], ..Roles::default() };
    let (plain, one_more) = (RoleChoice::Plain(Role::Truth), RoleChoice::OneMoreLabel(Role::Truth));
    assert_eq!(plain.applied(&roles, 2, preview, &[]).truth, [2]);
    assert_eq!([2, 4].map(|column| RoleChoice::offered(&roles, column, preview).contains(&one_more)), [true, false]);

    let half = one_more.applied(&roles, 2, preview, &[]);
    let whole = RoleChoice::Plain(Role::Prediction).applied(&half, 3, preview, &[]);
    assert_eq!([&half, &whole].map(RoleChoice::is_half_built), [true, false]);
    assert_eq!((whole.truth, whole.prediction), (vec![0, 2], vec![1, 3]));
}

#[test]
fn a_threshold_does_not_outlive_its_scores() {
    let rows = "0,0.1,12\n0,0.4,30\n1,0.6,55\n1,0.9,80\n";
    let mut stage = Stage::showing(Dropped("a.csv", format!("y_true,y_score,crp\n{rows}")));
    stage.cut_at(0.3).settle();
    assert_eq!(stage.right(), 3.0);
    let roles = Roles { truth: vec![0], scores: vec![2], ..Roles::default() };
    let choice = [Answer::Roles(roles), Answer::Cut(50.0)];
    stage.act(|page| page.choose(WhichFiles::Shown, |all| choice.into_iter().for_each(|each| all.apply(each))));
    assert_eq!(stage.settle().right(), 4.0);
}
