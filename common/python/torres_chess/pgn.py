"""Reading and writing games: their tags, main lines, comments and clocks."""

from __future__ import annotations

import os
import weakref
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import IO, Any

from ._rules import Board, Move, PgnReader, write_pgn

_CHUNK_SIZE = 1 << 16
_ROSTER = {"Event": "?", "Site": "?", "Date": "????.??.??", "Round": "?"}
_ROSTER |= {"White": "?", "Black": "?", "Result": "*"}


@dataclass(eq=False)
class Game:
    """A game's tags and main line. `str(game)` is its PGN."""

    headers: dict[str, str] = field(default_factory=dict)
    _start: Board = field(default_factory=Board, repr=False)
    _moves: list[Move] = field(default_factory=list, repr=False)
    _notes: dict[int, tuple[str, float | None]] = field(default_factory=dict, repr=False)

    def __post_init__(self) -> None:
        self.headers = _ROSTER | self.headers

    @classmethod
    def from_board(cls, board: Board) -> Game:
        """The game that led to a board's position."""
        return cls({"Result": board.result()}, board.root(), board.move_stack)

    def board(self) -> Board:
        """A new board with the position before the first move."""
        return self._start.copy()

    def mainline_moves(self) -> list[Move]:
        """The moves."""
        return list(self._moves)

    def mainline(self) -> list[ChildNode]:
        """The moves, each with its comment, clock and position."""
        return [ChildNode(self, index) for index in range(len(self._moves))]

    def end(self) -> Game | ChildNode:
        """The last move, or the game itself if it has none. Either has a `board()`."""
        return ChildNode(self, len(self._moves) - 1) if self._moves else self

    def __str__(self) -> str:
        return write_pgn(self.headers, self.end().board(), self._notes).rstrip()

    def _board_after(self, plies: int) -> Board:
        board = self.board()
        for move in self._moves[:plies]:
            board.push(move)
        return board


@dataclass(frozen=True)
class ChildNode:
    """One move of a game's main line."""

    _game: Game
    _index: int

    @property
    def move(self) -> Move:
        """The move."""
        return self._game._moves[self._index]

    @property
    def comment(self) -> str:
        """The comment after the move, without its clock."""
        return self._game._notes.get(self._index, ("", None))[0]

    def clock(self) -> float | None:
        """The seconds that the mover had left, if the game says."""
        return self._game._notes.get(self._index, ("", None))[1]

    def san(self) -> str:
        """The move in SAN."""
        return self._game._board_after(self._index).san(self.move)

    def board(self) -> Board:
        """A new board with the position after the move."""
        return self._game._board_after(self._index + 1)


def read_games(
    source: str | os.PathLike[str] | IO[Any],
    on_error: Callable[[ValueError], object] | None = None,
) -> Iterator[Game]:
    """The games of a path or an open file. A path or a binary file may be in any usual encoding.

    A bad game raises a `ValueError` with its line and cause. With `on_error`, that is called
    instead and reading goes on.
    """
    if isinstance(source, str | os.PathLike):
        with open(source, "rb") as file:
            yield from read_games(file, on_error)
        return
    reader = PgnReader(lambda: _as_bytes(source.read(_CHUNK_SIZE)))
    while True:
        try:
            parts = reader.read()
        except EOFError as error:
            raise ValueError(str(error)) from None
        except ValueError as error:
            if on_error is None or isinstance(error, UnicodeError):
                raise
            on_error(error)
            continue
        if parts is None:
            return
        yield Game(*parts)


# A game without a result ends only where the next begins, so a reader may hold a line in hand.
# Each is kept with the place where it left its file, to notice a `seek`.
_readers: weakref.WeakKeyDictionary[IO[Any], tuple[PgnReader, int | None]]
_readers = weakref.WeakKeyDictionary()


def read_game(handle: IO[Any]) -> Game | None:
    """The next game of an open file, or `None` at its end.

    A bad game raises a `ValueError` with its line and cause, and the next call reads on.
    """
    reader, place = _readers.get(handle, (None, None))
    if reader is None or place != _place(handle):
        file = weakref.proxy(handle)
        reader = PgnReader(lambda: _as_bytes(file.readline(_CHUNK_SIZE)))
    try:
        parts = reader.read()
    except EOFError:
        parts = None
    finally:
        _readers[handle] = (reader, _place(handle))
    if parts is None:
        del _readers[handle]
        return None
    return Game(*parts)


def _place(handle: IO[Any]) -> int | None:
    try:
        return handle.tell()
    except OSError:
        return None


def _as_bytes(chunk: str | bytes) -> bytes:
    return chunk.encode(errors="surrogateescape") if isinstance(chunk, str) else chunk
