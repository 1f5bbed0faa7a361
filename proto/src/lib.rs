//! The gRPC protocol between a Torres server and its boards.
//!
//! The `.proto` files in `torres/v1` are the specification. This crate is generated from them,
//! and adds the figures and the sums that they state.

pub mod pairing;

use std::time::Duration;

/// The messages, clients and servers of the package `torres.v1`.
#[allow(missing_docs, clippy::all)]
pub mod v1 {
    tonic::include_proto!("torres.v1");
}

/// The encoded descriptors of the package, for reflection.
pub const FILE_DESCRIPTOR_SET: &[u8] = tonic::include_file_descriptor_set!("descriptors");

/// The silence after which each side pings the other.
pub const KEEP_ALIVE_INTERVAL: Duration = Duration::from_secs(5);

/// How long each side waits for the answer to a ping.
pub const KEEP_ALIVE_TIMEOUT: Duration = Duration::from_secs(10);

/// The largest message that either side accepts.
pub const MAX_MESSAGE_BYTES: usize = 1 << 20;

/// The most actions in one [`v1::Outbox`].
pub const MAX_OUTBOX_ACTIONS: usize = 4096;

/// Whether `id` may be a [`v1::Hello::board_id`].
pub fn is_valid_board_id(id: &str) -> bool {
    (1..=64).contains(&id.len())
        && id.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte))
}
