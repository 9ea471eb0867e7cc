"""What the proofs of both packages ask of an installed bundle."""

from importlib import import_module

import pytest

from tests.reference import ROOT


def differences(bundle):
    """Say where its lists of licences differ from what it holds."""
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(ROOT / "packaging")
        return import_module("notices").differences(bundle)
