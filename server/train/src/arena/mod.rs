//! Measuring UCI engines: matches, and suites of test positions.

mod contest;
mod entrant;
mod epd;
mod pace;
mod player;
mod process;
mod referee;
mod scoresheet;
mod solve;
mod statistics;

pub(crate) use contest::Match;
pub(crate) use solve::Solve;
