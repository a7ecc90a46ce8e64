"""Which server and key to use: the options first, then the environment, then the local home."""

import json
import os
import re
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

from ._errors import MemtrailError


@dataclass(frozen=True)
class Settings:
    url: str
    key: str = field(repr=False)
    local: bool = False
    """Whether the key is the local home's own."""


def find_settings(url: str | None, key: str | None) -> Settings:
    """The home's key goes only to the home's own server."""
    url = _environment("MEMTRAIL_URL") if url is None else url
    key = _environment("MEMTRAIL_KEY") if key is None else key
    home = _read_home() if url is None or key is None else None
    endpoint = _endpoint_of(url) if url is not None else home.url if home else None
    if endpoint is None:
        raise MemtrailError(
            "UNAVAILABLE", "No server is known. Run `memtrail serve`, or set MEMTRAIL_URL and MEMTRAIL_KEY."
        )
    if key is None:
        if home and home.url == endpoint:
            return home
        raise MemtrailError("UNAUTHENTICATED", f"No key is known for {endpoint}. Set MEMTRAIL_KEY.")
    if not re.fullmatch(r"[!-~]+", key):
        raise MemtrailError("UNAUTHENTICATED", "The key is empty, or holds characters that no key has.")
    return Settings(endpoint, key)


def _environment(name: str) -> str | None:
    return os.environ.get(name, "").strip() or None


def _read_home() -> Settings | None:
    path = Path(_environment("MEMTRAIL_HOME") or "~/.memtrail").expanduser() / "client.json"
    try:
        saved = json.loads(path.read_bytes())
        return Settings(_endpoint_of(saved["url"]), saved["key"].strip(), local=True)
    except FileNotFoundError:
        return None
    except (OSError, ValueError, LookupError, TypeError, AttributeError) as cause:
        raise MemtrailError("UNAUTHENTICATED", f'Cannot read "url" and "key" from {path}.') from cause


def _endpoint_of(address: str) -> str:
    url = urlsplit(address)
    if url.scheme not in ("http", "https") or not url.netloc or "@" in url.netloc:
        raise MemtrailError("BAD_USER_INPUT", "The server's URL must look like http://127.0.0.1:4780 or https://host.")
    return f"{url.scheme}://{url.netloc}{url.path.rstrip('/').removesuffix('/graphql')}/graphql"
