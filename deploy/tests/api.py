"""A server's HTTP API, as a program in one network namespace reaches it."""

import json
from dataclasses import dataclass
from typing import Any

from machine import run, wait_for


@dataclass
class Api:
    url: str
    token: str | None = None
    network: str | None = None

    def ask(self, path: str, body: object = None, key: str | None = None) -> Any:
        command = ["ip", "netns", "exec", self.network] if self.network else []
        command += [
            "curl",
            "--silent",
            "--show-error",
            "--fail-with-body",
            "--noproxy",
            "*",
            "--max-time",
            "60",
        ]
        if secret := key or self.token:
            command += ["--oauth2-bearer", secret]
        if body is not None:
            command += ["--json", json.dumps(body)]
        return json.loads(run(*command, self.url + path) or "null")

    def board_state(self, board: str) -> str | None:
        return next(
            (
                it["state"]
                for it in self.ask("/status")["boards"]
                if it["id"] == board and it["connected"]
            ),
            None,
        )


class Game:
    """White plays from a browser."""

    def __init__(self, api: Api, black: str = "engine", **settings: object) -> None:
        started = api.ask(
            "/api/games", {"white": {"kind": "browser"}, "black": {"kind": black}, **settings}
        )
        self.api, self.path, self.key = (
            api,
            f"/api/games/{started['game']['id']}",
            started["keys"]["white"],
        )

    def moves(self) -> list[str]:
        return self.api.ask(self.path)["moves"]

    def move(self, uci: str) -> None:
        self.api.ask(
            f"{self.path}/actions",
            {"action": "move", "uci": uci, "ply": len(self.moves())},
            self.key,
        )

    def move_and_get_reply(self, uci: str) -> list[str]:
        self.move(uci)
        return wait_for(lambda: len(moves := self.moves()) % 2 == 0 and moves, "the engine's reply")
