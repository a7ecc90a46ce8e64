"""From a method's arguments to the variables that are sent."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any
from uuid import uuid4

from ._errors import MemtrailError
from ._messages import to_messages
from ._operation import Variables, camel
from .generated import JSON_FIELDS

DEFAULT_SPACE = "default"

REPEATABLE = ("observe", "ingest", "remember", "checkpoint", "createToken")
"""The mutations that do no harm when they are sent twice, once `prepare` has given their inputs ids."""

_IN_A_SPACE = ("observe", "ingest", "remember", "checkpoint", "passport", "profile", "conversations", "conversation")


def prepare(field: str, variables: Variables, local: bool) -> tuple[Variables, list[int]]:
    """The variables, and for `observe` the place of each message among those that were given."""
    given = variables.get("input", variables)
    places: list[int] = []
    # Only the home's own key, which is one person's, falls back on a space. Any other has the server's rule.
    if local and field in _IN_A_SPACE and given.get("space") is None:
        given["space"] = DEFAULT_SPACE
    if local and field == "recall" and given.get("spaces") is None:
        given["spaces"] = [DEFAULT_SPACE]

    if field == "observe":
        if isinstance(given["messages"], str | Mapping):
            raise MemtrailError("BAD_USER_INPUT", "`messages` must be a list.")
        converted = list(to_messages(given["messages"]))
        places = [place for place, _ in converted]
        given["messages"] = [_identified(message) for _, message in converted]
    elif field == "ingest":
        given["documents"] = [_identified(document) for document in given["documents"]]
    elif field == "remember":
        given.update(_identified(given))
    return _to_wire(variables), places


def _identified(given: Mapping[str, Any]) -> Variables:
    return {**given, "external_id": given.get("external_id") or uuid4().hex}


def _to_wire(value: Any) -> Any:
    """`None` leaves a field to its default, and the keys of the caller's own JSON stay as they are."""
    if isinstance(value, Mapping):
        present = {name: inner for name, inner in value.items() if inner is not None}
        return {camel(name): inner if name in JSON_FIELDS else _to_wire(inner) for name, inner in present.items()}
    if isinstance(value, list | tuple):
        return [_to_wire(inner) for inner in value]
    if isinstance(value, datetime):
        return (value if value.tzinfo else value.astimezone()).isoformat()
    return value
