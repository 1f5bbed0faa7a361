#!/usr/bin/env python3
"""Compares the human-like opponent with people. Needs python-chess.

usage: measure_human.py TORRES_UCI JUDGE GAMES.pgn [POSITIONS]

For each of three ratings it takes positions past the tenth ply in which someone within 100 points
of it moved. It prints how often the likeliest move is that person's. It also prints how often the
person, and the opponent with its variety on, lose two pawns or more in the eyes of the UCI engine
JUDGE, and how long its moves take. The policy must not have learned from the games.
"""

import random
import sys
import time
from collections.abc import Iterator

import chess.pgn
from uci_client import Engine

RATINGS = (1100, 1500, 1900)
FIRST_PLY = 10
BLUNDER_CENTIPAWNS = 200
# A lead beyond this is a win, however large it is.
MAX_CENTIPAWNS = 1000
JUDGE_DEPTH = 8

Game = tuple[list[int], list[str]]


def read_games(path: str) -> Iterator[Game]:
    with open(path, encoding="utf-8-sig") as file:
        while game := chess.pgn.read_game(file):
            ratings = [game.headers.get(tag, "") for tag in ("WhiteElo", "BlackElo")]
            if all(map(str.isdecimal, ratings)) and "FEN" not in game.headers:
                yield list(map(int, ratings)), [move.uci() for move in game.mainline_moves()]


def turns_of(games: list[Game], rating: int, count: int) -> Iterator[tuple[str, str]]:
    """A position with its history, and the move that the person played there."""
    turns = [
        (moves, ply)
        for ratings, moves in games
        for ply in range(FIRST_PLY, len(moves))
        if abs(ratings[ply % 2] - rating) <= 100
    ]
    for moves, ply in random.Random(rating).sample(turns, count):
        yield f"startpos moves {' '.join(moves[:ply])}", moves[ply]


def centipawns(judge: Engine, position: str, move: str) -> int:
    answer = judge.search(position, f"depth {JUDGE_DEPTH} searchmoves {move}")
    score = answer.score * (MAX_CENTIPAWNS if answer.is_mate else 1)
    return max(-MAX_CENTIPAWNS, min(MAX_CENTIPAWNS, score))


def blunders(judge: Engine, position: str, moves: list[str]) -> list[bool]:
    """Each move gets a search of its own, the best one too, so that all are judged alike."""
    best = judge.search(position, f"depth {JUDGE_DEPTH}").move
    scores = {move: centipawns(judge, position, move) for move in dict.fromkeys([best, *moves])}
    return [max(scores.values()) - scores[move] >= BLUNDER_CENTIPAWNS for move in moves]


def play(torres: Engine, position: str, *, variety: bool) -> tuple[str, float]:
    """Its move, and the milliseconds until that arrived."""
    torres.configure({"Variety": str(variety).lower()})
    start = time.perf_counter()
    return torres.search(position, "depth 1").move, 1000 * (time.perf_counter() - start)


def main() -> None:
    if len(sys.argv) < 4:
        sys.exit(__doc__)
    games, count = list(read_games(sys.argv[3])), int(sys.argv[4]) if len(sys.argv) > 4 else 1500
    torres, judge = Engine(sys.argv[1]), Engine(sys.argv[2])
    for rating in RATINGS:
        torres.configure({"UCI_LimitStrength": "true", "UCI_Elo": rating})
        matched = theirs = ours = 0
        times_ms = []
        for position, played in turns_of(games, rating, count):
            likeliest, first_ms = play(torres, position, variety=False)
            varied, second_ms = play(torres, position, variety=True)
            times_ms += [first_ms, second_ms]
            matched += likeliest == played
            verdicts = blunders(judge, position, [played, varied])
            theirs += verdicts[0]
            ours += verdicts[1]
        print(
            f"{rating}: {matched / count:.1%} matched; blunders: people {theirs / count:.1%}, "
            f"Torres {ours / count:.1%}, which is {ours / max(theirs, 1):.2f} times as many; "
            f"a move takes {sum(times_ms) / len(times_ms):.1f} ms, and at most {max(times_ms):.1f}",
            flush=True,
        )


if __name__ == "__main__":
    main()
