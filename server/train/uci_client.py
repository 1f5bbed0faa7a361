"""Plain UCI for the scripts here, since python-chess's client takes longer than their searches."""

import re
import subprocess
from dataclasses import dataclass

SCORE = re.compile(r"score (cp|mate) (-?\d+)")


@dataclass
class Answer:
    move: str
    # The last score, for the side to move: in centipawns, or in moves if it is a mate.
    score: int
    is_mate: bool


class Engine:
    def __init__(self, program: str) -> None:
        pipe = subprocess.PIPE
        self._process = subprocess.Popen(program, stdin=pipe, stdout=pipe, text=True, bufsize=1)
        self.greeting = self._ask("uci", "uciok")

    def configure(self, options: dict[str, object]) -> None:
        settings = "".join(f"setoption name {name} value {it}\n" for name, it in options.items())
        self._ask(f"{settings}isready", "readyok")

    def new_game(self) -> None:
        self._ask("ucinewgame\nisready", "readyok")

    def search(self, position: str, limits: str) -> Answer:
        output = self._ask(f"position {position}\ngo {limits}", "bestmove")
        *_, (unit, number) = ("cp", "0"), *SCORE.findall(output)
        return Answer(output.split("bestmove ")[1].split()[0], int(number), unit == "mate")

    def _ask(self, command: str, last_word: str) -> str:
        assert self._process.stdin and self._process.stdout
        print(command, file=self._process.stdin)
        output = ""
        for line in self._process.stdout:
            output += line
            if line.startswith("info string error"):
                raise SystemExit(line.strip())
            if line.startswith(last_word):
                return output
        raise SystemExit(f"{self._process.args!r} has ended")
