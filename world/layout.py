"""Where things live in a world. Paths are relative to its root and use forward slashes on every system."""

SCHEMA = 1  # of a chunk's file
WORLD_SCHEMA = 2  # of all else, as the World Profile states it
PROVENANCE = "source-ontology-project"
DEFAULT_FOLDER = "lorefold-world"

ENGINE = "Ontology-Engine"
PROFILE = f"{ENGINE}/World-Profile.yaml"
INDEX_FOLDER = f"{ENGINE}/OE-Index"
INDEX = f"{INDEX_FOLDER}/OE-Knowledge-Index.index.md"
TYPES = f"{ENGINE}/Types"
MIGRATIONS = f"{ENGINE}/Migrations"
VOCABULARY = f"{ENGINE}/Vocabulary"
SOURCES = "Sources"
MEDIA = "Media"
PICTURE_SUFFIXES = frozenset({".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".tif", ".tiff", ".avif", ".svg"})
GENERATOR = "lorefold"  # the value of `generator` in what is exported
SITE_CHUNKS = "assets/lorefold-chunks.json"  # within an exported site
WIKI = "Wiki"
SCRATCH = ".lorefold"
JOURNAL = f"{SCRATCH}/journal"

NOT_CHUNK_FOLDERS = frozenset({ENGINE, SOURCES, MEDIA, WIKI})

# Relative to the engine's folder. Git merges the generated files line by line, and lorefold tidies the result.
ENGINE_GIT_LINES = {
    ".gitignore": ("Reports/",),
    ".gitattributes": (
        *(f"{folder}/** merge=union linguist-generated" for folder in ("OE-Index", "Ledger", "History")),
        "History/*.undo binary",
        "Revealed/** merge=union",
    ),
}
GIT_FILES = {
    name: own + "".join(f"{ENGINE}/{line}\n" for line in ENGINE_GIT_LINES[name])
    for name, own in (
        (".gitignore", f"{SCRATCH}/\n"),
        (".gitattributes", f"* text=auto eol=lf\n{SOURCES}/** -text\n{MEDIA}/** -text\n"),
    )
}

YAML_SUFFIXES = (".yaml", ".yml")


def original_path(digest: str) -> str:
    return f"{SOURCES}/{digest}.source"
