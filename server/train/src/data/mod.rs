//! Training data: labelled positions, in shards that each depend only on their recipe.

mod generate;
mod imitation;
mod imported;
mod sample;
mod set;
mod shard;
mod teacher;

pub(crate) use generate::{Generate, MAX_POSITIONS};
pub(crate) use sample::Sample;
pub(crate) use set::DataSet;
pub(crate) use shard::Method;
