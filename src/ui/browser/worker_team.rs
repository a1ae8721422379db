//! An owner and its helpers, started ahead of need. Dropping a team ends its workers.

use super::{asset, blob};
use crate::read::Fingerprint;
use crate::worker::browser::wire::Envelope;
use crate::worker::{Reply, Request};
use js_sys::{Array, WeakMap};
use leptos::prelude::{set_timeout, window};
use std::cell::{Cell, LazyCell, RefCell};
use std::rc::{Rc, Weak};
use std::time::Duration;
use wasm_bindgen::prelude::*;
use web_sys::{Event, File, MessageChannel, MessageEvent, Url, Worker};

/// Beyond this many, the disk and the owner's own work set the pace.
const MOST_WORKERS: usize = 8;
const PAINT_TIME: Duration = Duration::from_millis(100);

thread_local! {
    /// A worker from a `blob:` URL inherits the page's security policy, and may start from `file://`.
    static SCRIPT_URL: LazyCell<String> = LazyCell::new(|| {
        let script = blob(&[&asset("worker-script"), &include_str!("../../../assets/worker-boot.js").into()], "text/javascript");
        script.and_then(|script| Url::create_object_url_with_blob(&script)).unwrap_or_default()
    });
    static SPARE: RefCell<Option<Rc<WorkerTeam>>> = RefCell::default();
    /// What each file held when it was first read, so that a later team can tell if it has been rewritten.
    static FINGERPRINTS: WeakMap = WeakMap::new();
}

/// Hears each reply, and `None` if a worker dies.
type Listener = Rc<dyn Fn(Option<Reply>)>;

pub struct WorkerTeam {
    owner: Worker,
    helpers: RefCell<Vec<Worker>>,
    /// The numbers of the last request and of the last that was answered.
    sent: Cell<u32>,
    answered: Cell<u32>,
    is_dead: Cell<bool>,
    /// The one that came beside the last reply.
    file: Cell<Option<File>>,
    files_sent: RefCell<Vec<File>>,
    listener: RefCell<Listener>,
    on_message: Closure<dyn Fn(MessageEvent)>,
    on_error: Closure<dyn Fn(Event)>,
}

fn start_worker(is_owner: bool, ports: &Array) -> Result<Worker, JsValue> {
    let worker = SCRIPT_URL.with(|url| Worker::new(url))?;
    worker.post_message_with_transfer(&Array::of2(&asset("worker-module"), &is_owner.into()), ports)?;
    Ok(worker)
}

impl WorkerTeam {
    fn start() -> Result<Rc<Self>, JsValue> {
        let (ports, mut helpers) = (Array::new(), Vec::new());
        for _ in 1..(window().navigator().hardware_concurrency() as usize).min(MOST_WORKERS) {
            let channel = MessageChannel::new()?;
            helpers.push(start_worker(false, &Array::of1(&channel.port1()))?);
            ports.push(&channel.port2());
        }
        let owner = start_worker(true, &ports)?;
        let team = Rc::new_cyclic(|team: &Weak<Self>| {
            let (listening, watching) = (team.clone(), team.clone());
            Self {
                owner,
                helpers: helpers.into(),
                sent: Cell::new(0),
                answered: Cell::new(0),
                is_dead: Cell::new(false),
                file: Cell::new(None),
                files_sent: RefCell::default(),
                listener: RefCell::new(Rc::new(|_| {})),
                on_message: Closure::new(move |event: MessageEvent| {
                    listening.upgrade().iter().for_each(|team| team.receive(event.clone().into()))
                }),
                on_error: Closure::new(move |event: Event| {
                    event.prevent_default();
                    watching.upgrade().iter().for_each(|team| team.die());
                }),
            }
        });
        team.owner.set_onmessage(Some(team.on_message.as_ref().unchecked_ref()));
        team.helpers
            .borrow()
            .iter()
            .chain([&team.owner])
            .for_each(|worker| worker.set_onerror(Some(team.on_error.as_ref().unchecked_ref())));
        Ok(team)
    }

    pub fn prepare() {
        SPARE.with_borrow_mut(|spare| *spare = spare.take().or_else(|| Self::start().ok()));
    }

    /// Once the results have been painted.
    pub fn prepare_soon() {
        set_timeout(Self::prepare, PAINT_TIME);
    }

    pub fn spare() -> Option<Rc<Self>> {
        SPARE.with_borrow(Clone::clone)
    }

    pub fn take(listener: impl Fn(Option<Reply>) + 'static) -> Option<Rc<Self>> {
        // A file never waits behind a rehearsal.
        let is_idle = |team: &Rc<Self>| !team.is_dead.get() && team.sent == team.answered;
        let team = SPARE.take().filter(is_idle).or_else(|| Self::start().ok())?;
        team.listen(listener);
        Some(team)
    }

    pub fn listen(&self, listener: impl Fn(Option<Reply>) + 'static) {
        self.listener.replace(Rc::new(listener));
    }

    pub fn send(&self, request: &Request, files: &[File]) -> Result<(), JsValue> {
        self.sent.update(|sent| sent + 1);
        self.files_sent.borrow_mut().extend_from_slice(files);
        let known = |file: &File| Some(Fingerprint(FINGERPRINTS.with(|all| all.get(file)).as_f64()? as u32));
        let known: Vec<Option<Fingerprint>> = files.iter().map(known).collect();
        let (message, transfer) = Envelope::new(self.sent.get(), &(request, known), files).into_message();
        self.owner.post_message_with_transfer(&message, &transfer)
    }

    fn receive(&self, envelope: Envelope) {
        self.file.set(envelope.files().pop());
        self.answered.update(|answered| answered.max(envelope.number));
        match envelope.open() {
            Some(Reply::Fingerprints(taken)) => self.remember(taken),
            reply => self.tell(reply),
        }
    }

    fn remember(&self, fingerprints: Vec<Option<Fingerprint>>) {
        for (file, fingerprint) in self.files_sent.borrow().iter().zip(fingerprints) {
            if let Some(Fingerprint(sum)) = fingerprint {
                FINGERPRINTS.with(|all| all.set(file, &sum.into()));
            }
        }
    }

    fn die(&self) {
        self.is_dead.set(true);
        self.tell(None);
    }

    fn tell(&self, reply: Option<Reply>) {
        // The listener may put another in its place.
        let listener = self.listener.borrow().clone();
        listener(reply);
    }

    pub fn take_file(&self) -> Option<File> {
        self.file.take()
    }

    /// Ending a worker takes a few milliseconds, which can wait until the results have been painted.
    pub fn dismiss_helpers_soon(&self) {
        let helpers = self.helpers.take();
        helpers.iter().for_each(|helper| helper.set_onerror(None));
        set_timeout(move || helpers.iter().for_each(end), PAINT_TIME);
    }
}

fn end(worker: &Worker) {
    worker.set_onmessage(None);
    worker.set_onerror(None);
    worker.terminate();
}

impl Drop for WorkerTeam {
    fn drop(&mut self) {
        self.helpers.take().iter().for_each(end);
        end(&self.owner);
    }
}
