//! Training data: labelled positions, in shards that each depend only on their recipe.

mod generate;
mod imported;
mod sample;
mod set;
mod shard;
mod teacher;

pub(crate) use generate::Generate;
pub(crate) use sample::Sample;
pub(crate) use set::DataSet;
pub(crate) use shard::Method;
