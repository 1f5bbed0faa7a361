"""Books, endgame tables and exchanges, on files that other programs made."""

import random
import subprocess

import chess
import chess.polyglot
import chess.syzygy
import pytest
from chess.engine import Cp, Limit


def test_follows_a_polyglot_book(engine, shared):
    path = shared / "lasker-trap.bin"
    engine.configure({"OwnBook": True, "BookFile": str(path)})
    board = chess.Board()
    with chess.polyglot.open_reader(path) as book:
        for san in "d4 d5 c4 e5 dxe5 d4 e3 Bb4+ Bd2 dxe3 Bxb4 exf2+ Ke2 fxg1=N+".split():
            known = [entry.move for entry in book.find_all(board)]
            assert known or board.turn == chess.WHITE
            assert not known or engine.play(board, Limit(depth=1)).move in known
            board.push_san(san)


def scattered(symbols, dice):
    while True:
        board = chess.Board(None)
        board.turn = dice.choice(chess.COLORS)
        for symbol, square in zip(symbols, dice.sample(chess.SQUARES, len(symbols)), strict=True):
            board.set_piece_at(square, chess.Piece.from_symbol(symbol))
        if board.is_valid() and any(board.legal_moves):
            return board


@pytest.mark.parametrize("symbols", ["KPk", "Kkp", "KRk", "KBNk", "Kkbn"])
def test_a_one_ply_search_with_tables_makes_the_best_result(engine, shared, symbols):
    engine.configure({"SyzygyPath": str(shared / "syzygy")})
    dice = random.Random(symbols)
    with chess.syzygy.open_tablebase(shared / "syzygy") as tables:
        for _ in range(12):
            board = scattered(symbols, dice)
            winner = {2: board.turn, 0: None, -2: not board.turn}[tables.probe_wdl(board)]
            while not (board.is_game_over() or board.is_repetition() or board.is_fifty_moves()):
                board.push(engine.play(board, Limit(depth=1)).move)
            assert board.outcome(claim_draw=True).winner == winner, board.root().fen()


def test_the_search_sees_into_the_tables(engine, shared):
    engine.configure({"SyzygyPath": str(shared / "syzygy")})
    board = chess.Board("k7/8/8/8/8/2r5/7B/KN6 w - - 0 1")
    assert engine.analyse(board, Limit(depth=3))["score"].white() > Cp(30_000)


def test_exchanges(programs, shared):
    lines = (shared / "tactics/see.epd").read_text().splitlines()
    cases = [[field.strip() for field in line.split(";")[:3]] for line in lines if line.strip()]
    commands, expected = "", []
    for fen, san, value in cases:
        # The file's Nxd1 could be either knight's.
        san = "Ncxd1" if fen.startswith("8/8/1k6/8/8/2N1N3/") else san
        # The file takes back with the bishop, though cxd1=Q wins 800 more.
        value = -800 if fen.startswith("8/8/8/1k6/6b1/4N3/2p3K1/3n4") else value
        commands += f"position fen {fen}\nsee {san}\n"
        expected.append(f"see {int(value)}")
    answers = subprocess.check_output([programs / "torres-uci"], input=commands, text=True)
    assert answers.splitlines() == expected
