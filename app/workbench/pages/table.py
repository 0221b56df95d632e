"""At the table: what the players know and what waits for them, their site, and the timeline."""

from __future__ import annotations

from collections import Counter
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from lorefold.changes.lifecycle.reveal import plan_hide, plan_reveal
from lorefold.changes.lifecycle.reveal_records import plan_missing_records, world_after
from lorefold.changes.plan import Plan
from lorefold.changes.writing.commit import commit
from lorefold.views.audience.news import made_visible
from lorefold.views.exports import export
from lorefold.views.publishing.publication import Publication
from lorefold.views.timeline import timeline
from lorefold.workbench.open_world import Snapshot
from lorefold.workbench.pages.editing import chosen
from lorefold.workbench.routing import PAGE_SIZE, Json, PageRequest, changing, looking, open_world_of, reply
from lorefold.workbench.wording import without_commands

_SITE = "players-site.zip"


def _table(world: Snapshot, asked: PageRequest) -> Json:
    waiting = asked.page(list(world.waiting.values()), lambda news: news.to_json())
    return {**waiting, "standings": Counter(map(world.standing, world.store.catalog.by_slug))}


def _timeline(world: Snapshot, asked: PageRequest) -> Json:
    return timeline(world.audience(asked.flag("players"))).to_json()


def _reveal(world: Snapshot, asked: PageRequest) -> Plan:
    """`visible` is all that the players can read because of it."""
    plan = plan_reveal(
        world.store,
        chosen(asked),
        session=asked.whole("session") or None,
        facts=asked.texts("facts"),
        unsecret=asked.flag("unsecret"),
        name_only=asked.flag("nameOnly"),
    )
    news = made_visible(world.store, world_after(world.store, plan))
    plan.details["visible"] = [each.to_json() for each in news[:PAGE_SIZE]]
    return plan


@lru_cache(maxsize=1)
def _site(world: Snapshot) -> tuple[Publication, bytes]:
    with TemporaryDirectory(prefix="lorefold-") as folder:
        publication = export(world.audience(players=True), "html", Path(folder, _SITE))
        return publication, publication.out.read_bytes()


async def _export(request: Request) -> Response:
    """Says what the site holds, so that it can be looked over before it is fetched."""

    def described(world: Snapshot) -> Json:
        commit(plan_missing_records(world.store))
        publication, _ = _site(world)
        return {"published": publication.published, "warnings": list(map(without_commands, publication.warnings))}

    return reply(await open_world_of(request).run(described, afresh=True))


async def _download(request: Request) -> Response:
    _, content = await open_world_of(request).run(_site, afresh=True)
    headers = {"content-disposition": f'attachment; filename="{_SITE}"'}
    return Response(content, headers=headers, media_type="application/zip")


ROUTES = [
    looking("table", _table),
    looking("timeline", _timeline),
    changing("reveal", _reveal),
    changing("hide", lambda world, asked: plan_hide(world.store, chosen(asked))),
    Route("/api/export", _export, methods=["POST"]),
    Route(f"/exports/{_SITE}", _download),
]
