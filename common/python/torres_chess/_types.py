"""The small types that the compiled module returns and raises."""

from __future__ import annotations

import enum
from dataclasses import dataclass


class InvalidMoveError(ValueError):
    """The text is not a move at all."""


class IllegalMoveError(ValueError):
    """The rules do not allow the move in this position."""


class AmbiguousMoveError(ValueError):
    """Several pieces could make the move."""


class BadGameError(ValueError):
    """One game of a PGN file cannot be read. Those after it can."""


class NoGameError(ValueError):
    """A file holds no PGN at all."""


_SYMBOLS = "pnbrqk"


@dataclass(frozen=True)
class Piece:
    """A piece type, from 1 for the pawn to 6 for the king, and a colour."""

    piece_type: int
    color: bool

    def __post_init__(self) -> None:
        if not 1 <= self.piece_type <= len(_SYMBOLS):
            raise ValueError(f"a piece type is from 1 to 6, not {self.piece_type}")

    @classmethod
    def from_symbol(cls, symbol: str) -> Piece:
        """The piece with this FEN letter."""
        if len(symbol) != 1 or symbol.lower() not in _SYMBOLS:
            raise ValueError(f"{symbol!r} is not a piece's letter")
        return cls(_SYMBOLS.index(symbol.lower()) + 1, symbol.isupper())

    def symbol(self) -> str:
        """The letter used in FEN: upper case for White."""
        letter = _SYMBOLS[self.piece_type - 1]
        return letter.upper() if self.color else letter

    def __str__(self) -> str:
        return self.symbol()


class Termination(enum.Enum):
    """Why a game ended."""

    CHECKMATE = enum.auto()
    STALEMATE = enum.auto()
    INSUFFICIENT_MATERIAL = enum.auto()
    SEVENTYFIVE_MOVES = enum.auto()
    FIVEFOLD_REPETITION = enum.auto()
    FIFTY_MOVES = enum.auto()
    THREEFOLD_REPETITION = enum.auto()


@dataclass(frozen=True)
class Outcome:
    """How a game ended. A draw has no winner."""

    termination: Termination
    winner: bool | None

    def result(self) -> str:
        """`1-0`, `0-1` or `1/2-1/2`."""
        return {True: "1-0", False: "0-1", None: "1/2-1/2"}[self.winner]
