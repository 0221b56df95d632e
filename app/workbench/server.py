"""Puts the pages behind the guard, and listens on loopback."""

from __future__ import annotations

import os
import secrets
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.routing import Route

from lorefold.changes.plan import StalePlan
from lorefold.workbench import media
from lorefold.workbench.guard import Guard
from lorefold.workbench.open_world import OpenWorld
from lorefold.workbench.pages import browse, corrections, editing, health, history, importing, maps, review, table
from lorefold.workbench.uploads import Uploads
from lorefold.world.errors import LorefoldError

_LOOPBACK = "127.0.0.1"
_STATIC = Path(__file__).parent / "static"
# Not left to `mimetypes`, which on Windows asks the registry and may call a script plain text.
_KINDS = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


class Workbench:
    """Its port is open from the start, so `url` can be handed out before `run`. The world need not exist yet."""

    def __init__(self, root: Path, port: int = 0, jobs: int = 1) -> None:
        self.root = Path(os.path.abspath(root))
        try:
            self._socket = socket.create_server((_LOOPBACK, port))
        except OSError as error:
            cause = os.strerror(error.errno) if error.errno else error
            raise LorefoldError(f"Port {port} cannot be used ({cause}). Choose another with --port.") from None
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # else each reply waits for an ACK
        self.port: int = self._socket.getsockname()[1]
        self.token = secrets.token_urlsafe(24)
        app = Guard(_application(OpenWorld(self.root), Uploads(jobs)), self.port, self.token)
        config = uvicorn.Config(app, log_config=None, access_log=False, proxy_headers=False, ws="none")
        self._server = uvicorn.Server(config)

    @property
    def url(self) -> str:
        return f"http://{_LOOPBACK}:{self.port}/?token={self.token}"

    def run(self) -> None:
        """Serves until Ctrl-C or `stop`. A change that is being written is finished first."""
        self._server.run([self._socket])

    def stop(self) -> None:
        self._server.should_exit = True


def _application(open_world: OpenWorld, uploads: Uploads) -> Starlette:
    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        yield
        uploads.close()
        open_world.close()

    pages = (browse, editing, review, maps, health, history, table, importing, corrections, media)
    routes = [route for page in pages for route in page.ROUTES]
    routes += [Route("/", _static), Route("/static/{name:path}", _static)]
    app = Starlette(routes=routes, exception_handlers={LorefoldError: _refusal, OSError: _refusal}, lifespan=lifespan)
    app.state.open_world, app.state.uploads = open_world, uploads
    app.state.files = {
        file.relative_to(_STATIC).as_posix(): file for kind in _KINDS for file in _STATIC.rglob(f"*{kind}")
    }
    return app


async def _static(request: Request) -> Response:
    """A name is only looked up among the package's files; it never becomes a path."""
    if file := request.app.state.files.get(request.path_params.get("name", "index.html")):
        return Response(file.read_bytes(), media_type=_KINDS[file.suffix])
    return PlainTextResponse("Not found.", 404)


async def _refusal(_: Request, error: Exception) -> Response:
    if isinstance(error, StalePlan):
        return JSONResponse({"error": f"{error.path} was changed meanwhile, so nothing was written."}, 409)
    message = (error.strerror if isinstance(error, OSError) else None) or str(error)
    return JSONResponse({"error": message.encode(errors="replace").decode()}, 400)
