//! Traces: every input of a controller, as text. `docs/playing.md` describes the format.

mod event;
mod record;
mod replay;

pub(crate) use record::Recorder;
pub use replay::{Replay, ReplayEvent, ReplayState, TraceError, replay};
