"""Scripts as they are written for python-chess give the same on both libraries."""

import io
import pickle
from concurrent.futures import ThreadPoolExecutor

import chess.pgn
import pytest
import torres_chess

GAME = '[White "Ana"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bc4 Nf6 4. O-O 1-0'


def keep_the_last_moves(chess):
    board = chess.pgn.read_game(io.StringIO(GAME)).end().board()
    copies = [board.copy(stack=stack) for stack in (False, True, 0, 1, 3, 99)]
    return [(copy.root().fen(), len(copy.move_stack)) for copy in copies]


def index_by_colour(chess):
    board = chess.Board()
    return [
        (board.king(color), list(board.pieces(chess.ROOK, color)), board.occupied_co[color])
        for color in range(2)
    ]


def leave_fields_out_of_a_fen(chess):
    fields = "4k3/8/8/8/8/8/8/4K2R b K - 3 9".split()
    return [chess.Board(" ".join(fields[:count])).fen() for count in range(1, 7)]


def find_a_dragged_move(chess):
    board = chess.Board("8/P5k1/8/8/8/8/8/4K2R w K - 0 1")
    drags = [(chess.A7, chess.A8), (chess.A7, chess.A8, chess.ROOK), (chess.E1, chess.H1)]
    return [board.copy().san_and_push(board.find_move(*drag)) for drag in drags]


def list_the_moves(chess):
    return sorted(move.uci() for move in chess.Board().generate_legal_moves())


def name_the_pieces(chess):
    return [(chess.piece_name(kind), chess.piece_symbol(kind)) for kind in chess.PIECE_TYPES]


def walk_a_game(chess):
    node, seen = chess.pgn.read_game(io.StringIO(GAME)), []
    while node.variations:
        seen.append(str(node.mainline_moves()))
        node = node.next()
        seen.append((node.san(), node.uci(), node.ply(), node.turn(), node.is_end()))
    while node.parent:
        node = node.parent
        seen.append(node.board().fen())
    return seen, node.errors, chess.pgn.read_headers(io.StringIO(GAME))["White"]


def write_a_game(chess):
    node = game = chess.pgn.Game()
    game.setup("4k3/8/8/8/8/8/8/4K2R b K - 0 9")
    for uci in ["e8d8", "e1g1"]:
        node = node.add_variation(chess.Move.from_uci(uci), comment="Forced")
    return sorted(str(game).splitlines()), dict(game.headers)


def pickle_a_game(chess):
    game = chess.pgn.read_game(io.StringIO(GAME))
    return str(pickle.loads(pickle.dumps(game)))


def read_in_threads(chess):
    with ThreadPoolExecutor(4) as pool:
        games = pool.map(chess.pgn.read_game, [io.StringIO(GAME) for _ in range(40)])
        return [game.end().board().fen() for game in games]


@pytest.mark.parametrize(
    "script",
    [
        keep_the_last_moves,
        index_by_colour,
        leave_fields_out_of_a_fen,
        find_a_dragged_move,
        list_the_moves,
        name_the_pieces,
        walk_a_game,
        write_a_game,
        pickle_a_game,
        read_in_threads,
    ],
)
def test_same_answer(script):
    assert script(torres_chess) == script(chess)
