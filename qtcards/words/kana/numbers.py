"""Japanese numbers in kana, and how a number and its counter change each other's sound."""

from typing import Final

_DIGITS: Final = ("ぜろ", "いち", "に", "さん", "よん", "ご", "ろく", "なな", "はち", "きゅう")
_PLACES: Final = ((1000, "せん"), (100, "ひゃく"), (10, "じゅう"))
_MYRIADS: Final = ((10**12, "ちょう"), (10**8, "おく"), (10**4, "まん"))
_IRREGULAR: Final = {
    300: "さんびゃく",
    600: "ろっぴゃく",
    800: "はっぴゃく",
    3000: "さんぜん",
    8000: "はっせん",
}
_H_TO_P: Final = str.maketrans("はひふへほ", "ぱぴぷぺぽ")
_K_H_P: Final = "かきくけこはひふへほぱぴぷぺぽカキクケコパピプペポ"
_S_T: Final = "さしすせそたちつてとサシスセソタチツテト"
# The endings that become っ, and the sounds before which they do.
_CLIPPED: Final = {
    **dict.fromkeys(("いち", "はち", "じゅう"), _K_H_P + _S_T),
    **dict.fromkeys(("ろく", "ゃく"), _K_H_P),
}


def spelt(number: str) -> str:
    """Spell a number such as `1,234` or `0.75`."""
    whole, point, fraction = number.replace(",", "").partition(".")
    sound = _whole(int(whole))
    if point:
        return "".join(joined(sound or "れい", "てん")) + "".join(_DIGITS[int(d)] for d in fraction)
    return sound or _DIGITS[0]


def _whole(n: int) -> str:
    for size, name in _MYRIADS:
        if n >= size:
            return "".join(joined(_whole(n // size), name)) + _whole(n % size)
    for size, name in _PLACES:
        if n >= size:
            digit = n // size
            usual = name if digit == 1 else _DIGITS[digit] + name
            return _IRREGULAR.get(digit * size, usual) + _whole(n % size)
    return _DIGITS[n] if n else ""


def joined(number: str, counter: str) -> tuple[str, str]:
    """Return both as they sound together: いち and ほん become いっ and ぽん."""
    if any(number.endswith(end) and counter[0] in before for end, before in _CLIPPED.items()):
        return number[:-1] + "っ", counter[0].translate(_H_TO_P) + counter[1:]
    return number, counter
