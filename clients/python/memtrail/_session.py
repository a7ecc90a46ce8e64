from dataclasses import dataclass
from datetime import datetime
from typing import TYPE_CHECKING, Any, Generic, TypeVar
from uuid import uuid4

from typing_extensions import TypedDict, Unpack

from ._errors import MemtrailError
from ._messages import fields_of
from .generated import CaptureFields, ChatTurnInput, ContextRecall, Effort, MemoryFilter, RecallMode

if TYPE_CHECKING:
    from ._client import AsyncClient, Client

AnyClient = TypeVar("AnyClient", "Client", "AsyncClient")

_CONTEXT_TIMEOUT = 10
"""A person is waiting for the reply, so a context is given up on sooner than other requests."""


class SessionOptions(TypedDict, total=False):
    space: str | None
    """Whose memory. Defaults to the key's own space."""
    conversation: str | None
    """Names the conversation, so that a later session can go on with it. Defaults to a new one."""
    temporary: bool
    """Nothing is read or written, and nothing is sent."""
    defer: bool
    """Keeps messages at once, and leaves drawing facts from them to `checkpoint`."""


class ContextOptions(TypedDict, total=False):
    spaces: list[str]
    history: list[ChatTurnInput]
    filter: MemoryFilter
    limit: int
    max_tokens: int
    effort: Effort
    at: datetime | str
    valid_at: datetime | str
    purpose: str
    audience: str


@dataclass(frozen=True)
class Context:
    text: str = ""
    """Ready for a prompt. Empty where nothing is known, or where memory could not be read."""
    mode: RecallMode = "NONE"
    recall_id: str | None = None
    error: MemtrailError | None = None
    """Why memory could not be read, if it could not."""


class _Base(Generic[AnyClient]):
    def __init__(
        self,
        client: AnyClient,
        *,
        space: str | None = None,
        conversation: str | None = None,
        temporary: bool = False,
        defer: bool = False,
    ) -> None:
        self.space = space
        self.conversation = conversation or uuid4().hex
        self._client: AnyClient = client
        self._temporary = temporary
        self._defer = defer
        self._recall_id: str | None = None

    def _recalling(self, query: str, options: ContextOptions) -> dict[str, Any]:
        spaces = None if self.space is None else [self.space]
        return {"query": query, "spaces": spaces, "conversation": self.conversation, **options}

    def _recalled(self, recall: ContextRecall) -> Context:
        if recall.mode == "NONE":
            return Context(error=MemtrailError("UNAVAILABLE", "The server could not read its database."))
        self._recall_id = recall.id
        return Context(recall.context, recall.mode, recall.id)

    def _observing(self, said: object) -> dict[str, Any]:
        given = said if isinstance(said, list | tuple) else [said]
        messages = [{"recall_id": self._recall_id, **fields_of(message)} for message in given]
        return {"messages": messages, "space": self.space, "conversation": self.conversation, "defer": self._defer}


def _without_memory(error: MemtrailError) -> Context:
    if not error.is_outage:
        raise error
    return Context(error=error)


class Session(_Base["Client"]):
    def context(self, query: str, *, timeout: float = _CONTEXT_TIMEOUT, **options: Unpack[ContextOptions]) -> Context:
        """What is known that bears on a message. An outage gives an empty context; a wrong key or request raises."""
        if self._temporary or not query.strip():
            return Context()
        client = self._client.with_options(timeout=timeout, retries=0)
        try:
            return self._recalled(client.context(**self._recalling(query, options)))
        except MemtrailError as error:
            return _without_memory(error)

    def observe(self, said: object) -> CaptureFields:
        """Stores a message or a list of them, or raises. A string is the user's message.

        The assistant's messages are tied to the last context, so that forgetting a memory erases their echo of it.
        """
        return CaptureFields(decisions=[]) if self._temporary else self._client.observe(**self._observing(said))

    def checkpoint(self) -> CaptureFields:
        """Draws facts from whatever was deferred."""
        if self._temporary:
            return CaptureFields(decisions=[])
        return self._client.checkpoint(space=self.space, conversation=self.conversation)


class AsyncSession(_Base["AsyncClient"]):
    """`Session` for asyncio."""

    async def context(
        self, query: str, *, timeout: float = _CONTEXT_TIMEOUT, **options: Unpack[ContextOptions]
    ) -> Context:
        if self._temporary or not query.strip():
            return Context()
        client = self._client.with_options(timeout=timeout, retries=0)
        try:
            return self._recalled(await client.context(**self._recalling(query, options)))
        except MemtrailError as error:
            return _without_memory(error)

    async def observe(self, said: object) -> CaptureFields:
        return CaptureFields(decisions=[]) if self._temporary else await self._client.observe(**self._observing(said))

    async def checkpoint(self) -> CaptureFields:
        if self._temporary:
            return CaptureFields(decisions=[])
        return await self._client.checkpoint(space=self.space, conversation=self.conversation)
