//! The four games. To add one, implement [`Game`](crate::Game) and
//! [`Roster`](crate::players::Roster), and give it a [`GameName`].

mod chess;
mod hexapawn;
mod name;
mod reversi;
mod tictactoe;

pub(crate) use self::name::with_game;
pub use self::{
    chess::Chess,
    hexapawn::{Hexapawn, PawnMove},
    name::GameName,
    reversi::{Bits, Discs, Grid, Reversi, ReversiSize},
    tictactoe::TicTacToe,
};
use crate::{Cell, Side};

/// The cells of a bitboard with `WIDTH` bits a rank.
struct BitCells<const WIDTH: u8>(u64);

impl<const WIDTH: u8> Iterator for BitCells<WIDTH> {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        let index = self.0.trailing_zeros() as u8;
        self.0 &= self.0.checked_sub(1)?;
        Some(Cell { file: index % WIDTH, rank: index / WIDTH })
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = self.0.count_ones() as usize;
        (count, Some(count))
    }
}

impl<const WIDTH: u8> ExactSizeIterator for BitCells<WIDTH> {}

/// The side whose bitboard has a bit set.
fn owner(bitboards: [u64; 2], bit: usize) -> Option<Side> {
    [Side::First, Side::Second].into_iter().find(|side| bitboards[side.index()] >> bit & 1 == 1)
}
