from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from qtcards.access import speechd


@pytest.mark.linux("speech-dispatcher")
def test_the_module_is_set_after_the_language_which_would_reset_it(monkeypatch):
    library = Mock(**{"spd_say.return_value": 1})
    monkeypatch.setattr(speechd, "_library", lambda: library)
    voice, locale = (SimpleNamespace(name=lambda it=it: it) for it in ("mei", "ja_JP"))
    engine = Mock(
        _modules={b"mei": b"openjtalk"}, voice=lambda: voice, locale=lambda: locale, rate=float
    )
    speechd.SpeechDispatcher.say(engine, "こんにちは")
    assert [(name, values[1]) for name, values, _ in library.method_calls][:3] == [
        ("spd_set_language", b"ja"),
        ("spd_set_output_module", b"openjtalk"),
        ("spd_set_synthesis_voice", b"mei"),
    ]
