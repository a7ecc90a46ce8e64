"""A program written for mem0, with only its host and key changed."""

import asyncio

import pytest
from mem0 import AsyncMemoryClient, MemoryClient
from mem0.client.types import AddMemoryOptions, DeleteAllMemoryOptions
from mem0.exceptions import MemoryNotFoundError, ValidationError

ANA = {"user_id": "ana"}


@pytest.fixture
def mem0(url, key):
    return MemoryClient(api_key=key, host=url)


def test_memories_are_paged_changed_in_batches_and_reset(mem0):
    texts = ["Plays the harp", "Keeps bees", "Rides a green bicycle"]
    ids = [mem0.add(text, AddMemoryOptions(filters=ANA, infer=False))["results"][0]["id"] for text in texts]
    first, second, third = (mem0.get_all(filters=ANA, page=page, page_size=2) for page in (1, 2, 3))
    assert [one["memory"] for page in (first, second, third) for one in page["results"]] == texts[::-1]
    assert (first["count"], bool(first["next"]), second["next"]) == (3, True, None)

    with pytest.raises(ValidationError, match="metadata"):
        mem0.batch_update(
            [{"memory_id": ids[0], "text": "Plays the oboe"}, {"memory_id": ids[1], "metadata": {"a": 1}}]
        )
    assert mem0.get(ids[0])["memory"] == texts[0]
    mem0.feedback(ids[0], "negative")
    mem0.batch_delete([{"memory_id": one} for one in ids[:2]])
    with pytest.raises(MemoryNotFoundError):
        mem0.get(ids[0])
    mem0.reset()
    assert mem0.users()["results"] == []


def test_a_replaced_fact_is_marked_until_it_is_deleted_with_its_successor(mem0):
    mem0.add("I live in Paris.", user_id="ana")
    [moved] = mem0.add("I moved to Rome.", user_id="ana")["results"]
    found = [one["memory"] for one in mem0.search("Where do I live?", filters=ANA)["results"]]
    assert "Rome" in found[0] and all("outdated" in text for text in found if "Paris" in text)
    mem0.delete(moved["id"], delete_linked=True)
    assert mem0.get_all(filters=ANA, latest_only=False)["count"] == 0


def test_the_async_client_deletes_by_filters(url, key):
    async def run():
        mem0 = AsyncMemoryClient(api_key=key, host=url)
        for user in ("ana", "o'neil"):
            await mem0.add([{"role": "user", "content": "I play chess."}], user_id=user)
        await mem0.delete_all(DeleteAllMemoryOptions(filters={"user_id": "o'neil"}))
        return await mem0.get_all(filters={"user_id": "*"})

    assert [one["user_id"] for one in asyncio.run(run())["results"]] == ["ana"]
