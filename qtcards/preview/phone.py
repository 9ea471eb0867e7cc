"""The phone's page as files that open without a host, each showing one screen."""

import json
import re
from base64 import b64encode
from collections.abc import Iterator, Mapping
from pathlib import Path

from qtcards.bundled import RESOURCES
from qtcards.net.page import site
from qtcards.net.page.display import Page
from qtcards.net.page.index import index
from qtcards.net.page.messages import Screen
from qtcards.net.protocol import messages
from qtcards.net.protocol.updates import Update


def write(folder: Path, updates: Mapping[str, Update]) -> Iterator[str]:
    """Write the form for joining and a page for each update, and yield their names."""
    first = next(iter(updates.values()))
    made = site.files(first.game, first.rules)
    files = {path[1:]: _as_bytes(make()) for path, make in made.items() if ".wav" not in path}
    for name, data in files.items():
        if not name.endswith(".js"):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data)
    for name, update in {"join": None, **updates}.items():
        page = _standing_alone(index(first.game), files, update and _screen(update))
        (folder / f"{name}.html").write_text(page, encoding="utf-8")
        yield name


def _screen(update: Update) -> Screen:
    shown: list[Screen] = []
    page = Page(
        shown.append, lambda _message: "", messages.Kept(), lambda _seat: None, lambda *_: None
    )
    page.follow(update._replace(fresh=True))
    return shown[-1]


def _standing_alone(page: str, files: Mapping[str, bytes], screen: Screen | None) -> str:
    """Put the scripts and cards inside the page, since a browser loads neither from a disk."""
    stand_in = (RESOURCES / "preview-phone.js").read_bytes()
    scripts = {name: data for name, data in files.items() if name.endswith(".js")}
    scripts |= dict.fromkeys(("line.js", "kept.js", "art.js"), stand_in)
    modules = {name: _address(script) for name, script in scripts.items()}
    stored = messages.encode(screen).decode().replace("<", r"\u003c")
    head = (
        f'<script type="importmap">{json.dumps({"imports": modules})}</script>'
        f'<script type="application/json" id="stored-screen">{stored}</script>'
        '<script type="module">import "page.js";</script>'
    )
    page = re.sub("<script .*?</script>", lambda _: head, page, count=1)
    return re.sub('<div id="art".*?>', lambda art: art[0] + files["cards.svg"].decode(), page)


def _address(script: bytes) -> str:
    inside = script.replace(b'"./', b'"')
    return f"data:text/javascript;base64,{b64encode(inside).decode()}"


def _as_bytes(content: str | bytes) -> bytes:
    return content if isinstance(content, bytes) else content.encode()
