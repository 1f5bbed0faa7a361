//! Game trees, and the ways to search them.

mod minimax;
pub(crate) mod monte_carlo;
mod solve;
mod trace;
mod tree;
mod typed;

pub(crate) use self::minimax::{Node, Watcher, search};
pub use self::{
    minimax::Method,
    solve::{Solution, count_lines, solve},
    trace::{Event, Step},
    tree::{Tree, TreeNode},
};
