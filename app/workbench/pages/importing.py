"""Import: receives dropped files, plans their import as often as the user corrects it, and applies the plan seen."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from lorefold.changes.batch import ImportOptions
from lorefold.changes.settings.rules import ImportRule
from lorefold.changes.writing.commit import commit
from lorefold.ingest.request import Request as ImportRequest
from lorefold.workbench.preview import Preview
from lorefold.workbench.routing import Json, PageRequest, desk_of, outcome, reply
from lorefold.workbench.uploads import Upload, Uploads
from lorefold.world.errors import LorefoldError


def _uploads(request: Request) -> Uploads:
    uploads: Uploads = request.app.state.uploads
    return uploads


def _upload(request: Request) -> Upload:
    return _uploads(request).get(request.path_params["id"])


async def _begin(request: Request) -> Response:
    return reply({"id": _uploads(request).begin().id})


async def _receive(request: Request) -> Response:
    await _upload(request).receive(request.stream())
    return reply({})


async def _progress(request: Request) -> Response:
    return reply(dict(zip(("step", "done", "total"), _upload(request).progress, strict=True)))


async def _discard(request: Request) -> Response:
    _uploads(request).discard(request.path_params["id"])
    return reply({})


def _plan(root: Path, upload: Upload, asked: PageRequest) -> Json:
    rules = tuple(
        ImportRule(path=rule.text("path"), entity=rule.text("entity"), skip=rule.flag("skip"), type=rule.text("type"))
        for rule in asked.each("rules")
    )
    options = ImportOptions(keep_stats=asked.flag("keepStats") or None)
    upload.tick("Looking at the files", 0, 0)
    upload.preview = None  # the last plan must not be applied in place of one that failed
    request = ImportRequest(
        asked.text("source").strip() or None, options, rules, jobs=upload.jobs, progress=upload.tick
    )
    upload.preview = Preview(root, upload.folder, request)
    return upload.preview.summary()


def _apply(_root: Path, upload: Upload, _: PageRequest) -> Json:
    upload.tick("Checking", 0, 0)
    done = outcome(commit(_preview(upload).plan, upload.tick))
    upload.discard()
    return done


def _preview(upload: Upload) -> Preview:
    if upload.preview is None:
        raise LorefoldError("These files have no plan that is waiting to be applied.")
    return upload.preview


def _in_turn(name: str, method: str, work: Callable[[Path, Upload, PageRequest], Json]) -> Route:
    async def endpoint(request: Request) -> Response:
        root, upload, asked = desk_of(request).root, _upload(request), await PageRequest.of(request)
        return reply(await _uploads(request).run(lambda: work(root, upload, asked)))

    return Route(f"/api/uploads/{{id}}/{name}", endpoint, methods=[method])


ROUTES = [
    Route("/api/uploads", _begin, methods=["POST"]),
    Route("/api/uploads/{id}/files", _receive, methods=["PUT"]),
    Route("/api/uploads/{id}/progress", _progress),
    Route("/api/uploads/{id}/discard", _discard, methods=["POST"]),
    _in_turn("plan", "POST", _plan),
    _in_turn("items", "GET", lambda _, upload, asked: _preview(upload).items(asked)),
    _in_turn("item", "GET", lambda _, upload, asked: _preview(upload).item(asked)),
    _in_turn("apply", "POST", _apply),
]
