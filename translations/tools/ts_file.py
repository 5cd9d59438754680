"""Reads and writes Qt's .ts files, without line numbers and alike on every version of Qt."""
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree
from xml.sax.saxutils import escape


class Key(NamedTuple):
    context: str
    source: str
    comment: str = ""
    plural: bool = False


@dataclass
class Entry:
    forms: list[str]  # One text, or one for each plural form.
    finished: bool = False
    note: str = ""  # From a "//:" comment in the source.


Catalogue = dict[Key, Entry]


def read(path: Path) -> Catalogue:
    catalogue: Catalogue = {}
    for context in ElementTree.parse(path).iter("context"):
        for message in context.iter("message"):
            key = Key(context.findtext("name", ""), message.findtext("source", ""),
                      message.findtext("comment", ""), message.get("numerus") == "yes")
            elements = message.findall("translation/numerusform" if key.plural else "translation")
            forms = [element.text or "" for element in elements]
            finished = bool(forms) and all(map(str.strip, forms)) and message.find("translation[@type]") is None
            catalogue[key] = Entry(forms, finished, message.findtext("extracomment", ""))
    return catalogue


def element(name: str, text: str, attributes: str = "") -> str:
    return f"<{name}{attributes}>" + escape(text, {'"': "&quot;", "'": "&apos;"}) + f"</{name}>"


def message_lines(key: Key, entry: Entry) -> list[str]:
    state = "" if entry.finished else ' type="unfinished"'
    parts = [element("source", key.source)]
    parts += [element(name, text) for name, text in (("comment", key.comment), ("extracomment", entry.note)) if text]
    if key.plural:
        parts += [f"<translation{state}>", *("    " + element("numerusform", form) for form in entry.forms),
                  "</translation>"]
    else:
        parts.append(element("translation", "".join(entry.forms), state))
    opening = '    <message numerus="yes">' if key.plural else "    <message>"
    return [opening, *("        " + part for part in parts), "    </message>"]


def write(path: Path, language: str, catalogue: Catalogue) -> None:
    lines = ['<?xml version="1.0" encoding="utf-8"?>', "<!DOCTYPE TS>",
             f'<TS version="2.1" language="{language}" sourcelanguage="en">']
    for context in sorted({key.context for key in catalogue}):
        lines += ["<context>", "    " + element("name", context)]
        for key, entry in catalogue.items():
            if key.context == context:
                lines += message_lines(key, entry)
        lines.append("</context>")
    draft = path.with_suffix(".new")
    draft.write_text("\n".join([*lines, "</TS>", ""]), encoding="utf-8")
    draft.replace(path)
