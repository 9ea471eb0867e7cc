"""Put the resources and the compiled catalogs into the wheel."""

import tempfile
from pathlib import Path
from typing import Any

import polib
from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from typing_extensions import override


class BundleHook(BuildHookInterface):  # type: ignore[type-arg]
    """Hatchling finds and runs this class."""

    @override
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        """List the files to add. An editable install reads them from the checkout instead."""
        self._compiled = tempfile.TemporaryDirectory()
        if version == "editable":
            return
        root, added = Path(self.root), build_data["force_include"]
        added[str(root / "resources")] = "qtcards/resources"
        for name in ("qtcards.pot", "ja.readings", "glossary.md"):
            added[str(root / "i18n" / name)] = f"qtcards/i18n/{name}"
        for source in root.glob("i18n/*.po"):
            added[str(source)] = f"qtcards/i18n/{source.name}"
            target = Path(self._compiled.name, f"{source.stem}.mo")
            polib.pofile(source).save_as_mofile(str(target))
            added[str(target)] = f"qtcards/i18n/{target.name}"

    @override
    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        """Remove the compiled catalogs, now that the wheel has them."""
        self._compiled.cleanup()
