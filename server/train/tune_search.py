#!/usr/bin/env python3
"""Finds which way each of the search's parameters should move.

Each trial sets every parameter a step up or down at random, and has the engine choose a move in
some positions of one game. A judge, which searches far longer, says what each move is worth. A
regression then gives every parameter's effect from all the trials at once. A trial tells more
than a game does, because each of its moves is judged, not just the result.
"""

import argparse
import json
import math
import random
import re
import zlib
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from pathlib import Path

import chess.pgn
import numpy as np
from uci_client import Engine

OPTION = re.compile(r"option name tune_(\w+) type spin default (\S+) min \S+ max (\S+)")
POSITIONS_PER_TRIAL = 12
# The nodes vary too, by this factor either way, which gives the effects their unit.
NODES = "nodes"
NODES_FACTOR = 1.25
# The lead in the judge's centipawns that wins 73% of the points.
CENTIPAWN_SCALE = 130
# One blunder should not outweigh a thousand close choices.
MAX_POINTS_FROM_MEDIAN = 0.15


@dataclass
class Trial:
    stretch: int
    # For each parameter and for the nodes: 1 for a step up, -1 for one down.
    signs: dict[str, int]
    moves: list[str]


def stretches(path: Path) -> Iterator[list[str]]:
    """Runs of one side's positions in a game, so that the engine's memory is warm, as in play."""
    with path.open() as file:
        while game := chess.pgn.read_game(file):
            board, positions = game.board(), []
            for move in game.mainline_moves():
                positions.append(f"fen {board.fen()}")
                board.push(move)
            plies = 2 * POSITIONS_PER_TRIAL
            # The last moves of a game seldom matter, and nor do those of a long draw.
            for start in range(0, min(len(positions) - plies - 10, 100), plies + 1):
                yield positions[start : start + plies : 2]


def run_trial(
    engine: Engine, positions: list[str], values: dict[str, int], nodes: float
) -> list[str]:
    engine.configure({f"tune_{name}": value for name, value in values.items()})
    engine.new_game()
    return [engine.search(position, f"nodes {round(nodes)}").move for position in positions]


def expected_points(judge: Engine, position: str, move: str, depth: int) -> float:
    answer = judge.search(position, f"depth {depth} searchmoves {move}")
    if answer.is_mate:
        return float(answer.score > 0)
    return 1 / (1 + math.exp(-answer.score / CENTIPAWN_SCALE))


def judge_trials(
    trials: list[Trial], games: list[list[str]], judge: Engine, depth: int, path: Path
) -> list[float]:
    """The points by which each trial's moves beat those of the other trials in its positions."""
    verdicts = dict(json.loads(line) for line in path.open()) if path.exists() else {}
    choices = defaultdict(list)
    for number, trial in enumerate(trials):
        for position, move in zip(games[trial.stretch], trial.moves, strict=True):
            choices[position].append((number, move))
    gains = [0.0] * len(trials)
    with path.open("a", buffering=1) as file:
        for position, chosen in choices.items():
            moves = sorted({move for _, move in chosen})
            if len(moves) == 1:
                continue
            for move in moves:
                if (key := f"{position} {move}") not in verdicts:
                    verdicts[key] = expected_points(judge, position, move, depth)
                    print(json.dumps([key, verdicts[key]]), file=file)
            points = np.array([verdicts[f"{position} {move}"] for _, move in chosen])
            excess = (points - np.median(points)).clip(
                -MAX_POINTS_FROM_MEDIAN, MAX_POINTS_FROM_MEDIAN
            )
            for (number, _), gain in zip(chosen, excess - excess.mean(), strict=True):
                gains[number] += gain
    return gains


