"""`torres explain` against the same terms, written on python-chess."""

import json
import random
import subprocess

import chess


def moves_of(board, color):
    board = board.copy(stack=False)
    if board.turn != color:
        board.push(chess.Move.null())
    return [move for move in board.legal_moves if move.to_square != board.king(not color)]


def values(board, color):
    def own(square):
        return square if color else chess.square_mirror(square)

    def obstacle(square):
        if board.piece_at(square) is None or not board.has_kingside_castling_rights(color):
            return 0
        movers = {move.from_square for move in moves_of(board, board.color_at(square))}
        return -1 if square in movers else -2

    moves = moves_of(board, color)
    worth = zip(chess.PIECE_TYPES, [100, 300, 300, 500, 900, 0], strict=True)
    centre = {chess.D5: 3, chess.E5: 3, chess.D4: 1, chess.E4: 1}
    pawns, bishops = board.pieces(chess.PAWN, color), board.pieces(chess.BISHOP, color)
    blocking = [own(square + 8) for square in (chess.D2, chess.E2) if own(square) in pawns]
    return {
        "material": sum(len(board.pieces(role, color)) * value for role, value in worth),
        "mobility": len(moves),
        "centre": sum(n for square, n in centre.items() if board.attackers(color, own(square))),
        "castling": obstacle(own(chess.F1)) + obstacle(own(chess.G1)),
        "bishops": -4 * sum(m.from_square in bishops and m.to_square in blocking for m in moves),
    }


def test_every_term_through_random_games(programs):
    dice = random.Random(1)
    for _ in range(4):
        board = chess.Board()
        while not board.is_game_over() and board.ply() < 50:
            command = [programs / "torres", "explain", "--json", "--fen", board.fen()]
            verdicts = json.loads(subprocess.check_output(command))
            assert len(verdicts) == board.legal_moves.count()
            assert verdicts == sorted(verdicts, key=lambda it: (-it["mate"], -it["score"]))
            for verdict in verdicts:
                board.push_san(verdict["move"])
                ours, theirs = values(board, not board.turn), values(board, board.turn)
                assert verdict["terms"] == {term: ours[term] - theirs[term] for term in ours}
                assert verdict["score"] == sum(verdict["terms"].values())
                board.pop()
            board.push(dice.choice(list(board.legal_moves)))
