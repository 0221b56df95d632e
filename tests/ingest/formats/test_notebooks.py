"""Evernote, TiddlyWiki, Scrivener, calendars and battle maps, beyond their golden cases."""

import base64
import hashlib
import json

import pytest


def enex(*notes):
    return {"NPCs.enex": f"<en-export>{''.join(notes)}</en-export>"}


def note(title, content, more=""):
    return f"<note><title>{title}</title><content><![CDATA[{content}]]></content>{more}</note>"


def test_text_between_pictures_is_kept_and_each_picture_stored_once(imported, told, world_dir):
    pictures = [b"\x89PNG one", b"\x89PNG two"]
    media = [f'<en-media type="image/png" hash="{hashlib.md5(each).hexdigest()}"/>' for each in pictures]
    data = (f"<resource><data>{base64.b64encode(p).decode()}</data><mime>image/png</mime></resource>" for p in pictures)
    body = (
        f' \n<?xml version="1.0"?>\n\n<en-note>Mira is a reeve.{media[0]}<div>She keeps bees.</div>{media[1]}</en-note>'
    )
    world = imported(enex(note("Mira", body, "".join(data)), note("Bram", "")))
    assert "She keeps bees." in told(world["Mira"]) and "Bram" in world
    assert len(list((world_dir / "Media").iterdir())) == 2


def test_encrypted_text_is_reported_and_left_out(run, tmp_path, write_files):
    files = enex(note("Mira", "<en-note>Mira is a reeve.<en-crypt>RU5DMA</en-crypt></en-note>"))
    outcome = run("import", write_files(tmp_path / "input", files))
    assert "encrypted" in outcome.out + outcome.err
    assert "RU5DMA" not in run("show", "Mira").out


def test_an_older_wiki_keeps_its_tiddlers_in_divs(imported, told):
    text = "Mira is a reeve. /%She takes bribes.%/\n\n|!Age|40|\n|!Home|[[the mill|Old Mill]]|\n\n&lt;&lt;toc&gt;&gt;"
    store = f'<div id="storeArea"><div title="Mira" tags="NPC"><pre>{text}</pre></div></div>'
    world = imported({"wiki.html": f'<html><meta name="generator" content="TiddlyWiki" />{store}</html>'})
    assert "bribes" in told(world["Mira"], secret=True)
    assert not any(word in told(world["Mira"]) for word in ("bribes", "toc", "!Age"))
    assert "Old Mill" in world


def test_tiddlers_come_as_json_too(imported):
    tiddler = {"title": "Mira", "created": "20240302101500000", "tags": "NPC [[GM only]]", "text": "A reeve."}
    assert imported({"tiddlers.json": json.dumps([tiddler])})["Mira"].secret


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ('<pre id="encryptedStoreArea">x</pre>', "encrypted"),
        ('<script class="tiddlywiki-tiddler-store">[{"title"', "cut short"),
    ],
)
def test_a_wiki_that_cannot_be_read_says_why(items, body, reason):
    found = items({"wiki.html": f'<html><meta name="generator" content="TiddlyWiki" /><body>{body}'})
    assert reason in found["wiki.html"]["reason"]


def test_scrivener_2_keeps_texts_by_number_and_templates_are_left_out(imported, told):
    entry = '<BinderItem ID="{0}" UUID="U{0}" Type="Text"><Title>{1}</Title></BinderItem>'.format
    binder = entry(1, "Mira") + entry(2, "Character Sketch") + entry(3, "")
    world = imported(
        {
            "Vale.scrivx": f"<P><Binder>{binder}</Binder><TemplateFolderID>2</TemplateFolderID></P>",
            "Files/Docs/1.rtf": r"{\rtf1 <$Scr_Ps::0>Mira is a reeve.<!$Scr_Ps::0>\par}",
            "Files/Docs/1_notes.rtf": r"{\rtf1 She takes bribes.\par}",
            "Files/Docs/2.rtf": r"{\rtf1 Role in story\par}",
            "Files/Docs/3.rtf": r"{\rtf1 It rains all spring.\par}",
        }
    )
    assert set(world) == {"Mira", "Vale notes"}
    assert world["Mira"].summary == "Mira is a reeve."
    assert "bribes" in told(world["Mira"], secret=True)


