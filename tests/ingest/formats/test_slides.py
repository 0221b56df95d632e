import io
import zipfile

SPACES = 'xmlns="urn:slides" xmlns:r="urn:relations"'


def text(*paragraphs, holder="", y=0, name=""):
    body = "".join(p if p.startswith("<") else f"<p><r><t>{p}</t></r></p>" for p in paragraphs)
    mark = f'<ph type="{holder}"/>' if holder else ""
    place = f'<spPr><xfrm><off x="0" y="{y}"/></xfrm></spPr>'
    return f"<sp><nvSpPr><cNvPr {name}/><nvPr>{mark}</nvPr></nvSpPr>{place}<txBody>{body}</txBody></sp>"


def deck(*slides):
    """Each slide is (title, shapes, notes, attributes). Their files are numbered backwards."""
    parts, ids, relations = {"[Content_Types].xml": "<Types/>"}, "", ""
    for at, (title, shapes, notes, attributes) in enumerate(slides):
        name = f"slide{len(slides) - at}.xml"
        tree = shapes + (text(title, holder="title", y=900) if title else "")
        parts[f"ppt/slides/{name}"] = f"<sld {SPACES} {attributes}><cSld><spTree>{tree}</spTree></cSld></sld>"
        ids += f'<sldId r:id="r{at}"/>'
        relations += f'<R Id="r{at}" Type="x/slide" Target="slides/{name}"/>'
        if notes:
            parts[f"ppt/notes/{name}"] = f"<n {SPACES}>{text(notes, holder='body')}{text('7', holder='sldNum')}</n>"
            parts[f"ppt/slides/_rels/{name}.rels"] = (
                f'<Rs><R Id="n" Type="x/notesSlide" Target="../notes/{name}"/></Rs>'
            )
    parts["ppt/presentation.xml"] = f"<presentation {SPACES}><sldIdLst>{ids}</sldIdLst></presentation>"
    parts["ppt/_rels/presentation.xml.rels"] = f"<Rs>{relations}</Rs>"
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        for path, xml in parts.items():
            archive.writestr(path, xml)
    return content.getvalue()


def mira(imported, shapes):
    slides = [("The Vale", "", "", ""), ("NPCs", "", "", ""), ("Mira Vane", shapes, "", "")]
    return imported({"deck.pptx": deck(*slides, ("Bram Oakes", text("Bram is a miller."), "", ""))})["Mira Vane"]


def test_shapes_are_read_from_the_top_with_their_groups_and_without_footers(imported, told):
    group = f"<grpSp>{text('She keeps bees.', y=500)}{text('<p><r/></p>', y=600)}</grpSp>"
    shapes = group + text("Mira is a reeve.", y=100) + text("Page footer", holder="ftr")
    chunk = mira(imported, shapes)
    assert chunk.summary == "Mira is a reeve."
    assert "She keeps bees." in told(chunk) and "footer" not in told(chunk)


def test_bullets_keep_their_levels_and_tables_their_cells(imported, told):
    bullets = text("Keeps the mill locked", '<p><pPr lvl="1"/><r><t>even on feast days</t></r></p>', holder="body")
    cell = "<tc {}><txBody><p><r><t>{}</t></r></p></txBody></tc>".format
    table = "<tr>" + cell('gridSpan="2"', "Details") + cell('hMerge="1"', "") + "</tr>"
    table += f"<tr>{cell('', 'Occupation')}{cell('', 'reeve')}</tr>"
    chunk = mira(imported, f"{bullets}<graphicFrame><tbl>{table}</tbl></graphicFrame>")
    assert "- Keeps the mill locked\n  - even on feast days" in told(chunk)
    assert chunk.fields["occupation"] == "reeve"


def test_a_hidden_shape_is_secret(imported, told):
    chunk = mira(imported, text("Mira is a reeve.") + text("She takes bribes.", y=9, name='hidden="1"'))
    assert "bribes" in told(chunk, secret=True) and "bribes" not in told(chunk)
