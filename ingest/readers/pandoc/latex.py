"""LaTeX, with the D&D template's boxes and stat blocks. TeX itself is never run."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterator

from lorefold.ingest.document import Reading
from lorefold.ingest.items import Item, Tree
from lorefold.ingest.limits import FILE_MB, MEGABYTE
from lorefold.ingest.readers.exports.accounting import reading_file
from lorefold.ingest.readers.pandoc.running import parse
from lorefold.ingest.readers.pandoc.tree import HIDDEN, reading_from
from lorefold.ingest.readers.reader import Bundle, BundleReader

_GROUP = r"\{((?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*)\}"
_OPTIONS = r"\s*(?:\[[^][]*\])?\s*"
_INPUT = re.compile(r"\\(?:input|include|subfile)(?:\s*\{([^{}]+)\}| +([^\s\\{}]+))")
_COMMENT = re.compile(r"(?:(?<!\\)%.*\n?[ \t]*)+")
_SENTENCE = re.compile(r"(?=\W*(?:\w+\W+){3}\w)[^\\={}]*")
_KEY_LIST = re.compile(
    r"\\(?:DndMonster(?:Basics|Details|AbilityScores)|basics|details|stats)\s*\[((?:[^][]|\[[^][]*\])*)\]"
)
_KEY = re.compile(rf"([\w-]+)\s*=\s*(?:{_GROUP}|((?:[^,{{\n]|\{{[^{{}}]*\}})*))")
_PACKAGE_CODE = re.compile(
    r"\\(?:DeclareOption|Provides(?:Package|Class|File)|RequirePackage|Package(?:Error|Warning))\b"
)
_LABELS = {"armorclass": "Armor Class", "hitpoints": "Hit Points", "savingthrows": "Saving Throws"}
_DICE = re.compile(r"\\(?:DndDice|dice)\{\s*(\d{1,3})d(\d{1,3})\s*(?:([-+])\s*(\d{1,4}))?\s*\}")
_TABLE = re.compile(
    r"\\begin\{(?:DndTable|dndtable)\}(?:\[([^][]*)\])?(?:\{[^\n]*\})?(.*?)\\end\{(?:DndTable|dndtable)\}", re.S
)
_REWRITES = [
    (re.compile(pattern, re.S), replacement)
    for pattern, replacement in (
        (r"\\(begin|end)\{comment\}", rf"\\\1{{{HIDDEN}}}"),
        (r"\\iffalse\b(.*?)\\fi\b", rf"\\begin{{{HIDDEN}}}\1\\end{{{HIDDEN}}}"),
        (
            rf"\\begin\{{(?:DndSidebar|DndComment|commentbox|paperbox)\}}{_OPTIONS}{_GROUP}",
            r"\\begin{box}\\textbf{\1}\n\n",
        ),
        (r"\\end\{(?:DndSidebar|DndComment|commentbox|paperbox)\}", r"\\end{box}"),
        (r"\\(begin|end)\{(?:DndReadAloud|quotebox)\}(?:\[[^][]*\])?", r"\\\1{quote}"),
        (rf"\\begin\{{(?:DndMonster|monsterbox(?:nobg)?)\}}{_OPTIONS}{_GROUP}", r"\n\n\\subsection{\1}"),
        (r"\\begin\{monsteraction\}\[([^][]*)\]", r"\\DndMonsterAction{\1}"),
        (
            r"\\end\{(?:DndMonster|monsterbox(?:nobg)?|monsteraction)\}|\\begin\{multicols\*?\}\{\d\}|\\end\{multicols\*?\}",
            r"\n\n",
        ),
        (r"\\(?i:[gd]m(?:note|only|secret)?|secret|hidden|hide|spoiler|todo)\{", rf"\\footnote{{{HIDDEN} "),
        (r"\\(?:nameref|autoref|[cC]ref)\b", r"\\ref"),
        (r"\\DndDropCapLine\s*\[[^][]*\]", r"\\DndDropCapLine"),
    )
]
_MACROS = r"""
\newcommand{\DndDropCapLine}[2]{#1#2}
\newcommand{\DndMonsterType}[1]{\par\textit{#1}\par}
\newcommand{\DndMonsterAction}[1]{\par\textbf{\textit{#1.}} }
\newcommand{\DndMonsterSection}[1]{\subsubsection{#1}}
\newcommand{\monstersection}[1]{\subsubsection{#1}}
\newcommand{\DndArea}[1]{\subsection{#1}}
\newcommand{\DndSubArea}[1]{\subsubsection{#1}}
\newcommand{\DndItemHeader}[2]{\subsection{#1}\textit{#2}\par}
\newcommand{\subtitlesection}[2]{\subsection{#1}\textit{#2}\par}
\newcommand{\DndSpellHeader}[6]{\subsection{#1}\textit{#2}\par\textbf{Casting Time:} #3\par\textbf{Range:} #4\par
\textbf{Components:} #5\par\textbf{Duration:} #6\par}
\newcommand{\stat}[1]{#1}
"""
# Pandoc drops a command that it does not know with its arguments, which may be the author's words.
_DROPPED_WORDS = re.compile(
    r"Skipped '\\([A-Za-z]+)(?:\[[^][]*\])?(?:\{[^{}]*\})*?\{[^{}=]*?(?:[A-Z][a-z]{2}|[a-z]{2} [a-z]{2})"
)
_LAYOUT = re.compile(
    r"add|begin|cite|Dnd(?:Set|Font)|font|fancy|graphicspath|hyper|index|[lcr](?:head|foot)|mark|new|renew|set|use|title|.*color"
)


def _gather(tree: Tree) -> Iterator[Bundle]:
    if tree.count((".tex",)):
        yield Bundle("", [item for item in tree.non_notes if item.suffix == ".tex" and not item.is_hidden])


def _read(bundle: Bundle, tree: Tree) -> Reading:
    """Whole documents first, and then each file that none of them includes."""
    reading = Reading()
    included: set[str] = set()
    for item in sorted(
        bundle.items, key=lambda item: "\\documentclass" not in item.start or "{subfiles}" in item.start
    ):
        if item.path not in included:
            with reading_file(reading, item):
                found = _read_document(item, tree, _with_inputs(item, item.folder, tree, included))
                reading.documents += found.documents
                reading.skipped |= found.skipped
    return reading


def _with_inputs(item: Item, folder: str, tree: Tree, included: set[str]) -> str:
    """Only files of the source, and each once."""

    def content(found: re.Match[str]) -> str:
        path = posixpath.normpath(posixpath.join(folder, (found[1] or found[2]).strip().removesuffix(".tex") + ".tex"))
        part = None if path in included else tree.get(path)
        text = _with_inputs(part, folder, tree, included) if part else ""
        return text.partition("\\begin{document}")[2].partition("\\end{document}")[0] or text

    included.add(item.path)
    preamble, begin, body = item.text().rpartition("\\begin{document}")
    text = _INPUT.sub(content, _COMMENT.sub("", preamble) + begin + _COMMENT.sub(_comment, body) + "\n")
    FILE_MB.check(len(text) / MEGABYTE)
    return text


def _comment(found: re.Match[str]) -> str:
    """Most comments are switched-off code. One that reads as a sentence is the author's aside."""
    lines = [line.strip("% \t") for line in found[0].split("\n") if _SENTENCE.fullmatch(line)]
    words = re.sub(r"[%&#_$^~]", " ", " ".join(lines))
    return f"\\footnote{{{HIDDEN} {words}}}\n" if lines else "%\n"


def _read_document(item: Item, tree: Tree, text: str) -> Reading:
    if "\\begin{document}" not in text and _PACKAGE_CODE.search(text):
        return Reading(skipped={item.path: "it is part of a LaTeX package"})
    text = _TABLE.sub(_table, _KEY_LIST.sub(_stat_lines, _DICE.sub(_dice, text)))
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    parsed, log = parse(_MACROS + text, "latex")
    if unknown := sorted({name for name in _DROPPED_WORDS.findall(log) if not _LAYOUT.match(name)}):
        parsed, _ = parse("".join(f"\\newcommand{{\\{name}}}{{}}" for name in unknown) + _MACROS + text, "latex")
    return reading_from(parsed, item, tree)


def _dice(found: re.Match[str]) -> str:
    count, sides, sign, bonus = found.groups("")
    average = int(count) * (int(sides) + 1) // 2 + int(sign + bonus or 0)
    return f"{average} ({count}d{sides}{f' {sign} {bonus}' if sign else ''})"


def _stat_lines(found: re.Match[str]) -> str:
    lines = []
    for key, braced, bare in _KEY.findall(found[1]):
        label = _LABELS.get(key.replace("-", "")) or (key.upper() if len(key) == 3 else key.replace("-", " ").title())
        lines.append(f"\\textbf{{{label}}} {braced or bare}")
    return "\n\n" + "\n\n".join([*lines, *re.findall(r"\\footnote\{[^{}]*\}", found[1]), ""])


def _table(found: re.Match[str]) -> str:
    header = re.search(r"header\s*=\s*\{?([^,{}]+)", found[1] or "")
    columns = "l" * (max(row.count("&") for row in found[2].split("\\\\")) + 1)
    return (
        f"\n\n\\textbf{{{header[1]}}}\n\n" if header else ""
    ) + f"\\begin{{tabular}}{{{columns}}}{found[2]}\\end{{tabular}}"


LATEX = BundleReader("latex", _gather, _read)
