"""What must hold for the names in the source, and for how they are used."""

import ast
from collections import defaultdict
from functools import cache

from qtcards import registry
from tests.reference import ROOT

PARALLEL = {"Game", "View", "Move", "Event", "Rules", "Reason", "IllegalMove", "InvalidSetup"}
SOURCE = ROOT / "qtcards"


@cache
def trees():
    return [(path, ast.parse(path.read_text("utf-8"))) for path in sorted(SOURCE.rglob("*.py"))]


def name_of(node):
    node = node.func if isinstance(node, ast.Call) else node
    return getattr(node, "id", getattr(node, "attr", None))


def is_truth(node, flags=()):
    """Tell whether an expression is plainly true or false, or names one of the `flags`."""
    match node:
        case ast.Compare() | ast.UnaryOp(op=ast.Not()) | ast.Constant(value=bool()):
            return True
    return name_of(node) in {"bool", "any", "all", "isinstance", *flags}


def flags_in(tree):
    """Yield the names that a module declares as `bool`, or gives a truth."""
    for node in ast.walk(tree):
        match node:
            case (
                ast.arg(arg=name, annotation=ast.Name("bool"))
                | ast.FunctionDef(name=name, returns=ast.Name("bool"))
            ):
                yield name
            case ast.AnnAssign(target, ast.Name("bool")):
                yield name_of(target)
            case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)):
                pairs = zip(targets, values, strict=False)
                yield from (name_of(target) for target, value in pairs if is_truth(value))
            case ast.Assign(targets, value) if is_truth(value):
                yield from map(name_of, targets)


def multiplied_flags(tree):
    """Yield such products. A plain name is judged by its function, and others by the module."""
    in_module = {*flags_in(tree)} - {None}
    for function in (it for it in ast.walk(tree) if isinstance(it, ast.FunctionDef)):
        for node in ast.walk(function):
            if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mult):
                for side in (node.left, node.right):
                    flags = flags_in(function) if isinstance(side, ast.Name) else in_module
                    if is_truth(side, flags):
                        yield ast.unparse(node)


def test_no_boolean_is_multiplied():
    sample = ast.parse("def f(loud: bool, n): return '!' * loud, n * (n > 1), n * 2")
    assert [*multiplied_flags(sample)] == ["'!' * loud", "n * (n > 1)"]
    products = [(path, tree) for path, tree in trees() if " * " in path.read_text("utf-8")]
    assert [(path.name, it) for path, tree in products for it in multiplied_flags(tree)] == []


def test_no_two_classes_have_one_name():
    """But for what every engine has: a `Game`, a `View` and the like."""
    homes = defaultdict(list)
    for path, tree in trees():
        for node in ast.walk(tree):
            if isinstance(node, ast.ClassDef):
                homes[node.name].append(path.relative_to(SOURCE).as_posix())
    rules = (f"games/{name}/rules.py" for name in registry.GAMES)
    of_engines = ("hitotsu/", "dobble/", "table/engine.py", *rules)
    assert {
        name: paths
        for name, paths in homes.items()
        if paths[1:] and not (name in PARALLEL and all(it.startswith(of_engines) for it in paths))
    } == {}
