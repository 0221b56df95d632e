"""Health: verify's findings with their repairs, and merge progress."""

from __future__ import annotations

from collections import Counter

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from lorefold.changes.lifecycle.relink import plan_relink
from lorefold.changes.review.repairs import plan_repairs
from lorefold.changes.status import world_status
from lorefold.verify.finding import ERRORS, WARNINGS, Finding
from lorefold.verify.reports import FORMATS, Report
from lorefold.workbench.open_world import Snapshot
from lorefold.workbench.routing import PAGE_SIZE, Json, PageRequest, changing, looking, open_world_of
from lorefold.workbench.wording import without_commands
from lorefold.world.disk.chunk_file import slug_in

_DEAD_LINKS = ("dangling-ref", "retired-ref")


def _findings(world: Snapshot, asked: PageRequest) -> Json:
    """The links to one dead slug are mended together, so the first of them stands for all."""

    def shown(finding: Finding) -> Json:
        card = world.store.catalog.by_slug.get(slug_in(finding.path))
        repair = finding.repair
        target = world.store.catalog.by_slug.get(repair.new) if repair and repair.action == "repoint" else None
        return {
            **finding.to_json(),
            "message": without_commands(finding.message) if finding.code == "orphan-pin" else finding.message,
            "slug": card and card.slug,
            "name": card and card.name,
            "title": (ERRORS | WARNINGS).get(finding.code),
            "dead": finding.about if finding.code in _DEAD_LINKS else repair.old if repair and target else "",
            "links": len(dead.get(finding.about, ())),
            "suggestion": target and {"slug": target.slug, "name": target.name},
        }

    findings = sorted(world.findings, key=lambda finding: finding.severity != "error")
    dead: dict[str, list[Finding]] = {}
    for finding in (each for each in findings if each.code in _DEAD_LINKS):
        dead.setdefault(finding.about, []).append(finding)
    listed = [each for each in findings if each.code not in _DEAD_LINKS or dead[each.about][0] is each]
    return {
        **asked.page([finding for finding in listed if asked.text("code") in ("", finding.code)], shown),
        "codes": list(Counter(finding.code for finding in findings).items()),
        "errors": sum(finding.severity == "error" for finding in findings),
        "warnings": sum(finding.severity != "error" for finding in findings),
        "fixable": sum(finding.fixable for finding in findings),
    }


def _progress(world: Snapshot, _: PageRequest) -> Json:
    status = world_status(world.store)
    waiting = [file._asdict() for file in status.waiting[:PAGE_SIZE]]
    return {**status.to_json(), "waiting": waiting, "waitingCount": len(status.waiting)}


async def _report(request: Request) -> Response:
    report = await open_world_of(request).run(lambda world: Report(world.findings, len(world.store.chunk_paths)))
    return HTMLResponse(FORMATS["html"](report), headers={"content-disposition": 'attachment; filename="verify.html"'})


ROUTES = [
    looking("findings", _findings),
    looking("status", _progress),
    changing("fix", lambda world, _: plan_repairs(world.store)),
    changing("relink", lambda world, asked: plan_relink(world.store, asked.text("dead"), asked.text("to"))),
    Route("/reports/verify", _report),
]
