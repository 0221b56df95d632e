"""A real MCP client against `lorefold mcp` in another process."""

import json
import sys
from pathlib import Path

import anyio
import pytest
from mcp import Client, StdioServerParameters

from lorefold.world.store import Store

CONTRACTS = Path(__file__).parents[3] / "sample_imports/contracts"
NOTES = {
    "People/Mira.md": "Mira is the reeve of [[Dun]].\n\n## Secrets\nMira hides her brother in the mill.",
    "Places/Dun.md": "Dun is a logging town.",
}


@pytest.fixture
def connect(imported, world_dir):
    imported(NOTES)

    def connect(*flags, **options):
        command = ["-m", "lorefold", "mcp", "-w", str(world_dir), *flags]
        return Client(StdioServerParameters(command=sys.executable, args=command), **options)

    return connect


async def ask(client, tool, **arguments):
    result = await client.call_tool(tool, arguments)
    return result.content[0].text if result.is_error else json.loads(result.content[0].text)


async def tool_names(client):
    return {tool.name for tool in (await client.list_tools()).tools}


def test_a_client_that_connected_first_gets_a_new_templates_tools(connect, run, world_dir):
    async def scenario():
        async with connect("--write") as client, client.listen(tools_list_changed=True) as changes:
            assert "list_jobs" not in await tool_names(client)
            run("types", "add", CONTRACTS / "salvage_job.template.yaml")
            with anyio.fail_after(30):
                await anext(aiter(changes))
            assert {"list_jobs", "get_job", "log_job"} <= await tool_names(client)
            run("import", CONTRACTS)

            done = await ask(client, "list_jobs", filter_by={"status": "done"}, sort_by="-fee")
            assert [row["fields"]["code"] for row in done["results"]] == ["J-2", "J-1"]
            patron = [{"type": "GIVEN_BY", "to": "Mira"}]
            assert "fee-is-positive" in await ask(
                client, "log_job", code="J-7", properties={"fee": 0}, relations=patron
            )
            await ask(client, "log_job", code="J-7", properties={"fee": 9, "name": "Nets"}, relations=patron)
            (row,) = (await ask(client, "get_job", code="J-7"))["results"]
            assert (row["name"], row["relations"]) == ("Nets", [{"type": "GIVEN_BY", "to": "mira-reeve"}])

    anyio.run(scenario)
    assert run("undo").status == 0
    assert "nets-job" not in Store(world_dir).catalog.by_slug


def test_an_older_client_is_told_too_and_cannot_write_unless_allowed(connect, run):
    async def scenario():
        told = anyio.Event()

        async def on_message(message):
            if getattr(message, "method", "") == "notifications/tools/list_changed":
                told.set()

        async with connect(mode="legacy", message_handler=on_message) as client:
            assert await tool_names(client) == {"recall", "show", "query", "timeline", "verify", "reviews"}
            run("types", "add", CONTRACTS / "salvage_job.template.yaml")
            with anyio.fail_after(30):
                await told.wait()
            assert {"list_jobs", "log_job"} & await tool_names(client) == {"list_jobs"}
            assert "--write" in await ask(client, "note", name="Mira", text="She left.")
            assert "question" in await ask(client, "recall")
            (best, *_) = (await ask(client, "recall", question="who hides in the mill"))["results"]
            assert [s.get("secret") for s in best["statements"] if "brother" in s["text"]] == [True]
            assert (await ask(client, "verify"))["ok"]

    anyio.run(scenario)


def test_the_players_assistant_knows_only_what_was_revealed(connect, run):
    run("reveal", "Mira")

    async def scenario():
        async with connect("--players") as client:
            assert await tool_names(client) == {"recall", "show", "query", "timeline"}
            shown = json.dumps(await ask(client, "show", name="Mira"))
            assert "reeve" in shown and "brother" not in shown
            assert (await ask(client, "query", type="location"))["results"] == []

    anyio.run(scenario)


def test_a_long_passage_can_be_read_to_its_end(connect, imported):
    imported({"Places/Weir.md": "The weir is old. " + "Water runs over it all day. " * 55 + "Eels gather below."})

    async def scenario():
        async with connect() as client:
            return await ask(client, "show", name="Weir")

    assert anyio.run(scenario)["passages"][-1]["text"].endswith("Eels gather below.")
