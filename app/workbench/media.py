"""The world's pictures, in a form and size that a browser can show."""

from __future__ import annotations

import mimetypes
from functools import lru_cache
from pathlib import Path
from urllib.parse import quote

from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from lorefold.views.audience.audience import Audience
from lorefold.views.publishing.pictures import is_picture, publishable
from lorefold.workbench.routing import open_world_of
from lorefold.world.chunk import Chunk
from lorefold.world.pictures import BrowserPicture, PictureError, for_browser

_INERT = {"content-security-policy": "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:"}
# Not left to `mimetypes`, whose table differs from one system to the next.
_KINDS = {".svg": "image/svg+xml", ".webp": "image/webp", ".avif": "image/avif"}


def media_root(audience: Audience) -> str:
    return f"/media/{'players' if audience.players else 'all'}/"


def picture_address(audience: Audience, chunk: Chunk) -> str:
    return media_root(audience) + quote(chunk.image) if is_picture(chunk.image) else ""


async def _media(request: Request) -> Response:
    players, path = request.path_params["audience"] != "all", request.path_params["path"]
    return await open_world_of(request).run(lambda world: _response(world.audience(players), path))


def _response(audience: Audience, path: str) -> Response:
    if (content := publishable(audience, path)) is None:
        return PlainTextResponse("This world has no such picture.", 404)
    suffix = Path(path).suffix.lower()
    if picture := _shown(content):
        content, suffix = picture.content, picture.suffix
    kind = _KINDS.get(suffix) or mimetypes.guess_type(f"file{suffix}")[0]
    return Response(content, headers=_INERT, media_type=kind or "application/octet-stream")


@lru_cache(maxsize=2)
def _shown(content: bytes) -> BrowserPicture | None:
    """None for a file that is no raster picture."""
    try:
        return for_browser(content)
    except PictureError:
        return None


ROUTES = [Route("/media/{audience}/{path:path}", _media)]
