"""The world's pictures, in a form and size that a browser can show."""

from __future__ import annotations

import io
import mimetypes
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote

from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from lorefold.views.audience.audience import Audience
from lorefold.views.publishing.pictures import is_picture, publishable
from lorefold.workbench.routing import desk_of
from lorefold.world.chunk import Chunk
from lorefold.world.pictures import PictureError, open_picture, reduced_copy

_INERT = {"content-security-policy": "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:"}
_TIFF = (".tif", ".tiff")
_LONGEST_SIDE = 8192
# Not left to `mimetypes`, whose table differs from one system to the next.
_KINDS = {".svg": "image/svg+xml", ".webp": "image/webp", ".avif": "image/avif"}


def media_root(audience: Audience) -> str:
    return f"/media/{'players' if audience.players else 'all'}/"


def picture_address(audience: Audience, chunk: Chunk) -> str:
    is_shown = is_picture(chunk.image) or chunk.image.lower().endswith(_TIFF)
    return media_root(audience) + quote(chunk.image) if is_shown else ""


async def _media(request: Request) -> Response:
    players, path = request.path_params["audience"] != "all", request.path_params["path"]
    return await desk_of(request).run(lambda world: _response(world.audience(players), path))


def _response(audience: Audience, path: str) -> Response:
    if (content := publishable(audience, path)) is None:
        return PlainTextResponse("This world has no such picture.", 404)
    if reduced := _reduced(content):
        return Response(reduced, headers=_INERT, media_type="image/jpeg")
    kind = _KINDS.get(Path(path).suffix.lower()) or mimetypes.guess_type(path)[0]
    return Response(content, headers=_INERT, media_type=kind or "application/octet-stream")


@lru_cache(maxsize=2)
def _reduced(content: bytes) -> bytes | None:
    """A JPEG copy of a picture that is huge or a TIFF. None for any other file."""
    with TemporaryDirectory(prefix="lorefold-") as folder:
        (file := Path(folder, "picture")).write_bytes(content)
        try:
            with open_picture(file) as picture:
                if picture.format != "TIFF" and max(picture.size) <= _LONGEST_SIDE:
                    return None
            reduced_copy(file, _LONGEST_SIDE).save(copy := io.BytesIO(), "JPEG", quality=88)
        except PictureError:
            return None
    return copy.getvalue()


ROUTES = [Route("/media/{audience}/{path:path}", _media)]
