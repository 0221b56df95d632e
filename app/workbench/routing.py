"""Turns plain functions into routes: those that look at the world, and those that plan a change to it."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from lorefold.changes.plan import Plan
from lorefold.changes.writing.commit import commit
from lorefold.workbench.open_world import OpenWorld, Snapshot
from lorefold.world.errors import LorefoldError

T = TypeVar("T")
Json = Mapping[str, object]

PAGE_SIZE = 50


class PageRequest:
    """The values of a query or of a JSON body. One of the wrong kind is refused by name."""

    def __init__(self, values: object) -> None:
        if not isinstance(values, Mapping):
            raise LorefoldError("The request should be a JSON object.")
        self._values = values

    @classmethod
    async def of(cls, request: Request) -> PageRequest:
        if request.method != "POST":
            return cls(request.query_params)
        try:
            return cls(json.loads(await request.body() or b"{}"))
        except (ValueError, RecursionError):
            raise LorefoldError("The request is not valid JSON.") from None

    def text(self, name: str) -> str:
        if not isinstance(value := self._values.get(name, ""), str):
            raise LorefoldError(f"`{name}` should be text.")
        return value.encode(errors="replace").decode()

    def flag(self, name: str) -> bool:
        return self._values.get(name) in (True, "true")

    def whole(self, name: str) -> int:
        if not (value := str(self._values.get(name) or 0)).isdecimal() or len(value) > 9:
            raise LorefoldError(f"`{name}` should be a whole number.")
        return int(value)

    def number(self, name: str) -> float:
        if not isinstance(value := self._values.get(name), int | float):
            raise LorefoldError(f"`{name}` should be a number.")
        return value

    def each(self, name: str) -> list[PageRequest]:
        if not isinstance(values := self._values.get(name, []), list):
            raise LorefoldError(f"`{name}` should be a list.")
        return [PageRequest(value) for value in values]

    def page(self, rows: Sequence[T], shown: Callable[[T], object]) -> Json:
        """The page that `start` asks for, or the last one."""
        start = min(self.whole("start"), max(0, len(rows) - 1) // PAGE_SIZE * PAGE_SIZE)
        page = [shown(row) for row in rows[start : start + PAGE_SIZE]]
        return {"rows": page, "start": start, "size": PAGE_SIZE, "total": len(rows)}


def desk_of(request: Request) -> OpenWorld:
    desk: OpenWorld = request.app.state.desk
    return desk


def reply(value: Json) -> Response:
    """As ASCII, because a file's name or text may hold half a character."""
    return Response(json.dumps(value, default=str), media_type="application/json")


def looking(path: str, view: Callable[[Snapshot, PageRequest], Json]) -> Route:
    async def endpoint(request: Request) -> Response:
        asked = await PageRequest.of(request)
        return reply(await desk_of(request).run(lambda world: view(world, asked)))

    return Route(f"/api/{path}", endpoint)


def changing(path: str, planner: Callable[[Snapshot, PageRequest], Plan]) -> Route:
    async def endpoint(request: Request) -> Response:
        asked = await PageRequest.of(request)
        return reply(await desk_of(request).run(lambda world: outcome(commit(planner(world, asked))), afresh=True))

    return Route(f"/api/{path}", endpoint, methods=["POST"])


def outcome(plan: Plan) -> Json:
    notices = [notice.text for notice in plan.notices[:PAGE_SIZE]]
    return {**plan.to_json(), "items": len(plan.items), "title": plan.title, "notices": notices}
