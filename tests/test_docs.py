"""The examples in the docs run, and the docs list exactly the public names."""

import doctest
import re
import sys
from importlib import import_module

import pytest

from tests.programs import run, spawn
from tests.reference import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
LIBRARY = (ROOT / "docs" / "library.md").read_text("utf-8")
PUBLIC = ("hitotsu", "dobble", "net", "words", "art", "views")


def blocks(language, text):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", text)


@pytest.mark.parametrize("example", blocks("pycon", LIBRARY))
def test_library_example(example):
    test = doctest.DocTestParser().get_doctest(example, {}, "library.md", None, 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test)
    assert attempted
    assert not failed


def test_the_embedding_example_shows_a_table_and_hears_its_moves():
    (example,) = blocks("python", LIBRARY)
    assert len(example.strip().splitlines()) <= 10
    draw = "from PySide6.QtTest import QTest; app.processEvents(); QTest.keyClick(table, ' ')"
    done = spawn(sys.executable, "-c", example.replace("app.exec()", draw))
    assert (done.code, done.out.splitlines()) == (0, ["Draw() 1"])


def test_command_line_examples():
    sessions = "".join(
        block for page in PAGES for block in blocks("console", page.read_text("utf-8"))
    )
    examples = re.findall(r"(?m)^\$ qtcards (.*)\n((?:[^$].*\n)*)", sessions)
    assert examples
    for command, printed in examples:
        assert run(*command.split()).out == printed


@pytest.mark.parametrize("package", PUBLIC)
def test_every_public_name_is_documented(package):
    section = LIBRARY.split(f"## `qtcards.{package}`")[1].split("\n## ")[0]
    names = import_module(f"qtcards.{package}").__all__
    assert [name for name in names if not re.search(rf"`{name}\b", section)] == []


def test_links_lead_somewhere():
    for page in PAGES:
        for target in re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / target).exists(), target


def test_every_test_that_the_docs_name_exists():
    sources = "".join(path.read_text("utf-8") for path in (ROOT / "tests").rglob("test_*.py"))
    named = {
        name for page in PAGES for name in re.findall(r"`(test_\w+)`", page.read_text("utf-8"))
    }
    assert named
    assert [name for name in named if f"def {name}(" not in sources] == []
