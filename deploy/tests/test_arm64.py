"""Runs what the arm64 packages hold under qemu. `deploy/check-release` runs this."""

import os
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from api import Api
from machine import run, wait_for

BINARIES = Path(os.environ.get("TORRES_BIN", "target/release"))
BOARD = "arm"


def setUpModule():
    global folder
    folder = Path(unittest.enterModuleContext(tempfile.TemporaryDirectory()))
    for package in Path("target/packages").glob("*_arm64.deb"):
        run("dpkg-deb", "--extract", package, folder)
        assert "cross" not in run("dpkg-deb", "--field", package, "Depends")
    os.environ.update(TORRES_CONFIG=os.devnull, TORRES_DATA=f"{folder}/server", RUST_LOG="warn")
    os.environ.update(TORRES_PI_CONFIG=os.devnull, TORRES_PI_DATA=f"{folder}/board")


def emulated(program, *words):
    return ["qemu-aarch64", "-L", "/usr/aarch64-linux-gnu", folder / "usr/bin" / program, *words]


class Arm64(unittest.TestCase):
    def start(self, *words):
        process = self.enterContext(
            subprocess.Popen(emulated(*words), stdout=subprocess.PIPE, text=True)
        )
        self.addCleanup(process.terminate)
        return process

    def test_the_engine_searches_the_same_nodes_as_on_this_machine(self):
        commands = emulated("torres-uci", "bench"), [BINARIES / "torres-uci", "bench"]
        there, here = (re.search(r"(\d+) nodes", run(*command))[1] for command in commands)
        print(f"{there} nodes on arm64, and {here} here", file=sys.stderr)
        self.assertEqual(there, here)

    def test_a_simulated_board_pairs_and_plays_a_whole_game(self):
        # With a public URL the server asks for a token, even on loopback.
        server = self.start("torres", "serve", "--listen", "0", "--public-url", "http://chess.test")
        url = re.search(r"http://\S+", server.stdout.readline())[0]
        pairing = self.start("torres-pi", "pair", "--sim", "--board-id", BOARD, "--server", url)
        code = next(
            found[0] for line in pairing.stdout if (found := re.search(r"\d{4}-\d{4}", line))
        )
        run(*emulated("torres", "boards", "confirm", code))
        self.assertEqual(pairing.wait(), 0)

        self.start("torres-pi", "run", "--sim", "--fast")
        api = Api(url, run(*emulated("torres", "token", "tests", "--role", "owner")))
        wait_for(lambda: api.board_state(BOARD), "the board")
        seats = {"white": {"kind": "engine", "level": 5}, "black": {"kind": "engine", "level": 1}}
        game = api.ask("/api/games", {"board": BOARD, **seats})["game"]
        self.assertNotEqual(api.follow_to_end(game["id"]), "*")
        wait_for(lambda: api.board_state(BOARD) == "in_sync", "the last move")
