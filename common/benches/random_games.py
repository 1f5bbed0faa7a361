"""Runs one script on torres_chess and on python-chess, and compares their speed."""

import random
import time
from types import ModuleType

import chess
import torres_chess

ROUNDS = 5


def plies_per_second(library: ModuleType, games: int) -> float:
    rng = random.Random(1)
    plies = 0
    start = time.process_time()
    for _ in range(games):
        board = library.Board()
        while (moves := list(board.legal_moves)) and board.halfmove_clock < 100:
            board.push(rng.choice(moves))
        plies += board.ply()
    return plies / (time.process_time() - start)


def main() -> None:
    # Each round takes both about as long, so that a busy machine slows both alike.
    rounds = [
        (plies_per_second(torres_chess, 500), plies_per_second(chess, 20)) for _ in range(ROUNDS)
    ]
    ours, theirs = map(max, zip(*rounds, strict=True))
    print(f"torres_chess {ours:10,.0f} plies a second")
    print(f"python-chess {theirs:10,.0f} plies a second")
    print(f"ratio        {ours / theirs:10.1f}")


if __name__ == "__main__":
    main()
