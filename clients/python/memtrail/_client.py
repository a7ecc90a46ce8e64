import asyncio
import copy
import time
from collections.abc import AsyncIterator, Iterator
from typing import Any

import httpx
from typing_extensions import Self, Unpack

from ._inputs import REPEATABLE, prepare
from ._operation import Operation, Result, Variables
from ._session import AsyncSession, Session, SessionOptions
from ._settings import find_settings
from ._transport import NO_PROXY_ON_LOOPBACK, Exchange
from .generated import AsyncOperations, Operations


class _Base:
    _http: Any

    def __init__(self, url: str | None = None, key: str | None = None, *, timeout: float = 300, retries: int = 3):
        """`url` and `key` default to MEMTRAIL_URL and MEMTRAIL_KEY, then to the local home's.

        They are looked up for each request, so a local server that starts later, or moves, is found.
        `timeout` is in seconds, for each try.
        """
        self._given = (url, key)
        self._timeout = timeout
        self._retries = retries
        kind = httpx.AsyncClient if isinstance(self, AsyncOperations) else httpx.Client
        self._http = kind(mounts=NO_PROXY_ON_LOOPBACK)

    def with_options(self, *, timeout: float | None = None, retries: int | None = None) -> Self:
        """A client that shares this one's connections."""
        other = copy.copy(self)
        other._timeout = self._timeout if timeout is None else timeout
        other._retries = self._retries if retries is None else retries
        return other

    def _begin(self, operation: Operation[Any], variables: Variables) -> tuple[Exchange, list[int]]:
        sent, places = prepare(operation.field, variables, find_settings(*self._given).local)
        return Exchange(operation.document, sent, self._timeout, self._retries, operation.field in REPEATABLE), places


def _result(operation: Operation[Result], data: Variables, places: list[int]) -> Result:
    value = data[operation.field]
    for decision in value["decisions"] if places else []:
        decision["index"] = places[decision["index"]]
    return operation.adapter.validate_python(value)


def _page(operation: Operation[Result], data: Variables) -> tuple[list[Result], str | None]:
    page = data[operation.field]
    while page and "nodes" not in page:
        (page,) = page.values()
    if page is None:
        return [], None
    nodes, info = page["nodes"], page["pageInfo"]
    return [operation.adapter.validate_python(node) for node in nodes], info["endCursor"] if info[
        "hasNextPage"
    ] else None


class Client(_Base, Operations):
    """Every failure is a `MemtrailError`. Threads may share one client."""

    _http: httpx.Client

    def session(self, **options: Unpack[SessionOptions]) -> Session:
        """One conversation's view of a space. Opening it sends nothing."""
        return Session(self, **options)

    def request(self, document: str, variables: Variables | None = None, *, idempotent: bool = False) -> Variables:
        """Any query or mutation, in the schema's own names. `idempotent` lets a mutation be tried again."""
        return self._send(Exchange(document, variables or {}, self._timeout, self._retries, idempotent))

    def close(self) -> None:
        self._http.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _call(self, operation: Operation[Result], variables: Variables) -> Result:
        exchange, places = self._begin(operation, variables)
        return _result(operation, self._send(exchange), places)

    def _pages(self, operation: Operation[Result], variables: Variables) -> Iterator[Result]:
        while True:
            nodes, variables["after"] = _page(operation, self._send(self._begin(operation, variables)[0]))
            yield from nodes
            if variables["after"] is None:
                return

    def _send(self, exchange: Exchange) -> Variables:
        while True:
            try:
                outcome = exchange.answered(self._http.post(**exchange.request(find_settings(*self._given))))
            except httpx.RequestError as cause:
                outcome = exchange.lost(cause)
            if isinstance(outcome, dict):
                return outcome
            time.sleep(outcome)


class AsyncClient(_Base, AsyncOperations):
    """`Client` for asyncio."""

    _http: httpx.AsyncClient

    def session(self, **options: Unpack[SessionOptions]) -> AsyncSession:
        """One conversation's view of a space. Opening it sends nothing."""
        return AsyncSession(self, **options)

    async def request(
        self, document: str, variables: Variables | None = None, *, idempotent: bool = False
    ) -> Variables:
        """Any query or mutation, in the schema's own names. `idempotent` lets a mutation be tried again."""
        return await self._send(Exchange(document, variables or {}, self._timeout, self._retries, idempotent))

    async def close(self) -> None:
        await self._http.aclose()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def _call(self, operation: Operation[Result], variables: Variables) -> Result:
        exchange, places = self._begin(operation, variables)
        return _result(operation, await self._send(exchange), places)

    async def _pages(self, operation: Operation[Result], variables: Variables) -> AsyncIterator[Result]:
        while True:
            nodes, variables["after"] = _page(operation, await self._send(self._begin(operation, variables)[0]))
            for node in nodes:
                yield node
            if variables["after"] is None:
                return

    async def _send(self, exchange: Exchange) -> Variables:
        while True:
            try:
                outcome = exchange.answered(await self._http.post(**exchange.request(find_settings(*self._given))))
            except httpx.RequestError as cause:
                outcome = exchange.lost(cause)
            if isinstance(outcome, dict):
                return outcome
            await asyncio.sleep(outcome)
