"""What lichess-bot and other programs built on python-chess ask of an engine."""

import chess
import chess.engine


def test_takes_the_usual_options_of_lichess_bot(engine, tmp_path):
    engine.configure(
        {
            "Move Overhead": 100,
            "Threads": 2,
            "Hash": 32,
            "SyzygyPath": str(tmp_path),
            "UCI_ShowWDL": True,
        }
    )
    board = chess.Board("rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b KQkq - 0 1")
    wdl = engine.analyse(board, chess.engine.Limit(depth=6))["wdl"].white()
    assert wdl.total() == 1000
    assert wdl.wins > 900


def test_ponders_through_hits_and_misses(engine):
    board, limit = chess.Board(), chess.engine.Limit(white_clock=600, black_clock=600, depth=8)
    for is_hit in (True, False, True, True, False):
        result = engine.play(board, limit, ponder=True)
        board.push(result.move)
        replies = (move for move in board.legal_moves if (move == result.ponder) == is_hit)
        board.push(next(replies, next(iter(board.legal_moves))))
    assert board.ply() == 10
