"""Hitotsu's reference data, which lies beside the checkout and is not part of it."""

import json
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
SAMPLES = ROOT / "tests" / "samples"
FOLDER = ROOT.parent / "shared" / "hitotsu"


def cases(name):
    """Return one test parameter for each line of a reference file."""
    path = FOLDER / f"{name}.jsonl"
    if not path.exists():
        reason = f"the reference data ../shared/hitotsu/{path.name} is absent"
        return [pytest.param(None, marks=pytest.mark.skip(reason=reason))]
    lines = path.read_text(encoding="utf-8").rstrip("\n").split("\n")
    return [pytest.param(json.loads(line), id=str(n)) for n, line in enumerate(lines, 1)]
