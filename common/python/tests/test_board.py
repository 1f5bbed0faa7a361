import copy
import itertools
import pickle
import signal

import pytest
import torres_chess as chess
from torres_chess import arrays


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda b: b.set_fen("8/8/8/8/8/8/8/8 w - -"), ValueError, "needs exactly one king"),
        (lambda b: b.set_fen("4k3/8/8/8/8/8/8/6KR w K -"), ValueError, "only in Chess960"),
        (lambda b: b.push(chess.Move(chess.E2, chess.E5)), chess.IllegalMoveError, "go to e5"),
        (lambda b: b.push_san("Nd2"), chess.AmbiguousMoveError, "b1 or f3"),
        (lambda b: b.push_san("castle"), chess.InvalidMoveError, "not a move"),
        (lambda b: b.push_uci("e7e5"), chess.IllegalMoveError, "white's turn"),
        (lambda b: b.piece_at(64), ValueError, "from 0 to 63"),
        (lambda b: b.king(-1), ValueError, "WHITE or BLACK"),
        (lambda b: b.perft(10**6), ValueError, "from 0 to 32"),
        (lambda b: b.from_chess960_pos(-1), ValueError, "from 0 to 959"),
        (lambda b: b.pop(), IndexError, "no move"),
    ],
)
def test_bad_input_names_its_cause_and_changes_nothing(call, error, cause):
    fen = "4k3/4p3/8/8/8/5N2/4P3/1N2K3 w - - 0 1"
    board = chess.Board(fen)
    with pytest.raises(error, match=cause):
        call(board)
    assert (board.fen(), board.move_stack) == (fen, [])


def test_no_argument_causes_a_panic():
    """A panic would arrive as a BaseException, which is not caught here."""
    board = chess.Board()
    odd = [None, True, -1, 7, 64, 2**70, 1e308, "", "\ud800", "e4" * 999, b"e4", [None], board]
    odd += [chess.Move.null(), chess.Move(0, 63, chess.KING), (board.fen(), True, [board])]
    owners = [board, board.legal_moves, chess.Move.null()]
    calls = [getattr(owner, name) for owner in owners for name in dir(owner) if name != "perft"]
    calls += [arrays.planes, arrays.legal_masks, arrays.move_at, arrays.move_index]
    for call, count in itertools.product(filter(callable, calls), range(3)):
        for arguments in itertools.product(odd, repeat=count):
            try:
                call(*arguments)
            except (
                TypeError,
                ValueError,
                LookupError,
                AttributeError,
                OverflowError,
                RuntimeError,
            ):
                pass
    assert board.perft(1) == len(list(board.legal_moves))


def test_legal_moves_are_a_live_view_that_may_be_played_while_iterating():
    board = chess.Board()
    view = board.legal_moves
    replies = 0
    for move in view:
        board.push(move)
        replies += len(view)
        assert move not in view and "e2e4" not in view
        board.pop()
    assert replies == board.perft(2) == 400


@pytest.mark.parametrize(
    "duplicate",
    [chess.Board.copy, copy.copy, copy.deepcopy, lambda b: pickle.loads(pickle.dumps(b))],
)
def test_a_copy_keeps_the_moves_and_shares_nothing(duplicate):
    board = chess.Board("4k3/8/8/8/8/8/8/5KR1 w G - 0 1", chess960=True)
    board.push_san("O-O")
    other = duplicate(board)
    assert other == board and other.chess960
    assert other.pop() == board.peek() == chess.Move.from_uci("f1g1")
    assert other != board


def test_perft():
    assert chess.Board().perft(6) == 119_060_324


def test_perft_can_be_interrupted():
    previous = signal.signal(signal.SIGALRM, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        signal.setitimer(signal.ITIMER_REAL, 0.05)
        chess.Board().perft(32)
    signal.signal(signal.SIGALRM, previous)
