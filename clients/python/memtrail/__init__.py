"""The client of Memtrail, long-term memory for AI agents. The types of its answers are in `memtrail.generated`."""

from ._client import AsyncClient, Client
from ._errors import ErrorCode, MemtrailError
from ._session import AsyncSession, Context, Session

__all__ = ["AsyncClient", "AsyncSession", "Client", "Context", "ErrorCode", "MemtrailError", "Session"]
