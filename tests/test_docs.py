"""The docs are short, their examples run, their links hold, and they list the public names."""

import doctest
import re
import sys
from importlib import import_module
from urllib.parse import unquote

import pytest

from tests.programs import run, spawn
from tests.reference import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
LIBRARY = (ROOT / "docs" / "library.md").read_text("utf-8")
PUBLIC = ("hitotsu", "dobble", "net", "words", "art", "views")
MOST_WORDS = 27_000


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


def links():
    """Yield each link within the project as its page, the file it leads to, and any heading."""
    for page in (*PAGES, ROOT / "CHANGELOG.md"):
        for link in re.findall(r"\]\((?!http)([^)]+)\)", page.read_text("utf-8")):
            file, _, heading = unquote(link).partition("#")
            yield page, page.parent / file if file else page, heading


def anchors(text):
    """Return the names that GitHub gives to a page's headings."""
    headings = re.findall(r"(?m)^#+ (.*)", re.sub(r"(?ms)^```.*?^```", "", text))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_links_lead_somewhere():
    assert [f"{page.name}: {file.name}" for page, file, _ in links() if not file.exists()] == []


def test_links_to_headings_lead_to_a_heading():
    to_headings = [link for link in links() if link[2]]
    assert to_headings
    broken = [
        f"{page.name}: {file.name}#{heading}"
        for page, file, heading in to_headings
        if not file.exists() or heading not in anchors(file.read_text("utf-8"))
    ]
    assert broken == []


def test_a_heading_is_named_as_on_github():
    text = "# A table's own pictures\n## `names.csv`\n## 遊び方\n```\n# a comment\n```\n"
    assert anchors(text) == {"a-tables-own-pictures", "namescsv", "遊び方"}


def test_the_manual_stays_short():
    words = {page.name: len(page.read_text("utf-8").split()) for page in PAGES}
    assert sum(words.values()) <= MOST_WORDS, words


def test_every_test_that_the_docs_name_exists():
    sources = "".join(path.read_text("utf-8") for path in (ROOT / "tests").rglob("test_*.py"))
    named = {
        name for page in PAGES for name in re.findall(r"`(test_\w+)`", page.read_text("utf-8"))
    }
    assert named
    assert [name for name in named if f"def {name}(" not in sources] == []
