//! An owner and its helpers, started ahead of need. Dropping a team ends its workers.

use super::{asset, blob};
use crate::worker::browser::wire::Envelope;
use crate::worker::{Reply, Request};
use foldhash::HashMap;
use futures_channel::oneshot;
use js_sys::Array;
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
    static SPARE: RefCell<Option<Rc<Team>>> = RefCell::default();
}

type Listener = Box<dyn Fn(&Rc<Team>, Reply)>;

pub struct Team {
    owner: Worker,
    helpers: RefCell<Vec<Worker>>,
    last_number: Cell<u32>,
    /// `None` once a worker has died.
    awaited: RefCell<Option<HashMap<u32, oneshot::Sender<Reply>>>>,
    /// The one that came beside the last reply.
    file: Cell<Option<File>>,
    on_news: RefCell<Option<Listener>>,
    on_message: Closure<dyn Fn(MessageEvent)>,
    on_error: Closure<dyn Fn(Event)>,
}

fn start_worker(is_owner: bool, ports: &Array) -> Result<Worker, JsValue> {
    let worker = SCRIPT_URL.with(|url| Worker::new(url))?;
    worker.post_message_with_transfer(&Array::of2(&asset("worker-module"), &is_owner.into()), ports)?;
    Ok(worker)
}

impl Team {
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
                last_number: Cell::new(0),
                awaited: Some(HashMap::default()).into(),
                file: Cell::new(None),
                on_news: RefCell::default(),
                on_message: Closure::new(move |event: MessageEvent| {
                    listening.upgrade().iter().for_each(|team| team.receive(event.clone().into()))
                }),
                on_error: Closure::new(move |event: Event| {
                    event.prevent_default();
                    watching.upgrade().iter().for_each(|team| drop(team.awaited.take()));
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

    /// `on_news` hears the replies that come unasked.
    pub fn take(on_news: impl Fn(&Rc<Self>, Reply) + 'static) -> Option<Rc<Self>> {
        // A file never waits behind a rehearsal.
        let is_idle = |team: &Rc<Self>| team.awaited.borrow().as_ref().is_some_and(HashMap::is_empty);
        let team = SPARE.take().filter(is_idle).or_else(|| Self::start().ok())?;
        team.on_news.replace(Some(Box::new(on_news)));
        Some(team)
    }

    /// Gives `None` if the team dies or is dropped first.
    pub fn ask(&self, request: &Request, files: &[File]) -> impl Future<Output = Option<Reply>> + use<> {
        let (number, (sender, receiver)) = (self.last_number.get() + 1, oneshot::channel());
        self.last_number.set(number);
        let (message, transfer) = Envelope::new(number, request, files).into_message();
        if let (Some(awaited), Ok(())) =
            (self.awaited.borrow_mut().as_mut(), self.owner.post_message_with_transfer(&message, &transfer))
        {
            awaited.insert(number, sender);
        }
        async move { receiver.await.ok() }
    }

    fn receive(self: &Rc<Self>, envelope: Envelope) {
        self.file.set(envelope.files().pop());
        let sender = self.awaited.borrow_mut().as_mut().and_then(|awaited| awaited.remove(&envelope.number));
        match (envelope.open::<Reply>(), sender, &*self.on_news.borrow()) {
            (Some(reply), Some(sender), _) => drop(sender.send(reply)),
            (Some(reply), None, Some(on_news)) => on_news(self, reply),
            _ => {}
        }
    }

    pub fn take_file(&self) -> Option<File> {
        self.file.take()
    }

    pub fn ask_spare(request: &Request, files: &[File]) -> Option<impl Future<Output = Option<Reply>> + use<>> {
        SPARE.with_borrow(|spare| Some(spare.as_ref()?.ask(request, files)))
    }

    /// Ending a worker takes a few milliseconds, which can wait until the results have been painted.
    pub fn dismiss_helpers_soon(self: &Rc<Self>) {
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

impl Drop for Team {
    fn drop(&mut self) {
        self.helpers.take().iter().for_each(end);
        end(&self.owner);
    }
}
