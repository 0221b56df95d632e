"""One chunk's page on the site."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from html import escape
from itertools import groupby

from lorefold.views.exports.site.frame import UP, Site, badges
from lorefold.views.markup import is_image_in_text, label_of
from lorefold.views.publishing.body import Part, body_of
from lorefold.views.publishing.html import to_html
from lorefold.views.publishing.pictures import is_picture
from lorefold.views.publishing.vault import own_tags
from lorefold.views.recall.answer import labels_of
from lorefold.views.show import Link
from lorefold.world.chunk import Chunk, Pin
from lorefold.world.text import plain

_LABELLED_PINS = 40


def article(site: Site, chunk: Chunk) -> str:
    entry = site.entry(chunk)
    kind = [f'<a href="{site.list_href(chunk.type)}">{escape(label_of(chunk.type))}</a>']
    kind += [escape(label_of(tag)) for tag in own_tags(chunk)[:2] if tag != chunk.type]
    lead = "" if _opens_with_summary(chunk) else f'<p class="lead">{escape(chunk.summary)}</p>'
    infobox = _portrait(site, chunk) + _details(site, chunk)
    aside = f"<aside>{infobox}</aside>" if infobox else ""
    pinned_on = site.pinned_on.get(chunk.slug, {})
    backlinks = [link for link in entry.backlinks if link.slug not in pinned_on]
    text = lead + "".join(_text(site, chunk)) + _doubts(chunk)
    text += _chips(site, "More about it", entry.clusters) + _chips(site, "Mentioned in", backlinks)
    if chunk.sources:
        text += f"<footer>From {escape('; '.join(chunk.sources))}</footer>"
    return (
        f'<article><nav class="kind">{" · ".join(kind)}{badges(labels_of(chunk))}</nav>'
        f"<h1>{escape(chunk.name)}</h1>{_map(site, chunk)}"
        f'<div class="columns{" secret" * chunk.secret}">{aside}<div class="text">{text}</div></div></article>'
    )


def _opens_with_summary(chunk: Chunk) -> bool:
    opening = " ".join(plain(block) for part in _parts(chunk)[:1] for block in part.text.split("\n\n")[:2])
    return chunk.summary.rstrip(".…") in opening


def _parts(chunk: Chunk) -> list[Part]:
    """The author's text opens the page, so loose facts go last where there is any."""
    parts = body_of(chunk)
    if not chunk.passages or any(not passage.section for passage in chunk.passages):
        return parts
    return [part for part in parts if part.section] + [replace(p, section="Also") for p in parts if not p.section]


def _text(site: Site, chunk: Chunk) -> Iterator[str]:
    above: list[str] = []
    for (section, secret), run in groupby(_parts(chunk), lambda part: (part.section, part.secret)):
        titles = section.split(" / ", 2) if section else []
        for depth, title in enumerate(titles):
            if titles[: depth + 1] != above[: depth + 1]:
                yield f"<h{depth + 2}>{escape(title)}</h{depth + 2}>"
        above = titles
        text = to_html(site.edition, "\n\n".join(part.text for part in run), site.link, UP)
        text = text.replace("<table>", '<div class="wide"><table>').replace("</table>", "</table></div>")
        yield f'<section class="secret">{text}</section>' if secret else text


def _doubts(chunk: Chunk) -> str:
    """The text above states these as the author did, so the page says which of them are not to be relied on."""
    rows = []
    for fact in chunk.facts:
        if fact.status == "disproven" or (fact.status == "hearsay" and chunk.passages):
            text = f"<del>{escape(fact.text)}</del>" if fact.status == "disproven" else escape(fact.text)
            reason = f" <em>({escape(fact.reason)})</em>" if fact.reason and fact.status == "disproven" else ""
            rows.append(f"<li>{text}{reason}{badges([fact.status, *['secret'] * fact.secret])}</li>")
    return f"<h2>In doubt</h2><ul>{''.join(rows)}</ul>" if rows else ""


