"""Runs translations/update and translations/check on a small project, and breaks it in every way they know."""
import contextlib
import io
import tempfile
import unittest
from pathlib import Path

import fidelity
import maintain
import ts_file

CODE = """struct Page {
    Q_DECLARE_TR_FUNCTIONS(Page)
    void show(int count) { tr("Open %1"); tr("%n board(s)", nullptr, count); }
};
"""
RECIPE = '''title = "Example"
[functions]
help = "echo not for people"
[[check]]
when = "cuda < 10"
message = """CUDA ${cuda}
    is too old."""
'''
GERMAN = {"Open %1": ["%1 öffnen"], "%n board(s)": ["%n Board", "%n Boards"], "Example": ["Beispiel"],
          "CUDA ${cuda} is too old.": ["CUDA ${cuda} ist zu alt."]}


class Project(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.root = Path(folder.name)
        for name in ("translations", "ui", "resources/recipes"):
            (self.root / name).mkdir(parents=True)
        self.code = self.root / "ui/page.cpp"
        self.code.write_text(CODE)
        (self.root / "resources/recipes/example.toml").write_text(RECIPE)
        self.path = maintain.path_of(self.root, "de")
        found = maintain.update(self.root, "de")
        ts_file.write(self.path, "de", {key: ts_file.Entry(GERMAN[key.source], True) for key in found})

    def spoil(self, path: Path, old: str, new: str) -> None:
        self.assertIn(old, path.read_text())
        path.write_text(path.read_text().replace(old, new))

    def assert_fails(self, words: str) -> None:
        with contextlib.redirect_stderr(io.StringIO()) as complaints:
            self.assertEqual(maintain.main(self.root, "check", []), 1)
        self.assertIn(words, complaints.getvalue())

    def test_a_complete_catalogue_passes_and_an_update_leaves_it(self) -> None:
        before = self.path.read_text()
        self.assertEqual({key.source for key in maintain.update(self.root, "de")}, set(GERMAN))
        self.assertEqual(self.path.read_text(), before)
        self.assertEqual(maintain.main(self.root, "check", []), 0)

    def test_a_changed_source_is_missing_and_stale_then_unfinished(self) -> None:
        self.spoil(self.code, "Open", "Close")
        self.assert_fails("'Close %1' is missing")
        self.assert_fails("'Open %1' is stale")
        maintain.update(self.root, "de")
        self.assert_fails("'Close %1' is unfinished")

    def test_a_moved_text_keeps_its_translation(self) -> None:
        self.spoil(self.code, "Page", "Panel")
        maintain.update(self.root, "de")
        self.assertEqual(maintain.check(self.root, "de"), [])

    def test_broken_catalogues(self) -> None:
        good = self.path.read_text()
        for old, new, words in [("Beispiel", " ", "is unfinished"),
                                ("<translation>Beispiel", '<translation type="unfinished">Beispiel', "is unfinished"),
                                ("${cuda} ist", "${CUDA} ist", "lost the placeholder ${cuda}"),
                                ("%n Boards", "Boards", "lost the placeholder %n"),
                                ("<numerusform>%n Boards</numerusform>", "", "needs 2 plural forms"),
                                ("</TS>", "", "no element found")]:
            with self.subTest(words):
                self.path.write_text(good)
                self.spoil(self.path, old, new)
                self.assert_fails(words)

    def test_an_inherited_context_is_refused(self) -> None:
        self.code.write_text(CODE + 'struct Child : Page { void hide() { tr("Hide"); } };\n')
        self.assert_fails("Child")

    def test_english_holds_only_plurals(self) -> None:
        self.assertEqual([key.source for key in maintain.update(self.root, "en")], ["%n board(s)"])


class Fidelity(unittest.TestCase):
    def test_what_must_be_kept(self) -> None:
        for source, good, bad in [("%1 of %2", "%2中的%1", "%1 von %1"),
                                  ("%1 s", "%1 s", "%10 s"),
                                  ("Done", "Fertig", "Fertig %1"),
                                  ("${A|major} is old", "${A|major} ist alt", "${A} ist alt"),
                                  ("&Copy", "复制(&C)", "复制"),
                                  ("A & B", "A und B", "A &und B"),
                                  ("<b>Stop</b>", "<b>Halt</b>", "<b>Halt"),
                                  ("Add --yes.", "加上--yes。", "Ergänzen Sie --ja."),
                                  ("Run `module load`.", "`module load` ausführen.", "`Modul laden` ausführen."),
                                  ('Add "run".', "„run“ ergänzen.", "„Lauf“ ergänzen."),
                                  ("See jetwright jobs.", "Siehe jetwright jobs.", "Siehe jetwright Aufträge."),
                                  ("Edit /etc/fstab.", "/etc/fstab ändern.", "/usw/fstab ändern."),
                                  ("Set TF_VERSION.", "TF_VERSION setzen.", "TF-Version setzen."),
                                  ("Zip (*.zip);;All (*)", "Zip (*.zip);;Alle (*)", "Zip (*.zip);Alle (*)"),
                                  ("Usage\n", "Aufruf\n", "Aufruf")]:
            with self.subTest(source):
                self.assertEqual(fidelity.problems(source, good), [])
                self.assertNotEqual(fidelity.problems(source, bad), [])


if __name__ == "__main__":
    unittest.main()
