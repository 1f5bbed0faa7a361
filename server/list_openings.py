#!/usr/bin/env python3
"""Prints openings.txt: the moves of each opening that the crate esca names, commonest first.

usage: list_openings.py GAMES.tsv.gz >openings.txt

GAMES has a game on each line, with its moves in SAN as the last field. Run this after updating
esca, which can name a position but cannot list those that it knows.
"""

import gzip
import json
import subprocess
import sys
from collections import Counter
from pathlib import Path


def named_lines() -> list[str]:
    described = subprocess.check_output(["cargo", "metadata", "--format-version", "1"])
    crate = next(it for it in json.loads(described)["packages"] if it["name"] == "esca")
    volumes = sorted(Path(crate["manifest_path"]).parent.glob("data/openings/*.tsv"))
    rows = [row for volume in volumes for row in volume.read_text("utf-8").splitlines()[1:]]
    movetexts = (row.split("\t")[2].split() for row in rows)
    return [" ".join(word for word in words if not word[0].isdigit()) for words in movetexts]


def main(games: str) -> None:
    lines = named_lines()
    starts = {" ".join(line.split()[:n]) for line in lines for n in range(line.count(" ") + 2)}
    played: Counter[str] = Counter()
    with gzip.open(games, "rt") as file:
        for game in file:
            line = ""
            for san in game.split("\t")[-1].split():
                line = f"{line} {san}".lstrip()
                if line not in starts:
                    break
                played[line] += 1
    print("\n".join(sorted(lines, key=lambda line: (-played[line], line.count(" "), line))))


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
