"""The programs under test, as python-chess drives them."""

import os
from pathlib import Path

import chess.engine
import pytest


@pytest.fixture
def programs():
    return Path(os.environ.get("TORRES_BIN", "target/release"))


@pytest.fixture
def engine(programs):
    with chess.engine.SimpleEngine.popen_uci(str(programs / "torres-uci"), timeout=120) as engine:
        yield engine


@pytest.fixture
def shared():
    folder = Path("../shared/data").resolve()
    if not folder.is_dir():
        pytest.skip("../shared is absent")
    return folder
