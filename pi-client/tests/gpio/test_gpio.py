"""The real torres-pi, through the real rppal, on emulated registers. `.ci/checks/gpio` runs it."""

import errno
import json
import math
import signal
import subprocess
import tempfile
import time
import unittest
import urllib.request
from pathlib import Path

from board import BINARIES, PAGE, Accident, Pi, finish, wait_for

SLOW_CARRY = "motion.carry_mm_s = 2\nend_stops.homing_mm_s = 100\n"
ENDLESS_DRAG = SLOW_CARRY + "coil.duty = 1\n"


def setUpModule():
    global server_url
    data = unittest.enterModuleContext(tempfile.TemporaryDirectory())
    command = [BINARIES / "torres", "serve", "--listen", "127.0.0.1:0", "--data", data]
    server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    unittest.enterModuleContext(server)
    unittest.addModuleCleanup(server.kill)
    server_url = server.stdout.readline().split()[-1].rstrip("/")


def api(path, body=None, key=None):
    headers = {"Content-Type": "application/json"} | (
        {"Authorization": f"Bearer {key}"} if key else {}
    )
    request = urllib.request.Request(server_url + path, body and json.dumps(body).encode(), headers)
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(
        request, timeout=30
    ) as answer:
        return json.load(answer)


class Gpio(unittest.TestCase):
    def plug_in(self, config=""):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.board_id = folder.name
        self.pi = Pi(folder, f"board_id = '{self.board_id}'\nserver = '{server_url}'\n{config}")
        self.addCleanup(self.pi.unplug)
        return self.pi

    def state(self):
        return next(
            (board["state"] for board in api("/status")["boards"] if board["id"] == self.board_id),
            None,
        )

    def play(self, uci):
        """Starts the client, and has somebody in a browser move."""
        client = self.pi.start("run")
        wait_for(
            lambda: self.state() or client.poll() is not None and self.fail(finish(client)),
            "the board",
        )
        seats = {"white": {"kind": "browser"}, "black": {"kind": "board"}}
        started = api("/api/games", {"board": self.board_id, **seats})
        move = {"action": "move", "uci": uci, "ply": 0}
        api(f"/api/games/{started['game']['id']}/actions", move, started["keys"]["white"])
        return client

    def start_dragging(self, config=ENDLESS_DRAG):
        """The drag lasts so long that each test finds the magnet on."""
        pi = self.plug_in(config)
        client = self.play("a2a4")
        wait_for(lambda: pi.board.carrying_pulses[0], "the drag")
        self.assertTrue(pi.board.magnet_on and pi.board.motors_on)
        return pi, client

    def test_homes_and_moves_with_every_pulse_counted(self):
        pi = self.plug_in()
        client = self.play("e2e4")
        wait_for(lambda: pi.board.magnet_switchings and not pi.board.magnet_on, "the move")
        wait_for(lambda: self.state() == "in_sync", "the sensors to confirm it")

        # At 20 steps a millimetre. On each axis: 30 mm to the switch, 6 back, 6 to it and 6 back.
        homing = 2 * (30 + 6 + 6 + 6) * 20
        # From (-124, -24) to (200, 54), one lag ahead of e2. Motor A turns by x + y, B by x - y.
        travel = [(324 + 78) * 20, (324 - 78) * 20]
        carry = 100 * 20
        self.assertEqual(list(pi.board.carrying_pulses), [carry, carry])
        self.assertEqual(list(pi.board.pulses), [homing + steps + carry for steps in travel])
        self.assertEqual((pi.board.unpowered_pulses, pi.board.magnet_switchings), (0, 1))
        self.assertLess(math.dist(pi.board.pieces[12], (200, 150)), 0.1)

        client.terminate()
        self.assertEqual(finish(client)[0], 0)
        self.assertTrue(pi.is_off())

    def test_a_real_magnet_rests_without_a_budget_in_the_configuration(self):
        pi, _ = self.start_dragging(SLOW_CARRY)
        wait_for(lambda: not pi.board.magnet_on, "the magnet to rest")
        self.assertLess(pi.board.pieces[8][1], 100, "the pawn is not half way yet")

    def hand_down_hang_ups(self, handling):
        self.addCleanup(signal.signal, signal.SIGHUP, signal.signal(signal.SIGHUP, handling))

    def test_a_signal_switches_off(self):
        # The tests themselves may run under nohup.
        self.hand_down_hang_ups(signal.SIG_DFL)
        for number in signal.SIGTERM, signal.SIGINT, signal.SIGHUP, signal.SIGABRT:
            with self.subTest(number.name):
                pi, client = self.start_dragging()
                client.send_signal(number)
                status, said = finish(client)
                self.assertIn(status, (0, -number), said)
                self.assertTrue(pi.is_off())

    def test_under_nohup_it_outlives_its_terminal(self):
        self.hand_down_hang_ups(signal.SIG_IGN)
        pi, client = self.start_dragging()
        client.send_signal(signal.SIGHUP)
        pulses = pi.board.pulses[0]
        wait_for(
            lambda: pi.board.pulses[0] > pulses + 40 or pi.is_off(), "another second of the drag"
        )
        self.assertTrue(pi.board.magnet_on)

    def test_a_panic_an_abort_an_exit_and_a_hang_switch_off(self):
        statuses = 101, 101, -signal.SIGABRT, 3, -signal.SIGABRT
        for accident, expected in zip(Accident, statuses, strict=True):
            with self.subTest(accident.name):
                pi, client = self.start_dragging()
                pi.board.accident = accident
                status, said = finish(client)
                self.assertEqual((status, "panicked" in said), (expected, expected == 101), said)
                self.assertTrue(pi.is_off())

    def test_safe_switches_off_after_a_kill(self):
        pi, client = self.start_dragging()
        client.kill()
        finish(client)
        self.assertTrue(pi.board.magnet_on and pi.board.motors_on)
        config = pi.folder / "pi.toml"
        text = config.read_text()
        config.write_text(text + "typo = 1")
        self.assertIn("Nothing was switched off, so cut the supply", pi.run("safe")[1])
        config.write_text(text)
        self.assertEqual(pi.run("safe")[0], 0)
        self.assertTrue(pi.is_off())

    def test_one_process_holds_the_pins_but_safe_switches_off_a_frozen_one(self):
        pi, client = self.start_dragging()
        client.send_signal(signal.SIGTSTP)
        for command in ["run", "--data", str(pi.folder / "other")], ["doctor"], ["calibrate"]:
            status, said = pi.run(*command)
            self.assertEqual((status, "Another torres-pi holds the pins" in said), (1, True), said)
        pulses = pi.board.pulses[0]
        wait_for(lambda: pi.board.pulses[0] > pulses, "the first to go on, in spite of Ctrl-Z")
        self.assertEqual((pi.board.magnet_on, pi.board.magnet_switchings), (1, 1))

        client.send_signal(signal.SIGSTOP)
        wait_for(
            lambda: "stopped" in Path(f"/proc/{client.pid}/status").read_text(), "it to freeze"
        )
        status, said = pi.run("safe")
        self.assertEqual((status, "Another torres-pi holds the pins" in said), (1, True), said)
        self.assertTrue(pi.is_off())

    def test_the_emergency_stop_switches_off(self):
        pi, _ = self.start_dragging()
        pi.board.emergency_stop = 1
        wait_for(lambda: self.state() == "fault", "the fault")
        self.assertTrue(pi.is_off())

    def test_no_pin_is_driven_without_a_configuration_or_the_right(self):
        pi = self.plug_in()
        self.assertIn("torres-pi init", pi.run("safe", configured=False)[1])
        pi.board.gpiomem_errno = errno.EACCES
        self.assertIn("may not open /dev/gpiomem", pi.run("run")[1])
        pi.board.gpiomem_errno = errno.ENOENT
        self.assertIn("kernel of Raspberry Pi OS", pi.run("run")[1])
        self.assertEqual(pi.memory[:PAGE], bytes(PAGE))

    def test_doctor_checks_the_machine(self):
        pi = self.plug_in()
        status, said = pi.run("doctor", "--only", "setup")
        self.assertEqual((status, "µs late" in said, "answers" in said), (0, True, True), said)
        # Pin 10 is switched to its first other function, which is SPI.
        pi.memory[4] = 0b100
        self.assertIn("FAULT Pin 10 is in use", pi.run("doctor", "--only", "setup")[1])

    def test_doctor_follows_a_person_at_the_keyboard(self):
        pi = self.plug_in()
        doctor = pi.start("doctor", "--only", "sensors")

        def expect(prompt):
            self.assertTrue(any(prompt in line for line in doctor.stdout), prompt)

        for prompt in "paper clip", "The motors should be off":
            expect(prompt)
            print("n", file=doctor.stdin, flush=True)
        expect("Take every piece")
        for piece in pi.board.pieces:
            piece[:] = [-100, 0]
        print(file=doctor.stdin, flush=True)
        expect("Slide one piece")
        for square in 0, 1, 2:
            pi.board.pieces[0][:] = [square * 50, 0]
            time.sleep(1)
        print(file=doctor.stdin, flush=True)
        self.assertIn("Never felt the piece: d1 (channel 3), e1", finish(doctor)[1])
