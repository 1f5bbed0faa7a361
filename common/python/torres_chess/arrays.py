"""Batches of positions as NumPy arrays, for training nets.

With `relative`, a position is shown as the side to move sees it: its pieces come first, and for
Black the ranks are mirrored. Use the same setting for planes, masks and indices.
"""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from . import _rules
from ._rules import Board
from ._rules import move_at as move_at
from ._rules import move_index as move_index

PLANES = 17
MOVES = 73 * 64


def planes(boards: Iterable[Board | str], *, relative: bool = False) -> NDArray[np.uint8]:
    """Boards or FENs as an array indexed by position, plane, rank and file.

    Planes 0 to 5 are White's pawns, knights, bishops, rooks, queens and king, and 6 to 11 Black's.
    12 marks the rooks that may castle and 13 the en passant square. The rest are filled with one
    number: 14 with 1 if White is to move, 15 with the halfmove clock, and 16 with how often the
    position has occurred before.
    """
    data = _rules.planes(_batch(boards), relative)
    return np.frombuffer(data, np.uint8).reshape(-1, PLANES, 8, 8)


def legal_masks(boards: Iterable[Board | str], *, relative: bool = False) -> NDArray[np.bool_]:
    """A row for each board or FEN, true at the `move_index` of each legal move."""
    data = _rules.legal_masks(_batch(boards), relative)
    return np.frombuffer(data, np.bool_).reshape(-1, MOVES)


def _batch(boards: Iterable[Board | str]) -> tuple[Board | str, ...]:
    if isinstance(boards, Board | str):
        raise TypeError("expected a batch of positions: put a single one in a list")
    return tuple(boards)
