"""A vault to go on writing in: one note for each chunk, named by its name, with its data as properties."""

from __future__ import annotations

from lorefold.views.exports.records import public_aliases, public_links, text_parts
from lorefold.views.markup import is_image_in_text
from lorefold.views.publishing.body import as_markdown, secret_callout
from lorefold.views.publishing.edition import Edition
from lorefold.views.publishing.vault import Vault, own_tags, page
from lorefold.world.chunk import Chunk
from lorefold.world.digest import digest
from lorefold.world.layout import GENERATOR

_MAP_HEIGHT = 1000


def render(edition: Edition) -> dict[str, bytes]:
    vault = Vault(edition, lambda chunk: chunk.name)
    notes = {vault.path(chunk): _note(vault, chunk) for chunk in edition.chunks.values()}
    return notes | edition.media


def _note(vault: Vault, chunk: Chunk) -> bytes:
    edition = vault.edition
    properties: dict[str, object] = {
        "name": chunk.name,
        "type": chunk.type,
        "aliases": public_aliases(chunk),
        "tags": own_tags(chunk),
        "summary": chunk.summary,
        "era": chunk.era,
        "canonLevel": chunk.canon_level,
        "secret": chunk.secret,
        "revealed": chunk.revealed,
        "stub": chunk.stub,
        "generator": GENERATOR,
    }
    for name, value in chunk.fields.items():
        properties.setdefault(name, value)
    for label, links in public_links(edition, chunk).items():
        targets = [vault.link(link.slug) for link in links]
        key = label.lower()
        properties[f"{key} link" if key in properties else key] = targets if len(targets) > 1 else targets[0]
    text = vault.text(chunk, as_markdown(text_parts(edition, chunk), secret_callout))
    return page(properties, [_picture(vault, chunk), text])


def _picture(vault: Vault, chunk: Chunk) -> str:
    if not (path := vault.edition.use_media(chunk.image)):
        return ""
    if chunk.pins:
        return _leaflet(vault, chunk)
    in_text = is_image_in_text(chunk)
    return "" if in_text else f"![]({vault.address(chunk, path)})"


def _leaflet(vault: Vault, chunk: Chunk) -> str:
    """A block for the Leaflet plugin, whose latitude runs up from the bottom of the picture."""
    width, height = vault.edition.frame_of(chunk)
    across = round(_MAP_HEIGHT * width / height)
    lines = [
        f"id: {digest(chunk.slug, 10)}",
        f"image: [[{vault.edition.use_media(chunk.image)}]]",
        f"bounds: [[0, 0], [{_MAP_HEIGHT}, {across}]]",
    ]
    lines += [f"lat: {_MAP_HEIGHT // 2}", f"long: {across // 2}", "minZoom: -2", "maxZoom: 3", "defaultZoom: -1"]
    lines.append("unlinked: notes")  # the plugin passes over this, and an import makes no places of them
    for pin in chunk.pins:
        if pin.x is None or pin.y is None or pin.secret:
            continue
        linked = pin.target in vault.edition.chunks
        link = vault.link(pin.target).partition("|")[0].removesuffix("]]") + "]]" if linked else ""
        label = " ".join(
            (vault.edition.pin_label(pin) if linked else pin.label).replace("`", "'").replace('"', "'").split()
        )
        cells = ["default", f"{(1 - pin.y) * _MAP_HEIGHT:.1f}", f"{pin.x * across:.1f}", link, label]
        lines.append("marker: " + ",".join(f'"{cell}"' if "," in cell else cell for cell in cells))
    return "\n".join(["```leaflet", *lines, "```"])
