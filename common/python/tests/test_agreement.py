"""Seeded random games, in which every answer is compared with python-chess's."""

import random

import chess
import pytest
import torres_chess

QUESTIONS = """fen epd board_fen ply is_check is_checkmate is_stalemate is_insufficient_material
    is_fifty_moves is_seventyfive_moves is_repetition is_fivefold_repetition can_claim_fifty_moves
    has_legal_en_passant is_game_over result is_valid __str__""".split()
ATTRIBUTES = """turn fullmove_number halfmove_clock occupied castling_rights ep_square
    chess960 pawns knights bishops rooks queens kings""".split()
ABOUT_A_MOVE = """san uci is_legal is_capture is_castling is_en_passant is_zeroing
    gives_check""".split()
ABOUT_A_SIDE = """king has_insufficient_material has_castling_rights has_kingside_castling_rights
    has_queenside_castling_rights""".split()


def ending(board, claim_draw):
    outcome = board.outcome(claim_draw=claim_draw)
    return outcome and (outcome.termination.name, outcome.winner, outcome.result())


def describe(board, square):
    return {
        "moves": sorted(move.uci() for move in board.legal_moves),
        "count": board.legal_moves.count(),
        "endings": [ending(board, claim_draw) for claim_draw in (False, True)],
        "pieces": {square: piece.symbol() for square, piece in board.piece_map().items()},
        "square": (
            str(board.piece_at(square)),
            board.piece_type_at(square),
            board.color_at(square),
        ),
        "attacks": (list(board.attacks(square)), list(board.attackers(board.turn, square))),
        "kind": list(board.pieces(1 + square % 6, board.turn)),
        "mirror": board.mirror().fen(),
        "checkers": list(board.checkers()),
        **{name: getattr(board, name)() for name in QUESTIONS},
        **{name: getattr(board, name) for name in ATTRIBUTES},
        **{name: getattr(board, name)(board.turn) for name in ABOUT_A_SIDE},
    }


def choose(rng, board, shuffles):
    """Favours the moves that chance seldom picks, and in some games those that repeat."""
    moves = sorted(board.legal_moves, key=chess.Move.uci)
    favoured = [move for move in moves if board.is_castling(move) or board.is_en_passant(move)]
    if shuffles and board.ply() > 30:
        last = board.move_stack[-2]
        favoured = [move for move in moves if move == chess.Move(last.to_square, last.from_square)]
    return rng.choice(favoured if favoured and rng.random() < 0.7 else moves)


@pytest.mark.parametrize("chess960", [False, True])
def test_random_games(chess960):
    endings = set()
    for seed in range(30):
        rng = random.Random(f"{seed} {chess960}")
        number = rng.randrange(960)
        ours, theirs = (
            library.Board.from_chess960_pos(number) if chess960 else library.Board()
            for library in (torres_chess, chess)
        )
        while True:
            square = rng.randrange(64)
            assert describe(ours, square) == describe(theirs, square)
            endings.update(end[0] for claim in (False, True) if (end := ending(ours, claim)))
            if theirs.is_game_over():
                break
            move = choose(rng, theirs, shuffles=seed % 3 == 0)
            our_move = ours.parse_san(theirs.san(move))
            assert our_move.uci() == move.uci()
            for name in ABOUT_A_MOVE:
                assert getattr(ours, name)(our_move) == getattr(theirs, name)(move), name
            ours.push(our_move)
            theirs.push(move)
        assert ours.root().variation_san(ours.move_stack) == theirs.root().variation_san(
            theirs.move_stack
        )
        while theirs.move_stack:
            assert (ours.pop().uci(), ours.fen()) == (theirs.pop().uci(), theirs.fen())
    assert len(endings) >= 6, "the games are too tame"


def test_every_chess960_start():
    for number in range(960):
        ours, theirs = (
            library.Board.from_chess960_pos(number) for library in (torres_chess, chess)
        )
        assert ours.fen() == theirs.fen()


def test_a_null_move():
    ours, theirs = torres_chess.Board(), chess.Board()
    for san in ["e4", "--", "e5", "d5", "--"]:
        assert ours.push_san(san).uci() == theirs.push_san(san).uci()
        assert ours.fen() == theirs.fen()


def test_constants():
    for name in filter(str.isupper, dir(torres_chess)):
        ours, theirs = getattr(torres_chess, name), getattr(chess, name)
        assert ours == theirs or list(ours) == list(theirs), name
