"""Themes: the colours of everything but the cards, each theme a file in `resources/themes`."""

import tomllib
from dataclasses import asdict, dataclass
from functools import cache
from string import Template

from qtcards.bundled import RESOURCES


@dataclass(frozen=True)
class Theme:
    """Colours as `#RRGGBB`."""

    felt: str  # the table under the lamp
    felt_edge: str
    tile: str  # panels that lie on the felt
    on_felt: str
    on_felt_soft: str
    accent: str  # the prompt, buttons, and the seat to play
    on_accent: str
    panel: str  # menus, history and dialogs
    raised: str  # fields and chosen rows on a panel
    text: str
    text_soft: str
    line: str

    def style_sheet(self, points: float) -> str:
        """Return the Qt style sheet in these colours, for text of that size."""
        template = Template((RESOURCES / "style.qss").read_text(encoding="utf-8"))
        sizes = {"body": points, "heading": points * 1.2, "title": points * 1.9}
        return template.substitute(
            asdict(self),
            **{name: f"{size:.1f}pt" for name, size in sizes.items()},
            arrow=f"{round(points * 2.6)}px",
        )


@cache
def theme(name: str) -> Theme:
    """Read one of the bundled themes."""
    with (RESOURCES / "themes" / f"{name}.toml").open("rb") as file:
        return Theme(**tomllib.load(file))