def report(trials: list[Trial], gains: list[float], steps: dict[str, tuple[int, int]]) -> None:
    names = list(trials[0].signs)
    signs = np.array([[trial.signs[name] for name in names] for trial in trials], dtype=float)
    # A gain is relative to the trials of the same stretch, and so the signs must be.
    stretch_of = np.array([trial.stretch for trial in trials])
    for stretch in set(stretch_of):
        signs[stretch_of == stretch] -= signs[stretch_of == stretch].mean(axis=0)
    effects, *_ = np.linalg.lstsq(signs, np.array(gains), rcond=None)
    freedom = max(len(trials) - len(set(stretch_of)) - len(names), 1)
    noise = math.sqrt(((gains - signs @ effects) ** 2).sum() / freedom)
    errors = noise * np.sqrt(np.diag(np.linalg.pinv(signs.T @ signs)))
    print(f"{len(trials)} trials. The points that a step up gains in 1,000 moves:")
    for name, effect, error in sorted(
        zip(names, effects, errors, strict=True), key=lambda it: -abs(it[1])
    ):
        step = f"x {NODES_FACTOR}" if name == NODES else "{} ± {}".format(*steps[name])
        scale = 1000 / POSITIONS_PER_TRIAL
        print(f"{name:26} {step:14} {effect * scale:+.3f} ± {error * scale:.3f}")


def earlier_trials(path: Path, settings: object) -> list[Trial]:
    """Reads a log, or begins one. Its first line holds the settings of all its trials."""
    header = json.dumps(settings)
    if not path.exists():
        path.write_text(f"{header}\n")
    first, *lines = path.read_text().splitlines() or [""]
    if first != header:
        raise SystemExit(f"{path} holds trials with other settings; name another log")
    return [Trial(**json.loads(line)) for line in lines]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("engine", help="torres-uci, built with --features tune")
    parser.add_argument("judge", help="any UCI engine")
    parser.add_argument("games", type=Path, help="a PGN file")
    parser.add_argument("log", type=Path, help="the trials; a run with the same log goes on")
    parser.add_argument("--trials", type=int, default=4000)
    parser.add_argument("--nodes", type=int, default=10_000, help="for each of the engine's moves")
    parser.add_argument("--depth", type=int, default=11, help="of the judge's searches")
    parser.add_argument("--net", help="in place of the built-in one")
    parser.add_argument("--set", nargs="+", default=[], metavar="NAME=VALUE:STEP")
    args = parser.parse_args()

    engine, games = Engine(args.engine), list(stretches(args.games))
    steps = {
        name: (int(it), int(top) - int(it)) for name, it, top in OPTION.findall(engine.greeting)
    }
    if not steps or not games:
        parser.error("the games are too short" if steps else "the engine lacks the feature tune")
    for setting in args.set:
        name, value, step = re.split("[=:]", setting)
        steps[name] = int(value), int(step)
    engine.configure({"Hash": 2, "EvalFile": args.net or "<empty>"})

    checksum = zlib.crc32(args.games.read_bytes())
    trials = earlier_trials(args.log, [steps, args.nodes, args.net, checksum])
    varied = [NODES, *(name for name, (_, step) in steps.items() if step)]
    with args.log.open("a", buffering=1) as log:
        for number in range(len(trials), args.trials):
            # Trials come in pairs that step opposite ways.
            pair, way = number // 2, (-1) ** number
            signs = dict(
                zip(
                    varied,
                    random.Random(f"{args.log.name} {pair}").choices([way, -way], k=len(varied)),
                    strict=True,
                )
            )
            values = {name: it + step * signs.get(name, 0) for name, (it, step) in steps.items()}
            nodes, stretch = args.nodes * NODES_FACTOR ** signs[NODES], pair % len(games)
            trials.append(Trial(stretch, signs, run_trial(engine, games[stretch], values, nodes)))
            print(json.dumps(asdict(trials[-1])), file=log)
    verdicts = args.games.with_suffix(f".{Path(args.judge).stem}-{args.depth}")
    report(trials, judge_trials(trials, games, Engine(args.judge), args.depth, verdicts), steps)


if __name__ == "__main__":
    main()
