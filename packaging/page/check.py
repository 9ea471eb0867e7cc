"""Check the page's JavaScript with ESLint and tsc, which `packaging/run.py --test` installs.

The types of the messages are made from the host's own classes at each run.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Final, get_args

from msgspec import inspect

from qtcards.net.page.messages import Screen
from qtcards.net.protocol import messages

HERE: Final = Path(__file__).resolve().parent
PAGE: Final = HERE.parents[1] / "resources" / "page"
MODULES: Final = HERE.parents[1] / ".venv" / "node_modules"
ESLINT: Final = MODULES / "eslint" / "bin" / "eslint.js"
TSC: Final = MODULES / "typescript" / "bin" / "tsc"
COMPATIBILITY: Final = MODULES / "@mdn" / "browser-compat-data"

FROM_GUEST: Final = get_args(messages.FromGuest)
TO_PAGE: Final = (
    Screen,
    messages.Attached,
    messages.Attachment,
    messages.Faces,
    messages.Moved,
    messages.Received,
    messages.Refusal,
    messages.Closed,
    messages.Ping,
)
SIMPLE: Final = {
    inspect.AnyType: "unknown",
    inspect.BoolType: "boolean",
    inspect.BytesType: "string",
    inspect.FloatType: "number",
    inspect.IntType: "number",
    inspect.NoneType: "null",
    inspect.StrType: "string",
}


def declarations() -> str:
    """Declare the messages' JSON in TypeScript, as the namespace `Wire`."""
    interfaces: dict[str, str] = {}

    def spell(kind: inspect.Type) -> str:
        match kind:
            case inspect.StructType():
                interfaces[kind.cls.__name__] = members(kind)
                return kind.cls.__name__
            case inspect.UnionType():
                return " | ".join(map(spell, kind.types))
            case inspect.LiteralType():
                return " | ".join(map(json.dumps, kind.values))
            case inspect.CollectionType():
                return f"Array<{spell(kind.item_type)}>"
            case inspect.DictType():
                return f"Record<string, {spell(kind.value_type)}>"
            case inspect.TupleType():
                return f"[{', '.join(map(spell, kind.item_types))}]"
            case inspect.NamedTupleType():
                return f"[{', '.join(spell(field.type) for field in kind.fields)}]"
            case _:
                return SIMPLE[type(kind)]

    def members(kind: inspect.StructType) -> str:
        sparse = kind.cls.__struct_config__.omit_defaults or kind.cls in FROM_GUEST
        lines = [f"{kind.tag_field}: {json.dumps(kind.tag)};"] if kind.tag else []
        for field in kind.fields:
            optional = "?" if sparse and not field.required else ""
            lines.append(f"{field.encode_name}{optional}: {spell(field.type)};")
        return " ".join(lines)

    lines = [
        f"type {name} = {' | '.join(map(spell, inspect.multi_type_info(kinds)))};"
        for name, kinds in (("FromGuest", FROM_GUEST), ("ToPage", TO_PAGE))
    ]
    lines += [f"interface {name} {{ {body} }}" for name, body in interfaces.items()]
    return "\n".join(["declare namespace Wire {", *lines, "}"])


def lint(page: Path = PAGE) -> str:
    """Return what ESLint finds wrong in a folder of scripts."""
    return _node(ESLINT, "--config", HERE / "eslint.config.cjs", "--max-warnings=0", ".", cwd=page)


def check_types(page: Path = PAGE) -> str:
    """Return what tsc finds wrong in a folder of scripts."""
    project = {
        "extends": (HERE / "tsconfig.json").as_posix(),
        "include": ["wire.d.ts", f"{page.as_posix()}/*.js"],
    }
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "wire.d.ts").write_text(declarations(), "utf-8")
        Path(scratch, "tsconfig.json").write_text(json.dumps(project), "utf-8")
        return _node(TSC, "--project", scratch, cwd=page)


def oldest_browsers(page: Path = PAGE) -> dict[str, dict[str, str]]:
    """Return each browser's oldest `version` that has all the page uses, and the `feature` why."""
    done = _run(HERE / "oldest.cjs", cwd=page)
    done.check_returncode()
    return dict(json.loads(done.stdout))


def _node(*arguments: str | Path, cwd: Path) -> str:
    done = _run(*arguments, cwd=cwd)
    return f"{done.stdout}{done.stderr}Exit code {done.returncode}.\n" if done.returncode else ""


def _run(*arguments: str | Path, cwd: Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        ["node", *arguments],
        cwd=cwd,
        env={**os.environ, "NODE_PATH": str(MODULES)},
        capture_output=True,
        encoding="utf-8",
        check=False,
    )


if __name__ == "__main__":
    sys.exit(lint() + check_types() or None)
