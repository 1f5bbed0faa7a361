//! The board's side of the protocol: what to send, and when.

use std::time::Duration;

use torres_pi_core::controller::{Controller, Status};
use torres_pi_core::rig::Signal;
use torres_proto::v1::{self, board_message::Body};

use super::news::News;
use super::wire;
use crate::journal::Journal;

const OUTBOX_INTERVAL: Duration = Duration::from_secs(1);
const STATUS_INTERVAL: Duration = Duration::from_secs(2);
const TELEMETRY_INTERVAL: Duration = Duration::from_millis(34);

pub(super) struct Link {
    hello: v1::Hello,
    stream: Option<Stream>,
}

/// What has been said on one stream.
#[derive(Default)]
struct Stream {
    greeted_at: Option<Duration>,
    serial: Option<u64>,
    refused_sequence: u64,
    /// How many of the board's games the server says that it has lately kept.
    kept_games: usize,
    /// The newest sequence in it.
    outbox: Option<Sent<u64>>,
    status: Option<Sent<Status>>,
    news: Option<Sent<News>>,
    telemetry: Option<Sent<v1::Telemetry>>,
    press: Option<v1::Press>,
}

struct Sent<T> {
    value: T,
    at: Duration,
}

impl Link {
    pub(super) fn new(hello: v1::Hello) -> Self {
        Self { hello, stream: None }
    }

    pub(super) fn board_id(&self) -> &str {
        &self.hello.board_id
    }

    pub(super) fn open(&mut self) {
        self.stream = Some(Stream::default());
    }

    /// Says whether the server had answered on the stream.
    pub(super) fn close(&mut self) -> bool {
        self.stream.take().is_some_and(|stream| stream.serial.is_some())
    }

    /// Has a press sent, if there is a stream.
    pub(super) fn send_press(&mut self, press: v1::Press) {
        if let Some(stream) = &mut self.stream {
            stream.press = Some(press);
        }
    }

    /// Whether a state is newer than all before it.
    pub(super) fn admit(&mut self, state: &v1::State) -> bool {
        let is_newer = |stream: &&mut Stream| stream.serial < Some(state.serial);
        let Some(stream) = self.stream.as_mut().filter(is_newer) else { return false };
        stream.serial = Some(state.serial);
        if state.kept_games.len() > stream.kept_games {
            let games = state.kept_games.join(", ");
            tracing::warn!("the server lacked moves from this board, and saved them as: {games}");
        }
        stream.kept_games = state.kept_games.len();
        true
    }

    /// Takes the refusal that each state repeats, and gives its signal the first time.
    pub(super) fn hear_refusal(&mut self, refusal: v1::Refusal) -> Option<Signal> {
        let stream = self.stream.as_mut().filter(|it| it.refused_sequence != refusal.sequence)?;
        stream.refused_sequence = refusal.sequence;
        tracing::warn!("the server refused an action: {}", refusal.message);
        refusal.forbidden.then_some(Signal::Mismatch)
    }

    /// What people should know beside the controller's status.
    pub(super) fn news(&self, journal: &Journal) -> News {
        News {
            asks_to_clear: journal.asks_to_clear(),
            kept_games: self.stream.as_ref().map_or(0, |stream| stream.kept_games),
            journal_failure: journal.failure().map(ToString::to_string),
        }
    }

    /// The most urgent message that is due.
    pub(super) fn poll(
        &mut self,
        now: Duration,
        controller: &Controller,
        journal: &Journal,
        telemetry: impl FnOnce() -> v1::Telemetry,
    ) -> Option<Body> {
        let news = self.news(journal);
        let (stream, newest) = (self.stream.as_mut()?, journal.newest());
        // An outbox would hide that the server has come from a backup, so its state comes first.
        if stream.greeted_at.is_none() || (stream.serial.is_none() && newest.is_some()) {
            stream.greeted_at.take_if(|at| now >= *at + OUTBOX_INTERVAL);
            let is_due = stream.greeted_at.is_none();
            stream.greeted_at.get_or_insert(now);
            return is_due.then(|| Body::Hello(self.hello.clone()));
        }
        if newest.is_some_and(|newest| renew(&mut stream.outbox, &newest, now, OUTBOX_INTERVAL)) {
            return Some(Body::Outbox(wire::outbox(journal.outbox(), journal.lines())));
        }
        if let Some(press) = stream.press.take() {
            return Some(Body::Press(press));
        }
        // Either makes it due, and both must be noted.
        if renew(&mut stream.status, controller.status(), now, STATUS_INTERVAL)
            | renew(&mut stream.news, &news, now, Duration::MAX)
        {
            return Some(Body::Status(wire::status(controller, &news)));
        }
        if stream.telemetry.as_ref().is_some_and(|sent| now < sent.at + TELEMETRY_INTERVAL) {
            return None;
        }
        let telemetry = telemetry();
        renew(&mut stream.telemetry, &telemetry, now, STATUS_INTERVAL)
            .then_some(Body::Telemetry(telemetry))
    }
}

/// Notes `value` as sent, and says so, if it is new or was last sent an `interval` ago.
fn renew<T: Clone + PartialEq>(
    sent: &mut Option<Sent<T>>,
    value: &T,
    now: Duration,
    interval: Duration,
) -> bool {
    let is_due = sent.as_ref().is_none_or(|sent| sent.value != *value || now - sent.at >= interval);
    if is_due {
        *sent = Some(Sent { value: value.clone(), at: now });
    }
    is_due
}
