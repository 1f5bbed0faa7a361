//! The logic of a Torres board, free of I/O.
