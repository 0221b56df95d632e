import io
import zipfile

import pytest

from lorefold.ingest.atomizers.rendering import render_blocks
from lorefold.ingest.items import Item, Tree
from lorefold.ingest.readers.documents import READERS


@pytest.fixture
def read(tmp_path, write_files, annotated):
    """read(path, content, others) -> the Reading of that file, among the others"""

    def read(path, content, others=None):
        files = {path: content, **(others or {})}
        write_files(tmp_path, files)
        tree = Tree(Item(name, str(tmp_path / name), (tmp_path / name).stat().st_size) for name in files)
        item = tree.get(path)
        return annotated(next(reader for reader in READERS if reader.recognises(item)).read(item, tree), tree)

    return read


@pytest.fixture
def markdown(read):
    """markdown(path, content) -> the file's blocks as Markdown"""
    return lambda path, content: render_blocks(read(path, content).documents[0].blocks)


@pytest.fixture
def zipped():
    """zipped({path: content}) -> bytes"""

    def zipped(files):
        stream = io.BytesIO()
        with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
            for path, content in files.items():
                archive.writestr(path, content)
        return stream.getvalue()

    return zipped


@pytest.fixture
def png():
    from PIL import Image

    stream = io.BytesIO()
    Image.new("RGB", (8, 8), "teal").save(stream, "PNG")
    return stream.getvalue()
