"""A game and the places in its main line."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from ._rules import Board, Move, write_pgn

_ROSTER = {"Event": "?", "Site": "?", "Date": "????.??.??", "Round": "?"}
_ROSTER |= {"White": "?", "Black": "?", "Result": "*"}


class GameNode(ABC):
    """The start of a game, or the place after one of its moves."""

    __slots__ = ()
    _plies: int

    @abstractmethod
    def game(self) -> Game:
        """The game that this belongs to."""

    def board(self) -> Board:
        """A new board with the position here, and the moves that led to it."""
        board = self.game()._start.copy()
        for move in self.game()._moves[: self._plies]:
            board.push(move)
        return board

    def ply(self) -> int:
        """The same as `board().ply()`."""
        return self.game()._start.ply() + self._plies

    def turn(self) -> bool:
        """The side to move here."""
        return self.ply() % 2 == 0

    def is_end(self) -> bool:
        """Whether no move follows."""
        return self._plies == len(self.game()._moves)

    def next(self) -> ChildNode | None:
        """The move that follows, if any."""
        return None if self.is_end() else ChildNode(self.game(), self._plies + 1)

    @property
    def variations(self) -> list[ChildNode]:
        """The move that follows as a list, of one at most."""
        return [node] if (node := self.next()) else []

    def end(self) -> GameNode:
        """The place after the last move."""
        return self.game()._node(len(self.game()._moves))

    def mainline(self) -> list[ChildNode]:
        """The moves that follow, each with its comment, clock and position."""
        game = self.game()
        return [ChildNode(game, index + 1) for index in range(self._plies, len(game._moves))]

    def mainline_moves(self) -> list[Move]:
        """The moves that follow. They print in SAN."""
        return _Line(self.board(), self.game()._moves[self._plies :])

    def add_variation(self, move: Move, *, comment: str = "") -> ChildNode:
        """Adds a legal move to the end of the game."""
        if not self.is_end():
            raise ValueError("a game has its main line only: add the move to its end()")
        self.game()._moves.append(self.board().parse_uci(move.uci()))
        node = ChildNode(self.game(), self._plies + 1)
        node.comment = comment
        return node

    add_main_variation = add_variation


class Game(GameNode):
    """A game's tags and main line. `str(game)` is its PGN."""

    __slots__ = ("_moves", "_notes", "_start", "headers")
    _plies = 0

    def __init__(self, headers: Mapping[str, str] | None = None) -> None:
        self.headers = {**_ROSTER, **(headers or {})}
        self._start = Board()
        self._moves: list[Move] = []
        self._notes: dict[int, tuple[str, float | None]] = {}

    @classmethod
    def from_board(cls, board: Board) -> Game:
        """The game that led to a board's position."""
        game = cls({"Result": board.result()})
        game.setup(board.root())
        game._moves = board.move_stack
        return game

    def setup(self, board: Board | str) -> None:
        """Sets the start, from a board or a FEN, and the tags that tell of it."""
        if self._moves:
            raise ValueError("the start cannot change once the game has moves")
        self._start = start = Board(board) if isinstance(board, str) else board.copy(stack=False)
        for name in ("Variant", "SetUp", "FEN"):
            self.headers.pop(name, None)
        if start.chess960:
            self.headers["Variant"] = "Chess960"
        if start.chess960 or start != Board():
            self.headers |= {"SetUp": "1", "FEN": start.fen()}

    def game(self) -> Game:
        return self

    @property
    def parent(self) -> None:
        """Nothing comes before the start."""

    @property
    def errors(self) -> list[Exception]:
        """Always empty, since a bad game raises."""
        return []

    def __str__(self) -> str:
        return write_pgn(self.headers, self.end().board(), self._notes).rstrip()

    def __repr__(self) -> str:
        return f"<Game {self.headers.get('White')!r} vs. {self.headers.get('Black')!r}>"

    def _node(self, plies: int) -> GameNode:
        return ChildNode(self, plies) if plies else self


@dataclass(slots=True, unsafe_hash=True)
class ChildNode(GameNode):
    """One move of a game's main line."""

    _game: Game
    _plies: int

    def game(self) -> Game:
        return self._game

    @property
    def parent(self) -> GameNode:
        """The place before the move."""
        return self._game._node(self._plies - 1)

    @property
    def move(self) -> Move:
        """The move."""
        return self._game._moves[self._plies - 1]

    @property
    def comment(self) -> str:
        """The comment after the move, without its clock."""
        return self._note()[0]

    @comment.setter
    def comment(self, comment: str) -> None:
        self._game._notes[self._plies - 1] = (comment, self.clock())

    def clock(self) -> float | None:
        """The seconds that the mover had left, if the game says."""
        return self._note()[1]

    def san(self) -> str:
        """The move in SAN."""
        return self.parent.board().san(self.move)

    def uci(self) -> str:
        """The move in UCI."""
        return self.move.uci()

    def _note(self) -> tuple[str, float | None]:
        return self._game._notes.get(self._plies - 1, ("", None))


class _Line(list[Move]):
    def __init__(self, start: Board, moves: Iterable[Move]) -> None:
        super().__init__(moves)
        self._start = start

    def __str__(self) -> str:
        return self._start.variation_san(self).replace("...", "... ")