def test_calendarium_is_read_from_the_plug_ins_hidden_folder(imported):
    events = [
        {"name": "Long Siege", "date": {"year": 9, "month": 0, "day": 2}, "end": {"year": 9, "month": 1, "day": 5}},
        {"name": "Lamp Night", "date": {"year": [None, None], "month": 1, "day": 3}, "note": "Mira.md"},
    ]
    calendar = {"name": "Vale Reckoning", "static": {"months": [{"name": "Thaw"}, {"name": "Hay"}]}, "events": events}
    data = json.dumps({"calendars": [calendar]})
    world = imported({".obsidian/plugins/calendarium/data.json": data, "Mira.md": "Mira is a reeve."})
    assert world["Long Siege"].fields["date"] == "2 Thaw 9 to 5 Hay 9"
    assert world["Lamp Night"].fields["date"] == "3 Hay"
    assert world["Lamp Night"].characters == [world["Mira"].slug]


def test_donjons_months_count_from_one(imported, told):
    calendar = {"year_len": 60, "months": ["Thaw", "Hay"], "month_len": {"Thaw": 30}, "notes": {"9-2-4": "Hail fell."}}
    assert "4 Hay 9: Hail fell." in told(imported({"Reckoning.json": json.dumps(calendar)})["Reckoning"])


@pytest.mark.parametrize(
    ("path", "content", "status"),
    [
        ("a.dungeondraft_map", '{"world": {"levels": {"0": {"texts": []}}}}', "skipped"),
        ("a.dd2vtt", '{"resolution": {}}', "skipped"),
        ("a.dd2vtt", '{"image": "bm8gcGljdHVyZQ=="}', "failed"),
        ("a.kml", "<kml><Placemark><name>Untitled Placemark</name></Placemark></kml>", "skipped"),
    ],
)
def test_a_map_with_nothing_to_show_makes_no_chunk(items, path, content, status):
    assert items({path: content})[path]["status"] == status


def test_scriveners_comments_are_secret_and_its_footnotes_are_not(imported):
    entry = '<BinderItem UUID="A" Type="Text"><Title>Bram</Title></BinderItem>'
    notes = r'<Comment ID="1">{\rtf1 He leads the cult.}</Comment>'
    notes += r'<Comment ID="2" Footnote="Yes">{\rtf1 Born in Dun.}</Comment>'
    files = {
        "Vale.scriv/Vale.scrivx": f"<ScrivenerProject><Binder>{entry}</Binder></ScrivenerProject>",
        "Vale.scriv/Files/Data/A/content.rtf": r"{\rtf1 Bram is a miller.}",
        "Vale.scriv/Files/Data/A/content.comments": f"<Comments>{notes}</Comments>",
    }
    parts = imported(files)["Bram"].parts()
    assert [{part.secret for part in parts if word in repr(part)} for word in ("cult", "Dun")] == [{True}, {False}]


def test_a_preset_calendar_that_was_only_tried_out_makes_no_events(imported, said):
    def calendar(id, name, *events):
        return {"id": id, "name": name, "static": {"months": [{"name": "Thaw", "length": 30}]}, "events": list(events)}

    stock = [
        {"name": "Ember Day", "description": "Fires are lit."},
        {"name": "Plot", "description": "Col lies.", "hidden": True},
    ]
    calendars = [calendar("a", "Weir Year", {"name": "Ferry Fair"}), calendar("b", "Stock Year", *stock)]
    chunks = imported({"calendars.json": json.dumps({"defaultCalendar": "a", "calendars": calendars})})
    assert sorted(chunks) == ["Ferry Fair", "Stock Year", "Weir Year"]
    assert "Fires are lit." in said(chunks, False) and "Col lies" not in said(chunks, False)
