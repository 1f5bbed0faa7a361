//! Reads what people meant from what the sensors saw: scans go in, and players' actions come out.
//!
//! There is one principle. Each thing that a player may do, an `Intent`, is a `Change` of a few
//! squares. It was seen if its squares went through that change, whatever the others did
//! meanwhile. A `Hypothesis` is a run of intents that were seen, and it explains the table if it
//! ends in the occupancy that the sensors show now. Sliding, hesitating, adjusting and knocking
//! over need no rule of their own: they leave nothing that a hypothesis has to explain.
//!
//! `matcher` finds the hypotheses, `conclusion` decides when one is believed, and the [`Reader`]
//! acts on it: the `Scoresheet` changes the game, and the `Turn` times what may still be corrected.
//! Beside the moves, `Kings` follows a resignation or an offer of a draw, and `Presses` chooses the
//! piece in a promotion. The reader needs no robot.

mod belief;
mod centre;
mod change;
mod conclusion;
mod debounce;
mod doubts;
mod entry;
mod evidence;
mod exchange;
mod guidance;
mod hypothesis;
mod intent;
mod kings;
mod matcher;
pub(crate) mod off_centre;
mod presses;
mod question;
mod relay;
mod scoresheet;
mod state_machine;
mod tidying;
mod timer;
mod turn;
mod view;

pub(crate) use belief::Belief;
pub use guidance::{Fix, Guidance};
pub(crate) use question::{Choice, Press};
pub use state_machine::{Event, Reader};
pub(crate) use tidying::START;
pub(crate) use timer::Timer;
pub(crate) use view::{RobotWork, View};
