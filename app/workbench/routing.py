"""Turns plain functions into routes: those that look at the world, and those that plan a change to it."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from lorefold.changes.plan import Plan, StalePlan
from lorefold.changes.writing.commit import commit
from lorefold.workbench.open_world import OpenWorld, Snapshot
from lorefold.workbench.wording import with_names, without_commands
from lorefold.world.disk.catalog import Catalog
from lorefold.world.errors import LorefoldError

T = TypeVar("T")
Json = Mapping[str, object]

PAGE_SIZE = 50


class PageRequest:
    """The values of a query or of a JSON body. One of the wrong kind is refused by name."""

    def __init__(self, values: object) -> None:
        if not isinstance(values, Mapping):
            raise LorefoldError("The request should be a JSON object.")
        self.values: Json = values

    @classmethod
    async def of(cls, request: Request) -> PageRequest:
        if request.method != "POST":
            return cls(request.query_params)
        try:
            return cls(json.loads(await request.body() or b"{}"))
        except (ValueError, RecursionError):
            raise LorefoldError("The request is not valid JSON.") from None

    def has(self, name: str) -> bool:
        return name in self.values

    def text(self, name: str) -> str:
        if not isinstance(value := self.values.get(name, ""), str):
            raise LorefoldError(f"`{name}` should be text.")
        return value.encode(errors="replace").decode()

    def texts(self, name: str) -> list[str]:
        if not isinstance(values := self.values.get(name, []), list):
            raise LorefoldError(f"`{name}` should be a list.")
        return [PageRequest({name: value}).text(name) for value in values]

    def label(self, name: str) -> int | str:
        """A number where it is one, as for a session."""
        words = str(self.values.get(name) or "").strip()
        return PageRequest({name: words}).whole(name) if words.isdecimal() else words

    def flag(self, name: str) -> bool:
        return self.values.get(name) in (True, "true")

    def whole(self, name: str) -> int:
        if not (value := str(self.values.get(name) or 0)).isdecimal() or len(value) > 9:
            raise LorefoldError(f"`{name}` should be a whole number.")
        return int(value)

    def number(self, name: str) -> float:
        if not isinstance(value := self.values.get(name), int | float):
            raise LorefoldError(f"`{name}` should be a number.")
        return value

    def each(self, name: str) -> list[PageRequest]:
        if not isinstance(values := self.values.get(name, []), list):
            raise LorefoldError(f"`{name}` should be a list.")
        return [PageRequest(value) for value in values]

    def page(self, rows: Sequence[T], shown: Callable[[T], object]) -> Json:
        """The page that `start` asks for, or the last one."""
        start = min(self.whole("start"), max(0, len(rows) - 1) // PAGE_SIZE * PAGE_SIZE)
        page = [shown(row) for row in rows[start : start + PAGE_SIZE]]
        return {"rows": page, "start": start, "size": PAGE_SIZE, "total": len(rows)}


def open_world_of(request: Request) -> OpenWorld:
    open_world: OpenWorld = request.app.state.open_world
    return open_world


def reply(value: Json) -> Response:
    """As ASCII, because a file's name or text may hold half a character."""
    return Response(json.dumps(value, default=str), media_type="application/json")


def looking(path: str, view: Callable[[Snapshot, PageRequest], Json]) -> Route:
    async def endpoint(request: Request) -> Response:
        asked = await PageRequest.of(request)
        return reply(await open_world_of(request).run(lambda world: view(world, asked)))

    return Route(f"/api/{path}", endpoint)


def changing(path: str, planner: Callable[[Snapshot, PageRequest], Plan]) -> Route:
    def carry_out(world: Snapshot, asked: PageRequest) -> Json:
        catalog = world.store.catalog
        try:
            return outcome(commit(planner(world, asked)), catalog)
        except StalePlan:
            raise
        except LorefoldError as error:
            raise LorefoldError(without_commands(with_names(str(error), catalog))) from None

    async def endpoint(request: Request) -> Response:
        asked = await PageRequest.of(request)
        return reply(await open_world_of(request).run(lambda world: carry_out(world, asked), afresh=True))

    return Route(f"/api/{path}", endpoint, methods=["POST"])


def offer(plan: Plan, question: str, answer: str, path: str, values: Json) -> Plan:
    """Has the page propose a second change once this one is made."""
    plan.details["offer"] = {"question": question, "answer": answer, "path": path, "values": values}
    return plan


def outcome(plan: Plan, catalog: Catalog) -> Json:
    notices = [without_commands(with_names(notice.text, catalog)) for notice in plan.notices[:PAGE_SIZE]]
    return {
        **plan.to_json(),
        "items": len(plan.items),
        "changed": not plan.is_empty or not plan.recorded,
        "title": with_names(plan.title, catalog),
        "notices": notices + [f"And {more:,} more." for more in [len(plan.notices) - PAGE_SIZE] if more > 0],
    }
