import asyncio
import json
import runpy
import sys
from datetime import datetime, timezone
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from threading import Thread

import httpx
import pytest

from memtrail import AsyncClient, Client, MemtrailError
from memtrail._inputs import _to_wire
from memtrail._messages import to_messages
from memtrail.generated import ContextRecall

ROOT = Path(__file__).parents[3]
CASES = json.loads((ROOT / "clients/sdk/fixtures/messages.json").read_text())


@pytest.fixture
def lossy(url):
    """A relay that passes each request on, and loses as many answers as `lose` says."""

    class Relay(BaseHTTPRequestHandler):
        lose = 0
        requests = 0

        def do_POST(self):
            Relay.requests += 1
            body = self.rfile.read(int(self.headers["content-length"]))
            headers = {name: self.headers[name] for name in ("authorization", "content-type")}
            answer = httpx.post(f"{url}/graphql", content=body, headers=headers, timeout=120, trust_env=False)
            if Relay.requests > Relay.lose:
                self.send_response(answer.status_code)
                self.end_headers()
                self.wfile.write(answer.content)

    with HTTPServer(("127.0.0.1", 0), Relay) as server:
        Relay.url = f"http://127.0.0.1:{server.server_port}"
        Thread(target=server.serve_forever, args=[0.01]).start()
        yield Relay
        server.shutdown()


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_messages_are_read_as_the_typescript_sdk_reads_them(case):
    if "error" in case:
        with pytest.raises(MemtrailError, match=case["error"]):
            list(to_messages(case["given"]))
    else:
        assert [_to_wire(message) for _, message in to_messages(case["given"])] == case["stored"]


def test_a_session_recalls_and_its_echo_is_erased_with_the_memory(client):
    fact = client.remember("I live in Tampere.", space="ana").decisions[0].memory
    session = client.session(space="ana")
    assert "Tampere" in session.context("Where do I live?", max_tokens=500, timeout=120).text
    reply = {"role": "assistant", "content": "You live in Tampere. Enjoy the sauna tonight."}
    assert session.observe([{"role": "system", "content": "Be kind."}, reply]).decisions[0].index == 1

    assert client.forget(target={"memories": [fact.id]}, reason="asked to").receipt
    left = " ".join(memory.text for memory in client.memories(space="ana"))
    assert "sauna" in left and "Tampere" not in left


def test_times_and_metadata_come_back_as_sent_through_every_page(client):
    at, metadata = datetime(2024, 5, 1, 9, tzinfo=timezone.utc), {"ticket_id": None, "tags": ["é"]}
    for text in ["I play the harp.", "My bicycle is green.", "I live in Cork."]:
        client.remember(text, space="ana", at=at, metadata=metadata)
    memories = list(client.memories(first=2, filter={"min_confidence": 0.1}))
    assert [(one.at, one.evidence.nodes[0].source.metadata) for one in memories] == [(at, metadata)] * 3


def test_the_async_client_defers_pages_and_refuses(url, key):
    async def run():
        async with AsyncClient(url, key) as client:
            session = client.session(space="ana", defer=True)
            await session.observe(["I live in Tampere.", "I play the harp."])
            assert "Tampere" in (await session.context("Where do I live?", timeout=120)).text
            await session.checkpoint()
            assert len([fact async for fact in client.memories(first=1, filter={"verbatim": False})]) == 2
            assert "harp" in (await client.profile(space="ana")).text
            for name, count in ((session.conversation, 2), ("none", 0)):
                assert len([turn async for turn in client.turns(name, space="ana", first=1)]) == count
            with pytest.raises(MemtrailError, match="BAD_USER_INPUT: Name a space"):
                await client.session().context("Where do I live?")

    asyncio.run(run())


def test_a_write_whose_answer_is_lost_lands_once(client, key, lossy):
    lossy.lose = 2
    Client(lossy.url, key).observe(["The ferry leaves from the north pier."], space="ana")
    assert (lossy.requests, len(list(client.memories(filter={"verbatim": True})))) == (3, 1)


def test_an_outage_empties_a_context_and_repeats_no_other_mutation(key, lossy):
    lossy.lose = 10
    client = Client(lossy.url, key)
    context = client.session(space="ana").context("Where do I live?")
    assert (context.text, context.mode, context.error.code) == ("", "NONE", "UNAVAILABLE")
    with pytest.raises(MemtrailError, match="UNAVAILABLE"):
        client.create_key(name="second", permissions=["READ"])
    temporary = client.session(space="ana", temporary=True)
    assert (temporary.context("Who am I?").text, temporary.observe("I am Ana.").decisions) == ("", [])
    assert lossy.requests == 2


def test_the_homes_key_has_a_space_and_goes_to_no_other_server(url, key, lossy, tmp_path, monkeypatch):
    (tmp_path / "client.json").write_text(json.dumps({"url": url, "key": key}))
    monkeypatch.setenv("MEMTRAIL_HOME", str(tmp_path))
    monkeypatch.delenv("MEMTRAIL_URL")
    client = Client()
    assert client.memory(client.remember("I play the harp.").decisions[0].memory.id).space == "default"
    with pytest.raises(MemtrailError, match="No key is known"):
        Client(lossy.url).viewer()
    assert lossy.requests == 0


def test_an_enum_value_of_a_later_server_is_taken():
    assert ContextRecall.model_validate({"id": None, "mode": "NEW", "context": ""}).mode == "NEW"


def test_the_langgraph_agent_knows_on_friday_what_it_was_told_on_monday(key, monkeypatch, capsys):
    monkeypatch.setenv("MEMTRAIL_KEY", key)
    monkeypatch.setattr(sys, "argv", ["example"])
    runpy.run_path(str(ROOT / "examples/langgraph_agent.py"))
    assert "Ethiopian" in capsys.readouterr().out.partition("[friday]")[2]
