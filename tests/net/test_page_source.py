"""The page's JavaScript under ESLint and tsc, and the installing of those."""

import json
import runpy
import shutil
import subprocess
from types import SimpleNamespace

import pytest

from tests.reference import ROOT

TOOLS = ROOT / "packaging" / "page"


@pytest.fixture
def checks():
    found = SimpleNamespace(**runpy.run_path(str(TOOLS / "check.py")))
    tools = found.ESLINT, found.TSC, found.COMPATIBILITY
    if not (shutil.which("node") and all(each.exists() for each in tools)):
        pytest.skip("needs Node.js, ESLint and tsc; `packaging/run.py --test` gets them")
    return found


def test_eslint_finds_nothing(checks):
    assert not (found := checks.lint()), found


def test_tsc_finds_nothing(checks):
    assert not (found := checks.check_types()), found


def test_eslint_can_fail(checks, tmp_path):
    (tmp_path / "bad.js").write_text("let unused = 1;\ndocument.body.innerHTML = name;\n")
    found = checks.lint(tmp_path)
    assert "no-unused-vars" in found
    assert "must go into the page as text" in found


def test_tsc_fails_where_the_page_and_the_host_disagree(checks, tmp_path):
    mistakes = {
        "screen.promt": "'promt' does not exist on type 'Screen'",
        "screen.rounds.title": "'screen.rounds' is possibly 'null'",
        "screen.hand[0].caption.length": "possibly 'undefined'",
        "screen.stage === 'over'": "have no overlap",
        "(screen.hand[0].send = { type: 'press' })": "'at' is missing",
        "(untyped) => untyped": "implicitly has an 'any' type",
    }
    source = f"/** @param {{Wire.Screen}} screen */\nconst f = (screen) => [{', '.join(mistakes)}];"
    (tmp_path / "bad.js").write_text(source)
    found = checks.check_types(tmp_path)
    assert [each for each in mistakes.values() if each not in found] == [], found


def test_the_docs_name_the_oldest_browsers_that_have_what_the_page_uses(checks):
    oldest, docs = checks.oldest_browsers(), (ROOT / "docs/together.md").read_text("utf-8")
    rows = [f"| {browser} | {found['version']} |" for browser, found in oldest.items()]
    assert len(rows) == 5
    assert [row for row in rows if row not in docs] == [], oldest


@pytest.mark.parametrize(
    ("name", "source", "feature", "version"),
    [
        ("new.js", "[2, 1].toSorted();", "javascript.builtins.Array.toSorted", "110"),
        ("new.js", "document.body.checkVisibility();", "api.Element.checkVisibility", "105"),
        (
            "new.css",
            "p { color: color-mix(in srgb, red, tan); }",
            "css.types.color.color-mix",
            "111",
        ),
        ("new.css", "p { text-wrap: balance; }", "css.properties.text-wrap", "114"),
    ],
)
def test_a_newer_feature_asks_for_a_newer_browser(checks, tmp_path, name, source, feature, version):
    (tmp_path / name).write_text(source)
    assert checks.oldest_browsers(tmp_path)["Chrome"] == {"version": version, "feature": feature}


def test_the_lock_pins_every_package_by_its_hash_and_names_no_registry():
    wanted = json.loads((TOOLS / "package.json").read_text("utf-8"))["devDependencies"]
    locked = json.loads((TOOLS / "package-lock.json").read_text("utf-8"))["packages"]
    del locked[""]
    assert {name: locked[f"node_modules/{name}"]["version"] for name in wanted} == wanted
    assert all("integrity" in each and "resolved" not in each for each in locked.values())


def test_the_tools_are_installed_once_and_again_after_a_failure_or_a_change(monkeypatch, tmp_path):
    script = runpy.run_path(str(ROOT / "packaging" / "run.py"))["main"].__globals__
    script.update(VENV=tmp_path, PAGE_TOOLS=shutil.copytree(TOOLS, tmp_path / "tools"))
    (tmp_path / "node_modules").mkdir()
    codes = [1, 0, 0]
    monkeypatch.setattr(shutil, "which", str)
    monkeypatch.setattr(subprocess, "call", lambda *_, **__: codes.pop(0))
    for _ in range(3):
        script["install_page_tools"]()
    assert codes == [0]
    (tmp_path / "tools" / "package-lock.json").write_text("{}")
    script["install_page_tools"]()
    assert (codes, (tmp_path / "package-lock.json").read_text()) == ([], "{}")
