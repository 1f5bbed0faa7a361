"""Lists what a program written against one OpenAPI description would miss in another.

usage: openapi_breaks.py OLD NEW
"""

import json
import sys
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

Json = dict[str, Any]

LOWER_BOUNDS = ("minimum", "minItems", "minLength")
UPPER_BOUNDS = ("maximum", "maxItems", "maxLength")


@dataclass(frozen=True)
class Place:
    """Where two schemas are compared. A request may only come to allow more, an answer less."""

    old: Json
    new: Json
    name: str
    is_request: bool
    entered: tuple[str, ...] = ()

    def at(self, step: str) -> "Place":
        return replace(self, name=f"{self.name} {step}")


def follow(schema: Json, description: Json) -> Json:
    if "$ref" not in schema:
        return schema
    return follow(description["components"]["schemas"][schema["$ref"].split("/")[-1]], description)


def types(schema: Json) -> set[str]:
    kinds = schema.get("type", "anything")
    return {kinds} if isinstance(kinds, str) else set(kinds)


def alternatives(schema: Json) -> list[Json]:
    return schema.get("oneOf") or schema.get("anyOf") or [schema]


def merged(schema: Json, description: Json) -> Json:
    """One object in place of the parts of an `allOf`."""
    schema = follow(schema, description)
    if "allOf" not in schema:
        return schema
    whole: Json = {"type": "object", "properties": {}, "required": []}
    for part in (merged(part, description) for part in schema["allOf"]):
        whole["properties"] |= part.get("properties", {})
        whole["required"] += part.get("required", [])
        whole |= {key: part[key] for key in ("oneOf", "anyOf") if key in part}
    return whole


def schema_breaks(old: Json, new: Json, place: Place) -> Iterator[str]:
    if "$ref" in old:
        if old["$ref"] in place.entered:
            return
        place = replace(place, entered=(*place.entered, old["$ref"]))
    old, new = merged(old, place.old), merged(new, place.new)
    yield from member_breaks(old, new, place)
    if alternatives(old) == [old] and alternatives(new) == [new]:
        yield from value_breaks(old, new, place)
        return
    for number, form in enumerate(alternatives(old), 1):
        if all(any(schema_breaks(form, other, place)) for other in alternatives(new)):
            yield f"{place.name}: its form {number} has changed or is gone"
    had_null, has_null = (any("null" in types(it) for it in alternatives(s)) for s in (old, new))
    if has_null and not had_null and not place.is_request:
        yield f"{place.name}: may now be null"


def value_breaks(old: Json, new: Json, place: Place) -> Iterator[str]:
    narrow, wide = (old, new) if place.is_request else (new, old)
    if not types(narrow) <= types(wide) and "type" in wide:
        yield f"{place.name}: was {sorted(types(old))}, and is {sorted(types(new))}"
    if "enum" in new and ("enum" in old or place.is_request):
        for value in old.get("enum", ["any other value"]):
            if value not in new["enum"]:
                yield f"{place.name}: {value} is gone"
    if place.is_request:
        for bounds, tighter in ((LOWER_BOUNDS, max), (UPPER_BOUNDS, min)):
            for bound in filter(new.__contains__, bounds):
                if bound not in old or tighter(old[bound], new[bound]) != old[bound]:
                    yield f"{place.name}: its {bound} is tighter"
    for key in ("items", "additionalProperties"):
        if isinstance(old.get(key), dict) and isinstance(new.get(key), dict):
            yield from schema_breaks(old[key], new[key], place.at("[]"))


def member_breaks(old: Json, new: Json, place: Place) -> Iterator[str]:
    for name, member in old.get("properties", {}).items():
        if name in new.get("properties", {}):
            yield from schema_breaks(member, new["properties"][name], place.at(name))
        else:
            yield f"{place.name}: {name} is gone"
    before, now = set(old.get("required", [])), set(new.get("required", []))
    for name in sorted(now - before if place.is_request else before - now):
        yield f"{place.name}: {name} is {'now' if place.is_request else 'no longer'} required"


def as_object(members: Json, required: list[str]) -> Json:
    return {"type": "object", "properties": members, "required": required}


def bodies(message: Json) -> Json:
    content = message.get("content", {})
    return as_object({kind: body.get("schema", {}) for kind, body in content.items()}, [])


def request(operation: Json) -> Json:
    """The parameters and the body, as the members of one object."""
    parts = {f"{it['in']}:{it['name']}": it for it in operation.get("parameters", [])}
    if body := operation.get("requestBody"):
        parts["body"] = {**body, "schema": bodies(body)}
    required = [name for name, part in parts.items() if part.get("required")]
    return as_object({name: part["schema"] for name, part in parts.items()}, required)


def answer(operation: Json) -> Json:
    return as_object({status: bodies(it) for status, it in operation["responses"].items()}, [])


def breaks(old: Json, new: Json) -> Iterator[str]:
    for path, methods in old["paths"].items():
        for method, operation in methods.items():
            route = f"{method.upper()} {path}"
            successor = new["paths"].get(path, {}).get(method)
            if successor is None:
                yield f"{route} is gone"
                continue
            for side in (request, answer):
                place = Place(old, new, f"{route} {side.__name__}", side is request)
                yield from schema_breaks(side(operation), side(successor), place)


if __name__ == "__main__":
    found = list(breaks(*(json.loads(Path(name).read_text()) for name in sys.argv[1:3])))
    sys.exit("\n".join(found) or None)
