"""Messages as OpenAI, Anthropic and LangChain shape them, brought to Memtrail's own shape."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from pydantic import BaseModel

from ._errors import MemtrailError

Fields = dict[str, Any]

_ROLES = {
    "user": "USER",
    "human": "USER",
    "assistant": "ASSISTANT",
    "ai": "ASSISTANT",
    "tool": "TOOL",
    "function": "TOOL",
}
_INSTRUCTIONS = ("system", "developer")
_RESPONSES_ITEM = re.compile(r"_call$|_output$|^reasoning$|^item_reference$|^mcp_")
_TOOL_PART = re.compile(r"tool_result$|_output$|^tool-|^dynamic-tool$")


def to_messages(given: Sequence[object]) -> Iterator[tuple[int, Fields]]:
    """Each message, with the place of the one that it was made from.

    A tool's result becomes a TOOL message, with the tool as its speaker, whoever's message carried it. Instructions,
    reasoning, the calls themselves, and files other than inline images are left out.
    """
    calls: dict[Any, str] = {}
    for place, one in enumerate(given):
        fields = fields_of(one)
        kept = {name: fields.get(name) for name in ("at", "recall_id", "metadata")}
        own_id = fields.get("external_id", fields.get("externalId"))
        for index, said in enumerate(_convert(fields, place, calls)):
            external_id = f"{own_id}#{index}" if own_id and index else own_id
            message = {**said, **kept, "external_id": external_id}
            yield place, {name: value for name, value in message.items() if value is not None}


def fields_of(message: object) -> Fields:
    return {"text": message} if isinstance(message, str) else _fields(message)


def _fields(value: object) -> Fields:
    if isinstance(value, BaseModel):
        return value.model_dump(exclude_none=True)
    return dict(value) if isinstance(value, Mapping) else {}


def _convert(given: Fields, place: int, calls: dict[Any, str]) -> list[Fields]:
    named = str(given.get("role") or given.get("type") or "user").lower()
    is_item = bool(_RESPONSES_ITEM.search(named))
    if named in _INSTRUCTIONS:
        return []
    role = "ASSISTANT" if is_item else _ROLES.get(named)
    if role is None:
        raise MemtrailError(
            "BAD_USER_INPUT", f"Message {place} has a role other than user, assistant, tool and system."
        )
    content = given if is_item else given.get("parts", given.get("content"))
    if content is None and "text" in given:
        return [{**given, "role": role}]
    if content is None and role != "ASSISTANT":
        raise MemtrailError("BAD_USER_INPUT", f"Message {place} has no `text`, `content` or `parts`.")

    parts = _parts(content)
    for call in _parts(given.get("tool_calls")) + parts:
        name = _fields(call.get("function")).get("name", call.get("name"))
        if name and (call_id := call.get("call_id", call.get("id"))):
            calls[call_id] = name
    speaker = given.get("speaker") or given.get("name") or calls.get(given.get("tool_call_id"))
    of_tools = [part for part in parts if _TOOL_PART.search(part["type"])]
    if role == "TOOL" and not of_tools:
        return _output(content, speaker)
    return [said for part in of_tools for said in _result(part, calls)] + _words(parts, role, speaker)


def _parts(content: object) -> list[Fields]:
    listed = [] if content is None else content if isinstance(content, list | tuple) else [content]
    parts = [{"type": "text", "text": part} if isinstance(part, str) else _fields(part) for part in listed]
    return [{**part, "type": str(part.get("type"))} for part in parts]


def _words(parts: list[Fields], role: str, speaker: str | None) -> list[Fields]:
    text = "\n".join(part.get("text", "") for part in parts if part["type"] in ("text", "input_text", "output_text"))
    images = [image for image in map(_image, parts) if image]
    said = [(text, images[0] if images else None)] if images or text.strip() else []
    said += [("", image) for image in images[1:]]
    return [{"text": words, "image": image, "role": role, "speaker": speaker} for words, image in said]


def _result(part: Fields, calls: dict[Any, str]) -> list[Fields]:
    value = part.get("output", part.get("content"))
    if part["type"] == "tool-result":
        return _output(_fields(value).get("value", value), part.get("toolName"))
    tool = part.get("toolName") or calls.get(part.get("tool_use_id", part.get("call_id")))
    return _output(value, tool or part["type"].partition("tool-")[2] or None)


def _output(value: object, tool: str | None) -> list[Fields]:
    """A tool answers with text, with content parts, or with data of its own."""
    parts = _parts(value)
    if not all(re.search(r"text$|image|file|media|document", part["type"]) for part in parts):
        parts = _parts(json.dumps(value, ensure_ascii=False, separators=(",", ":"), default=str))
    return _words(parts, "TOOL", tool)


def _image(part: Fields) -> Fields | None:
    """No address is fetched, so only an image that is in the message itself is kept."""
    if "image" not in f"{part['type']} {part.get('mediaType')}":
        return None
    holder = _fields(part.get("image_url") or part.get("source")) or part
    data = next((holder[name] for name in ("image_url", "url", "data", "base64") if holder.get(name)), "")
    return {"data": data} if re.match(r"data:|[\w+/=\s-]+$", str(data)) else None
