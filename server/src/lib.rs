//! The server of a chessboard that moves its own pieces.
//!
//! The logic is in [`session`] and [`hub`], which do no I/O and keep their games in a [`store`].
//! They are public so that a simulation can drive them on a virtual clock. The [`cli`] drives them
//! for real, and serves gRPC and HTTP on one port.

mod access;
mod app;
pub mod cli;
mod courtesy;
mod date;
mod door;
mod driver;
mod feeds;
mod grpc;
mod http;
pub mod hub;
mod lab;
mod listener;
mod metrics;
mod pairing;
mod pgn;
mod places;
mod pool;
mod readiness;
mod refusal;
mod secret;
mod server;
pub mod session;
pub mod store;
mod study;
mod tls;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use refusal::{Code, Refusal};

/// Locks even after a panic elsewhere: no lock here guards a change that can be left half made.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
