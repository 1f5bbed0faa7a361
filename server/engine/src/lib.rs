//! The chess engine of Torres.
