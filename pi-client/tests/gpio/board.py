"""An emulated Raspberry Pi with a board on its pins, and the processes that run on it."""

import ctypes
import enum
import mmap
import os
import subprocess
import time
from collections.abc import Callable
from pathlib import Path

PAGE = 4096
PATIENCE_S = 60
BINARIES = Path(os.environ.get("TORRES_BIN", "target/release"))


class Accident(enum.IntEnum):
    PANIC_IN_STEP_THREAD = 1
    PANIC_ELSEWHERE = 2
    ABORT = 3
    EXIT = 4
    HANG_IN_STEP_THREAD = 5


class Board(ctypes.Structure):
    """As in emulator.c."""

    _fields_ = [
        ("pieces", ctypes.c_double * 2 * 32),
        *((name, ctypes.c_int32 * 2) for name in ("motors", "pulses", "carrying_pulses")),
        *(
            (name, ctypes.c_int32)
            for name in ("unpowered_pulses", "magnet_on", "magnet_switchings", "motors_on")
        ),
        *((name, ctypes.c_int32) for name in ("emergency_stop", "gpiomem_errno", "accident")),
    ]


class Pi:
    """Starts with the usual position, and the head at (-100, 0) mm."""

    def __init__(self, folder: Path, config: str) -> None:
        self.folder = folder
        self.processes: list[subprocess.Popen[str]] = []
        (folder / "cpuinfo").write_text("Revision\t: a02082\n")
        (folder / "gpiochip").touch()
        (folder / "pi.toml").write_text(config)
        (folder / "state").write_bytes(bytes(2 * PAGE))
        with open(folder / "state", "r+b") as state:
            self.memory = mmap.mmap(state.fileno(), 0)
        self.board = Board.from_buffer(self.memory, PAGE)
        self.board.motors[:] = [-2000, -2000]
        for piece, square in zip(self.board.pieces, [*range(16), *range(48, 64)], strict=False):
            piece[:] = [square % 8 * 50, square // 8 * 50]

    def start(self, *arguments: str, configured: bool = True) -> subprocess.Popen[str]:
        environment = {
            "HOME": self.folder,
            "EMULATED_PI": self.folder,
            "LD_PRELOAD": os.environ["EMULATOR"],
        }
        config = ["--config", self.folder / "pi.toml"] if configured else []
        process = subprocess.Popen(
            [BINARIES / "torres-pi", *arguments, *config],
            env=environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            # In an orphaned process group, SIGTSTP would stop nothing anyway.
            process_group=0,
        )
        self.processes.append(process)
        return process

    def run(self, *arguments: str, configured: bool = True) -> tuple[int, str]:
        return finish(self.start(*arguments, configured=configured))

    def is_off(self) -> bool:
        return not self.board.magnet_on and not self.board.motors_on

    def unplug(self) -> None:
        for process in self.processes:
            with process:
                process.kill()


def finish(process: subprocess.Popen[str]) -> tuple[int, str]:
    """The exit status, and what was printed, on one line."""
    said, _ = process.communicate(timeout=PATIENCE_S)
    return process.returncode, " ".join(said.split())


def wait_for(is_so: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + PATIENCE_S
    while not is_so():
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.02)
