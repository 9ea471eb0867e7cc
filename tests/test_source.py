"""What must hold for all of the source."""

import inspect
import pkgutil
import re
from graphlib import TopologicalSorter
from importlib import import_module

import grimp

import qtcards
from tests.reference import ROOT


def classes():
    for found in pkgutil.walk_packages(qtcards.__path__, "qtcards."):
        if found.name != "qtcards.__main__":
            members = inspect.getmembers(import_module(found.name), inspect.isclass)
            yield from (each for _, each in members if each.__module__ == found.name)


def qt_overrides():
    for each in classes():
        qt_bases = [base for base in each.__mro__ if base.__module__.startswith("PySide6")]
        for name, method in vars(each).items():
            is_qts = any(name in vars(base) for base in qt_bases)
            if inspect.isfunction(method) and is_qts and not name.startswith("__"):
                yield method


def test_every_method_that_overrides_one_of_qts_is_marked():
    methods = [*qt_overrides()]
    assert len(methods) > 80
    assert [each.__qualname__ for each in methods if not hasattr(each, "__wrapped__")] == []


def test_no_test_module_imports_another():
    pattern = re.compile(r"(?m)^\s*(from|import) tests\S*[. ](import )?test_")
    sources = {path.name: path.read_text("utf-8") for path in ROOT.glob("tests/**/*.py")}
    assert [name for name, text in sources.items() if pattern.search(text)] == []


def test_no_file_imports_another_in_a_circle():
    graph = grimp.build_graph("qtcards", cache_dir=None)
    imports = {each: graph.find_modules_directly_imported_by(each) for each in graph.modules}
    assert len(imports) > 200
    assert len([*TopologicalSorter(imports).static_order()]) == len(imports)
