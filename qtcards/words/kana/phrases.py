"""Where a phrase of Japanese begins. Kana needs spaces there, and braille most of all."""

import re
from typing import Final

_KANJI: Final = "々\u3400-\u9fff\uf900-\ufaff"
_NOUN: Final = f"{_KANJI}ァ-ー0-9A-Za-z」）"  # its last letter, which is no hiragana
_START: Final = re.compile(
    "|".join(
        (
            # A word in another script, after an ending or a particle. お and ご belong to it.
            f"(?<=[ぁ-ん])(?<![おご])(?!方(?![向法]))(?=[{_KANJI}ァ-ヶ0-9A-Za-z])",
            f"(?<=[{_KANJI}ァ-ー])(?<!第)(?=[0-9])",
            # A word in hiragana, after a particle that no other particle or ending follows.
            "(?<=を)(?=[ぁ-ん])",
            f"(?<=[{_NOUN}]が)(?=[ぁ-ん])",
            "(?<=あなたが)(?=[ぁ-ん])|(?<=[ぁ-ん])(?=[こそど]の[^はがをにもで]|ください|ぜんぶ|すべて)",
            f"(?<=[{_NOUN}]の)(?=[ぁ-ん])(?![にではがをもへ]|み[^ん])",
            f"(?<=[{_NOUN}][にとも])(?=[ぁ-ん])(?![はのっ]|も[^うどっ]|し[てま])",
            f"(?<=[{_NOUN}]で)(?=[ぁ-ん])(?![すしはのき]|も[^うどっ])",
        )
    )
)
_KANA: Final = re.compile("[ぁ-ん]")


def starts_phrase(text: str, at: int, before: str) -> bool:
    """Tell whether one begins at a place. `before` is the sound of the piece that ends there."""
    return bool(_START.match(text, at) or (before.endswith("(は)") and _KANA.match(text, at)))
