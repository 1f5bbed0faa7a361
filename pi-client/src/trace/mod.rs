//! Traces: every input of a controller, as text. `docs/client.md` describes the format.

mod event;
mod lines;
mod player;
mod record;
mod replay;

pub(crate) use record::Recorder;
pub use replay::{Replay, ReplayEvent, ReplayState, TraceError, replay};
