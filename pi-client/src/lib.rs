//! The client that runs in a Torres board.
