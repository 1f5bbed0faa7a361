"""The comparison, on changed copies of the real description."""

import json
import unittest
from pathlib import Path

from openapi_breaks import breaks

TEXT = Path(__file__).with_name("openapi.json").read_text()


def after(change):
    new = json.loads(TEXT)
    change(new["paths"], new["components"]["schemas"])
    return "\n".join(breaks(json.loads(TEXT), new))


class Breaks(unittest.TestCase):
    def test_additions_are_none(self):
        def add(paths, schemas):
            paths["/new"] = paths["/status"]
            schemas["NewGame"]["properties"]["new"] = {"type": "string"}
            schemas["Game"]["properties"]["new"] = {"type": "string"}
            schemas["Game"]["required"].append("new")
            schemas["NewGame"]["required"].remove("white")

        self.assertEqual(after(add), "")

    def test_each_kind_is_found(self):
        def query(paths):
            return paths["/api/games"]["get"]["parameters"]

        for expected, change in {
            "GET /status is gone": lambda paths, _: paths.pop("/status"),
            "200 is gone": lambda paths, _: paths["/status"]["get"]["responses"].pop("200"),
            "query:q is gone": lambda paths, _: query(paths).clear(),
            "is now required": lambda paths, _: query(paths)[0].update(required=True),
            "maxLength is tighter": lambda paths, _: query(paths)[0]["schema"].update(maxLength=1),
            "fen is gone": lambda _, schemas: schemas["Game"]["properties"].pop("fen"),
            "fen is no longer": lambda _, schemas: schemas["Game"]["required"].remove("fen"),
            "fen is now required": lambda _, schemas: schemas["NewGame"]["required"].append("fen"),
            "and is ['null', 'string']": lambda _, schemas: schemas["Game"]["properties"].update(
                fen={"type": ["string", "null"]}
            ),
            "chess960 is gone": lambda _, schemas: schemas["Variant"]["enum"].remove("chess960"),
            "has changed or is gone": lambda _, schemas: schemas["Action"]["oneOf"].pop(),
        }.items():
            with self.subTest(expected):
                self.assertIn(expected, after(change))
