"""Installs the last commit with Cargo, away from the checkout. `deploy/check-release` runs this."""

import tempfile
import unittest
from pathlib import Path

from api import watch_demo
from machine import run


class Install(unittest.TestCase):
    def test_the_demo_plays_a_game(self):
        home = self.enterContext(tempfile.TemporaryDirectory(dir="/var/tmp"))
        install = "cargo", "install", "--locked", "--git", Path.cwd().as_uri(), "torres"
        run("env", f"--chdir={home}", *install, "--root", home)

        alone = ["env", "-i", f"--chdir={home}", f"HOME={home}", f"PATH={home}/bin"]
        self.assertNotEqual(watch_demo(lambda line: [*alone, "/bin/sh", "-c", line]), "*")
