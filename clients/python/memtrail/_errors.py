from typing import Literal

ErrorCode = Literal[
    "UNAUTHENTICATED",
    "FORBIDDEN",
    "NOT_FOUND",
    "BAD_USER_INPUT",
    "CONFLICT",
    "LIMIT_EXCEEDED",
    "RATE_LIMITED",
    "QUOTA_EXCEEDED",
    "LEGAL_HOLD",
    "UNAVAILABLE",
    "INTERNAL",
]


class MemtrailError(Exception):
    """A refusal of the server's. UNAVAILABLE also means that it could not be reached, and INTERNAL is anything else."""

    def __init__(self, code: ErrorCode, message: str) -> None:
        super().__init__(code, message)
        self.code: ErrorCode = code
        self.message = message

    def __str__(self) -> str:
        return f"{self.code}: {self.message}"

    @property
    def is_outage(self) -> bool:
        """Whether the fault lies with the present state of the server or the plan, and not with the request."""
        return self.code in ("UNAVAILABLE", "RATE_LIMITED", "QUOTA_EXCEEDED", "INTERNAL")
