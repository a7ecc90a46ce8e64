"""`npm test` starts the server, installs the wheel, and runs these tests with the operator's key."""

import os

import pytest

from memtrail import Client


@pytest.fixture
def url():
    return os.environ["MEMTRAIL_URL"].removesuffix("/graphql")


@pytest.fixture
def key(url):
    """The first key of a new tenant."""
    with Client(url, os.environ["MEMTRAIL_OPERATOR_KEY"]) as operator:
        return operator.create_tenant("test").secret


@pytest.fixture
def client(url, key):
    with Client(url, key) as client:
        yield client
