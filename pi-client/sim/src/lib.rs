//! A simulated Torres board, behind the pins.