def _portrait(site: Site, chunk: Chunk) -> str:
    in_text = is_image_in_text(chunk)
    if chunk.type == "map" or in_text or not (is_picture(chunk.image) and site.edition.use_media(chunk.image)):
        return ""
    return f'<img src="{site.media(chunk.image)}" alt="{escape(chunk.name)}">'


def _details(site: Site, chunk: Chunk) -> str:
    rows: dict[str, list[str]] = {}
    for alias in chunk.aliases:
        rows.setdefault("Also called", []).append(escape(alias.name) + badges(["secret"] * alias.secret))
    for name, value in chunk.fields.items():
        if chunk.type != "map" or name not in ("width", "height"):
            text = f"{value:,}" if type(value) is int and value > 9999 else str(value)
            rows.setdefault(label_of(name), []).append(escape(text))
    for link in site.edition.links(chunk):
        note = f" <small>{escape(link.note)}</small>" if link.note else ""
        rows.setdefault(link.label, []).append(site.link(link.slug) + note + badges(["secret"] * link.secret))
    for slug, position in site.pinned_on.get(chunk.slug, {}).items():
        name = escape(site.edition.chunks[slug].name)
        rows.setdefault("On the map", []).append(f'<a href="{site.href(slug)}#pin-{position}">{name}</a>')
    if chunk.era != site.edition.audience.store.profile.era:
        rows["Era"] = [escape(chunk.era)]
    terms = "".join(f"<dt>{escape(label)}</dt><dd>{', '.join(values)}</dd>" for label, values in rows.items())
    return f"<dl>{terms}</dl>" if terms else ""


def _chips(site: Site, title: str, links: list[Link]) -> str:
    chips = "".join(f"<li>{site.link(link.slug)}</li>" for link in links if link.slug in site.paths)
    return f'<h2>{title}</h2><ul class="chips">{chips}</ul>' if chips else ""


def _map(site: Site, chunk: Chunk) -> str:
    edition = site.edition
    pictured = is_picture(chunk.image) and edition.use_media(chunk.image)
    if not chunk.pins and not (chunk.type == "map" and pictured):
        return ""
    if pictured:
        sheet = f'<img src="{site.media(chunk.image)}" alt="{escape(chunk.name)}">'
    else:
        width, height = edition.frame_of(chunk)
        sheet = f'<div class="blank" style="aspect-ratio: {width} / {height}"></div>'
    pins = "".join(_pin(site, position, pin) for position, pin in enumerate(chunk.pins))
    labelled = " labelled" * (len(chunk.pins) <= _LABELLED_PINS and not pictured)
    places = {pin.target: edition.pin_label(pin) for pin in chunk.pins if pin.target in site.paths}
    chips = "".join(
        f"<li>{site.link(slug, escape(places[slug]))}</li>" for slug in sorted(places, key=places.__getitem__)
    )
    listed = f'<details><summary>Places on this map ({len(places):,})</summary><ul class="chips">{chips}</ul></details>'
    return (
        f'<figure class="map{labelled}"><div class="window"><div class="sheet">{sheet}{pins}</div></div>'
        '<div class="zoom"><button type="button" data-zoom="1.5" aria-label="Zoom in">+</button>'
        '<button type="button" data-zoom="0.6667" aria-label="Zoom out">−</button></div></figure>'
    ) + listed * bool(places)


def _pin(site: Site, position: int, pin: Pin) -> str:
    if pin.x is None or pin.y is None:
        return ""
    linked = pin.target in site.paths
    classes = "pin" + " note" * (not linked) + " hidden" * pin.secret + " left" * (pin.x > 0.8)
    address = f'href="{site.href(pin.target)}"' if linked else 'tabindex="0"'
    return (
        f'<a class="{classes}" id="pin-{position}" {address} style="left: {pin.x:.2%}; top: {pin.y:.2%}">'
        f"<span>{escape(site.edition.pin_label(pin))}</span></a>"
    )
