//! The server of a chessboard that moves its own pieces.
