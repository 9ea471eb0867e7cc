"""Where the catalogs and resources lie: inside an installed package, or beside a checkout's."""

from pathlib import Path
from typing import Final

_PACKAGE = Path(__file__).parent
_BASE = _PACKAGE if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent

CATALOGS: Final = _BASE / "i18n"
RESOURCES: Final = _BASE / "resources"
