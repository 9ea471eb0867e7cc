"""Themes: the colours of everything but the cards, each theme a file in `resources/themes`."""

import tomllib
from dataclasses import asdict, dataclass, replace
from functools import cache
from string import Template
from typing import Annotated, Any, Final

import msgspec

from qtcards.bundled import RESOURCES

VERSION: Final = 1
BUNDLED: Final = ("light", "dark", "contrast-light", "contrast-dark")
# The colours of the frame that shows where a scan is, in any theme.
HIGHLIGHTS: Final = {
    "white": "#FFFFFF",
    "yellow": "#FFE600",
    "orange": "#FF8A00",
    "pink": "#FF5CD6",
    "cyan": "#00E5FF",
}

Colour = Annotated[str, msgspec.Meta(pattern=r"^#([0-9A-Fa-f]{3}){1,2}\Z")]


class InvalidThemeError(ValueError):
    """A theme's file is no TOML, or the entry named in `args` is wrong."""


@dataclass(frozen=True)
class Theme:
    """Colours as `#RRGGBB`."""

    felt: Colour  # the table under the lamp
    felt_edge: Colour
    tile: Colour  # panels that lie on the felt
    on_felt: Colour
    on_felt_soft: Colour
    accent: Colour  # the prompt, buttons, and the seat to play
    on_accent: Colour
    panel: Colour  # menus, history and dialogs
    raised: Colour  # fields and chosen rows on a panel
    text: Colour
    text_soft: Colour
    line: Colour
    dark: bool = True
    high_contrast: bool = False

    def as_panel(self, panel: str, raised: str) -> "Theme":
        """Return the theme for a panel in two of the table's colours, with the table's ink."""
        return replace(
            self, panel=panel, raised=raised, text=self.on_felt, text_soft=self.on_felt_soft
        )

    def style_sheet(self, points: float, scale: float) -> str:
        """Return the Qt style sheet in these colours, for text of `points` times `scale`."""
        template = Template((RESOURCES / "style.qss").read_text(encoding="utf-8"))
        body = points * scale
        sizes = {
            "body": body,
            # Large text needs no larger headings, and has no room for them.
            "heading": max(body, points * 1.2 * min(scale, 2)),
            "title": max(body * 1.1, points * 1.9 * min(scale, 1.5)),
            "bar": points * min(scale, 2.5),  # The four menus must fit the narrowest window.
        }
        return template.substitute(
            asdict(self),
            **{name: f"{size:.1f}pt" for name, size in sizes.items()},
            arrow=f"{round(body * 2.6)}px",
        )


@cache
def theme(name: str, felt: str = "green") -> Theme:
    """Read a bundled theme. High contrast takes no felt."""
    entries = _read(f"themes/{name}.toml")
    del entries["v"]
    found = Theme(**entries)
    cloth = _read("felts.toml").get(felt, {}).get("dark" if found.dark else "light", {})
    return found if found.high_contrast else replace(found, **cloth)


def parse(text: str) -> Theme:
    """Read a user's theme. What it leaves out comes from the light or the dark one."""
    try:
        entries = {
            key.lower(): value
            for key, value in tomllib.loads(text.replace("\r\n", "\n").replace("\r", "\n")).items()
        }
    except (tomllib.TOMLDecodeError, RecursionError):
        raise InvalidThemeError from None
    if entries.pop("v", VERSION) != VERSION:
        raise InvalidThemeError("v")
    base = theme("dark" if entries.get("dark", True) else "light")
    for key, value in entries.items():
        try:
            msgspec.convert(value, Theme.__annotations__[key])
        except (KeyError, msgspec.ValidationError):
            raise InvalidThemeError(key) from None
    return replace(base, **entries)


def _read(name: str) -> dict[str, Any]:
    return tomllib.loads((RESOURCES / name).read_text(encoding="utf-8"))
