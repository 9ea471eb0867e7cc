"""Where the catalogs and resources lie: inside an installed package, or beside a checkout's."""

from pathlib import Path
from typing import Final

_PACKAGE = Path(__file__).parent
IN_CHECKOUT: Final = not (_PACKAGE / "resources").is_dir()
_BASE = _PACKAGE.parent if IN_CHECKOUT else _PACKAGE

CATALOGS: Final = _BASE / "i18n"
RESOURCES: Final = _BASE / "resources"
TEMPLATE: Final = CATALOGS / "qtcards.pot"

APP_ID: Final = "org.qtcards.QtCards"  # the name of the desktop entry, and of the icon
