"""What the generated code stands on."""

from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, TypeVar

from pydantic import BaseModel, ConfigDict, TypeAdapter

Result = TypeVar("Result")
Variables = dict[str, Any]


def camel(name: str) -> str:
    """`external_id` is the schema's `externalId`, and `not_` its `not`."""
    first, *rest = name.split("_")
    return first + "".join(word.capitalize() for word in rest)


class Model(BaseModel):
    model_config = ConfigDict(
        alias_generator=camel, populate_by_name=True, frozen=True, defer_build=True, protected_namespaces=()
    )


@dataclass
class Operation(Generic[Result]):
    field: str
    result: Any
    document: str

    @cached_property
    def adapter(self) -> TypeAdapter[Result]:
        return TypeAdapter(self.result)


class Caller(ABC):
    @abstractmethod
    def _call(self, operation: Operation[Result], variables: Variables) -> Result: ...

    @abstractmethod
    def _pages(self, operation: Operation[Result], variables: Variables) -> Iterator[Result]: ...


class AsyncCaller(ABC):
    @abstractmethod
    async def _call(self, operation: Operation[Result], variables: Variables) -> Result: ...

    @abstractmethod
    def _pages(self, operation: Operation[Result], variables: Variables) -> AsyncIterator[Result]: ...
