"""Our Syzygy reader against python-chess's, on real tables and on made-up ones.

Real tables of five and six pieces are too large to fetch. Files of the right form that are full of
random values serve as well to show that two readers look up the same place.
"""

import random
import struct
import subprocess
from math import comb, factorial, perm, prod

import chess
import chess.syzygy
import pytest
from test_knowledge import scattered

OUTCOMES = ["Loss", "SlowLoss", "Draw", "SlowWin", "Win"]


def probe(programs, folder, boards):
    commands = "".join(f"position fen {board.fen(en_passant='fen')}\nprobe\n" for board in boards)
    commands = f"setoption name SyzygyPath value {folder}\n{commands}"
    return subprocess.check_output(
        [programs / "torres-uci"], input=commands, text=True
    ).splitlines()


def boards_of(name, count):
    dice = random.Random(name)
    white, black = name.split("v")
    return [
        scattered(dice.choice([white + black.lower(), black + white.lower()]), dice)
        for _ in range(count)
    ]


@pytest.mark.parametrize("name", ["KQvK", "KRvK", "KPvK", "KNvK", "KBNvK"])
def test_real_tables(programs, shared, name):
    boards = boards_of(name, 200)
    with chess.syzygy.open_tablebase(shared / "syzygy") as tables:
        expected = [
            f"probe {OUTCOMES[tables.probe_wdl(board) + 2]} dtz {abs(tables.probe_dtz(board))}"
            for board in boards
        ]
    assert probe(programs, shared / "syzygy", boards) == expected


def test_damaged_tables_do_no_harm(programs, shared, tmp_path):
    dice = random.Random(1)
    for _ in range(60):
        name = dice.choice(["KPvK", "KRvK"])
        victim = dice.choice([".rtbw", ".rtbz"])
        for source in (shared / "syzygy").glob("K?vK.*"):
            (tmp_path / source.name).write_bytes(source.read_bytes())
        path = tmp_path / (name + victim)
        whole = bytearray(path.read_bytes())
        path.write_bytes(whole[: dice.randrange(len(whole))])
        assert "is cut off" in probe(programs, tmp_path, [])[0]
        for _ in range(3):
            whole[dice.randrange(min(dice.choice([40, 200, 9999]), len(whole)))] = dice.randrange(
                256
            )
        path.write_bytes(whole)
        assert len(probe(programs, tmp_path, boards_of(name, 10))) >= 10


def layouts(name, dice):
    """The start of a file, with the groups of pieces in a random order, and its rows' sizes."""
    sides = name.split("v")
    codes = [" PNBRQK".index(letter) + 8 * side for side in (0, 1) for letter in sides[side]]
    runs = [[code] * codes.count(code) for code in sorted(set(codes))]
    pawns = sorted((run for run in runs if run[0] % 8 == 1), key=len)
    leaders = pawns or [run for run in runs if len(run) == 1][:3]
    rest = [run for run in runs if run not in leaders]
    header, sizes = chess.Board.tbw_magic + bytes([(sides[0] != sides[1]) + 2 * bool(pawns)]), []
    for file in range(4 if pawns else 1):
        placed = max(len(pawns), 1)
        halves = [
            dice.sample(range(placed + len(rest)), placed)
            + sum(leaders + dice.sample(rest, len(rest)), [])
            for _ in sides
        ]
        header += bytes(low | high << 4 for low, high in zip(*halves, strict=True))
        if pawns:
            size = sum(comb(47 - 12 * file - 2 * rank, len(pawns[0]) - 1) for rank in range(6))
            size *= prod(comb(48 - len(pawns[0]), len(run)) for run in pawns[1:])
        else:
            size = 31_332 if len(leaders) == 3 else 462
        size *= perm(64 - sum(map(len, leaders)), sum(map(len, rest)))
        sizes += [size // prod(factorial(len(run)) for run in rest)] * len(set(sides))
    return header + bytes(len(header) % 2), sizes


def random_row(size, dice):
    """A row's header, signposts, counts and blocks. Each of 8 codes of 3 bits is 256 values."""
    pairs = [
        [8 * level + 8 + dice.randrange(8) for _ in "lr"] for level in range(8) for _ in range(8)
    ]
    symbols = pairs + [[value, 0xFFF] for value in (0, 0, 1, 1, 2, 2, 3, 4)]
    per_block, stride = 170 * 256, 1 << 22
    posts = range(stride // 2, -(-size // stride) * stride, stride)
    blocks = len(posts) * stride // per_block + 1
    header = struct.pack("<BBBBIBBHH", 0, 6, 22, 0, blocks, 3, 3, 0, len(symbols))
    header += b"".join((left | right << 12).to_bytes(3, "little") for left, right in symbols)
    signposts = b"".join(struct.pack("<IH", *divmod(post, per_block)) for post in posts)
    return header, signposts, struct.pack("<H", per_block - 1) * blocks, dice.randbytes(64 * blocks)


def write_random_table(folder, name):
    dice = random.Random(name)
    start, sizes = layouts(name, dice)
    rows = [random_row(size, dice) for size in sizes]
    *sections, blocks = (b"".join(section) for section in zip(*rows, strict=True))
    head = start + b"".join(sections)
    (folder / f"{name}.rtbw").write_bytes(head + bytes(-len(head) % 64) + blocks + bytes(16))


@pytest.mark.parametrize(
    "name",
    ["KQvKQ", "KNNvK", "KRRvKB", "KNNNvK", "KPvKP", "KPPPvK", "KRPvKP", "KPPvKPP", "KBBvKNN"],
)
def test_made_up_tables(programs, tmp_path, name):
    # Captures are searched in smaller tables, which the real ones test.
    boards = [board for board in boards_of(name, 500) if not any(board.generate_legal_captures())]
    write_random_table(tmp_path, name)
    with chess.syzygy.open_tablebase(tmp_path) as tables:
        expected = [OUTCOMES[tables.probe_wdl(board) + 2] for board in boards]
    assert len(set(expected)) > 2
    assert [line.split()[1] for line in probe(programs, tmp_path, boards)] == expected
