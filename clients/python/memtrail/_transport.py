"""One request and its retries, without the sending, so that the sync and the async client share every rule."""

import random
import re
from dataclasses import dataclass
from typing import Any, get_args

import httpx
from pydantic_core import to_json

from ._errors import ErrorCode, MemtrailError
from ._operation import Variables
from ._settings import Settings

NO_PROXY_ON_LOOPBACK = {"all://127.0.0.1": None, "all://localhost": None, "all://[::1]": None}

_LONGEST_WAIT = 60
_MALFORMED = ("GRAPHQL_PARSE_FAILED", "GRAPHQL_VALIDATION_FAILED", "BAD_REQUEST")
_BY_STATUS: dict[int, ErrorCode] = {
    400: "BAD_USER_INPUT",
    401: "UNAUTHENTICATED",
    403: "FORBIDDEN",
    413: "LIMIT_EXCEEDED",
    429: "RATE_LIMITED",
    502: "UNAVAILABLE",
    503: "UNAVAILABLE",
    504: "UNAVAILABLE",
}


@dataclass
class Exchange:
    document: str
    variables: Variables
    timeout: float
    retries: int
    idempotent: bool = False
    tries: int = 0

    def request(self, settings: Settings) -> dict[str, Any]:
        """The arguments of httpx's `post`."""
        return {
            "url": settings.url,
            "headers": {"authorization": f"Bearer {settings.key}", "content-type": "application/json"},
            "content": to_json({"query": self.document, "variables": self.variables}),
            "timeout": self.timeout,
        }

    def answered(self, response: httpx.Response) -> Variables | float:
        """The data, or the seconds to wait before the next try. Raises where there is to be none."""
        try:
            body = dict(response.json())
        except (ValueError, TypeError):
            body = {}
        data, errors = body.get("data"), body.get("errors")
        if response.is_success and isinstance(data, dict) and not errors:
            return data

        code = _BY_STATUS.get(response.status_code, "INTERNAL")
        message = f"{response.url} answered with HTTP {response.status_code}, and not with GraphQL."
        match errors:
            case [{"message": message, "extensions": {"code": reported}}, *_]:
                known: Any = "BAD_USER_INPUT" if reported in _MALFORMED else reported
                code = known if known in get_args(ErrorCode) else code
        asked = response.headers.get("retry-after", "")
        untouched = code == "RATE_LIMITED" and data is None
        return self._wait(MemtrailError(code, message), untouched, int(asked) if asked.isdecimal() else 0)

    def lost(self, cause: httpx.RequestError) -> float:
        """Like `answered`, where no answer came."""
        url = cause.request.url
        error = MemtrailError(
            "UNAVAILABLE",
            f"Memtrail at {url} did not answer within {self.timeout} s."
            if isinstance(cause, httpx.TimeoutException)
            else f"Cannot reach Memtrail at {url} ({cause}). Is `memtrail serve` running?",
        )
        return self._wait(error, isinstance(cause, httpx.ConnectError | httpx.ConnectTimeout))

    def _wait(self, error: MemtrailError, untouched: bool, asked: float = 0) -> float:
        """`untouched` means that the server certainly did not act on the request."""
        harmless = untouched or self.idempotent or not re.search(r"\bmutation\b", self.document)
        passing = error.code in ("UNAVAILABLE", "RATE_LIMITED")
        if not (passing and harmless) or self.tries >= self.retries or asked > _LONGEST_WAIT:
            raise error
        self.tries += 1
        return asked or min(0.1 * 2.0**self.tries, 10) * random.uniform(0.75, 1.25)
