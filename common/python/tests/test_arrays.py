import random

import chess as python_chess
import numpy as np
import pytest
import torres_chess as chess
from torres_chess import arrays


def random_boards():
    rng = random.Random(1)
    for board in [chess.Board(), *map(chess.Board.from_chess960_pos, range(0, 960, 120))]:
        while not board.is_game_over():
            yield board.copy()
            moves = list(board.legal_moves)
            board.push(rng.choice([move for move in moves if board.is_castling(move)] or moves))


BOARDS = list(random_boards())


def test_planes_hold_the_pieces():
    for board, planes in zip(BOARDS, arrays.planes(BOARDS), strict=True):
        expected = np.zeros((12, 8, 8), np.uint8)
        for square, piece in board.piece_map().items():
            expected[piece.piece_type - 1 + 6 * (not piece.color), square // 8, square % 8] = 1
        assert np.array_equal(planes[:12], expected)


def test_planes_hold_the_rest():
    board = chess.Board("r3k3/3p4/8/4P3/8/8/8/4K3 b q - 0 1")
    board.push_san("d5")
    repeated = chess.Board()
    for san in ["Nf3", "Nf6", "Ng1", "Ng8", "Nf3"]:
        repeated.push_san(san)
    first, second = arrays.planes([board, repeated])
    assert np.argwhere(first[12:14]).tolist() == [[0, 7, 0], [1, 5, 3]]
    assert (first[14:, 3, 3].tolist(), second[14:, 3, 3].tolist()) == ([1, 0, 0], [0, 5, 1])


@pytest.mark.parametrize("relative", [False, True])
def test_masks_mark_each_legal_move_once(relative):
    for board, mask in zip(BOARDS, arrays.legal_masks(BOARDS, relative=relative), strict=True):
        indices = {arrays.move_index(board, m, relative=relative): m for m in board.legal_moves}
        assert sorted(indices) == np.flatnonzero(mask).tolist()
        assert len(indices) == len(board.legal_moves)
        assert all(arrays.move_at(board, i, relative=relative) == m for i, m in indices.items())


def test_the_documented_indices():
    board = chess.Board("r3k3/1P6/8/8/8/8/8/4K1NR w - - 0 1")
    for uci, kind in {
        "h1h4": 2,
        "e1d1": 42,
        "g1f3": 63,
        "b7a8q": 49,
        "b7a8n": 64,
        "b7b8r": 71,
    }.items():
        move = chess.Move.from_uci(uci)
        assert arrays.move_index(board, move) == 64 * kind + move.from_square


def test_relative_arrays_are_the_same_for_a_mirrored_position():
    fens = [board.fen() for board in BOARDS if not board.chess960]
    mirrored = [python_chess.Board(fen).mirror().fen() for fen in fens]
    masks, planes = (
        [encode(batch, relative=True) for batch in (fens, mirrored)]
        for encode in (arrays.legal_masks, arrays.planes)
    )
    assert np.array_equal(*masks)
    assert np.array_equal(planes[0][:, :14], planes[1][:, :14])


def test_empty_and_bad_batches():
    assert arrays.planes([]).shape == (0, 17, 8, 8)
    assert arrays.legal_masks([]).shape == (0, 4672)
    with pytest.raises(ValueError, match="item 1: bad FEN"):
        arrays.planes([chess.STARTING_FEN, "nonsense"])
    with pytest.raises(TypeError, match="in a list"):
        arrays.planes(chess.STARTING_FEN)
