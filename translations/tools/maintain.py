"""The commands translations/update and translations/check."""
import re
import sys
from pathlib import Path
from xml.etree import ElementTree

import fidelity
import source_texts
import ts_file


def path_of(root: Path, language: str) -> Path:
    return root / "translations" / f"jetwright_{language}.ts"


def update(root: Path, language: str) -> ts_file.Catalogue:
    path = path_of(root, language)
    old = ts_file.read(path) if path.exists() else {}
    # A text that moved to another class keeps its translation.
    anywhere = {key[1:]: entry for key, entry in old.items() if entry.finished}
    catalogue = source_texts.wanted(root, language)
    for key, entry in catalogue.items():
        if known := old.get(key) or anywhere.get(key[1:]):
            entry.forms, entry.finished = known.forms, known.finished
    ts_file.write(path, language, catalogue)
    return catalogue


def check(root: Path, language: str) -> list[str]:
    catalogue = ts_file.read(path_of(root, language))
    wanted = source_texts.wanted(root, language)
    faults = [(key, "is missing; run translations/update") for key in wanted if key not in catalogue]
    for key, entry in catalogue.items():
        if key not in wanted:
            faults.append((key, "is stale; run translations/update"))
        elif not entry.finished:
            faults.append((key, "is unfinished"))
        elif len(entry.forms) != len(wanted[key].forms):
            faults.append((key, f"needs {len(wanted[key].forms)} plural forms"))
        else:
            faults += [(key, problem) for form in entry.forms for problem in fidelity.problems(key.source, form)]
    return [f"{key.context}: {key.source[:70]!r} {problem}" for key, problem in faults]


def main(root: Path, command: str, languages: list[str]) -> int:
    present = sorted(path.stem.removeprefix("jetwright_") for path in root.glob("translations/jetwright_*.ts"))
    status = 0
    for language in languages or present:
        if not re.fullmatch(r"[a-z]{2,3}(_[A-Z]{2})?", language):
            print(f"{language!r} is not a language code such as fr or pt_BR.", file=sys.stderr)
            return 2
        try:
            if command == "update":
                entries = update(root, language).values()
                print(f"{language}: {len(entries)} texts, {sum(not entry.finished for entry in entries)} unfinished")
                continue
            faults = check(root, language)
        except (OSError, ElementTree.ParseError, source_texts.ExtractionError) as error:
            faults = [str(error)]
        for fault in faults:
            print(f"{path_of(root, language).name}: {fault}", file=sys.stderr)
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main(Path(__file__).resolve().parents[2], sys.argv[1], sys.argv[2:]))
