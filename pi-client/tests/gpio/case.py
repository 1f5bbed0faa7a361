"""What the tests of the real torres-pi on emulated registers share. `.ci/checks/gpio` runs them."""

import json
import subprocess
import tempfile
import threading
import unittest
import urllib.request
from pathlib import Path

from board import BINARIES, Coil, Model, Pi, finish, wait_for

SLOW_CARRY = "motion.carry_mm_s = 2\nend_stops.homing_mm_s = 100\n"
ENDLESS_DRAG = SLOW_CARRY + "coil.duty = 1\n"


class Case(unittest.TestCase):
    """A server for the class, and an emulated Pi for each test."""

    pi = None

    @classmethod
    def setUpClass(cls):
        data = cls.enterClassContext(tempfile.TemporaryDirectory())
        command = [BINARIES / "torres", "serve", "--listen", "127.0.0.1:0", "--data", data]
        server = subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        )
        cls.enterClassContext(server)
        cls.addClassCleanup(server.kill)
        cls.server_url = server.stdout.readline().split()[-1].rstrip("/")

    def api(self, path, body=None, key=None):
        headers = {"Content-Type": "application/json"}
        headers |= {"Authorization": f"Bearer {key}"} if key else {}
        data = body and json.dumps(body).encode()
        request = urllib.request.Request(self.server_url + path, data, headers)
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with opener.open(request, timeout=30) as answer:
            return json.load(answer)

    def plug_in(self, config="", model=Model.PI_3, coil=Coil.MOSFET):
        """Unplugs the Pi before it, whose client would take the processor for nothing."""
        if self.pi:
            self.pi.unplug()
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.board_id = folder.name
        version = "version = 2\n" if coil is Coil.MOSFET else ""
        config = f"{version}board_id = '{self.board_id}'\nserver = '{self.server_url}'\n{config}"
        self.pi = Pi(folder, config, model, coil)
        self.addCleanup(self.pi.unplug)
        return self.pi

    def state(self):
        boards = self.api("/status")["boards"]
        return next((board["state"] for board in boards if board["id"] == self.board_id), None)

    def wait_for_state(self, state):
        wait_for(lambda: self.state() == state, f"the state {state}")

    def start_client(self):
        client = self.pi.start("run")
        wait_for(
            lambda: self.state() or client.poll() is not None and self.fail(finish(client)),
            "the board",
        )
        return client

    def start_game(self, black="board"):
        seats = {"white": {"kind": "browser"}, "black": {"kind": black}}
        self.started = self.api("/api/games", {"board": self.board_id, **seats})

    def act(self, side, action, **fields):
        path = f"/api/games/{self.started['game']['id']}/actions"
        return self.api(path, {"action": action, **fields}, self.started["keys"][side])

    def play(self, uci):
        """Starts the client, and has somebody in a browser move."""
        client = self.start_client()
        self.start_game()
        self.act("white", "move", uci=uci, ply=0)
        return client

    def start_dragging(self, config=ENDLESS_DRAG, **build):
        """The drag lasts so long that each test finds the magnet on."""
        pi = self.plug_in(config, **build)
        client = self.play("a2a4")
        wait_for(pi.is_dragging, "the drag")
        self.assertTrue(pi.board.magnet_on and pi.board.motors_on)
        return pi, client

    def start_calibrating(self):
        """Gives the process, the thread of the person who answers it, and its output."""
        pi = self.pi
        for piece in pi.board.pieces:
            piece[:] = [-300, 0]
        pi.board.pieces[8][:] = [150, 150]
        pi.put_head(150, 150)
        calibrate, said = pi.start("calibrate", "--only", "gantry"), []
        person = threading.Thread(target=follow_prompts, args=(pi, calibrate, said))
        person.start()
        return calibrate, person, said


def follow_prompts(pi, process, said):
    """Answers as a person at a sound board would."""
    prompt = ""
    for line in process.stdout:
        said.append(line)
        prompt = " ".join(f"{'' if line.startswith('>') else prompt} {line}".split())
        if not prompt.endswith(("[y/n]", "[mm]", "Enter.")):
            continue
        for switch, pin in ("x end stop", 24), ("y end stop", 25), ("emergency stop", 4):
            if f"Press the {switch}" in prompt:
                pi.tap(pin)
        answer = "400" if prompt.endswith("[mm]") else "n" if "should be off" in prompt else "y"
        print(answer, file=process.stdin, flush=True)
        # A blank line that follows must not be answered too.
        prompt = ""
