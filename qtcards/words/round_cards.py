"""What any table of round cards says."""

from qtcards.words.translator import trc, trn


def face_down() -> str:
    """Stand for a picture that has not turned up."""
    # i18n: Spoken in place of a picture of Dobble that has not turned up for you yet.
    return trc("picture", "Face down")


def no_such_place(size: int, *, hinted: bool) -> str:
    """Answer a digit past the last picture that is read out."""
    if hinted:
        # i18n: Shown and spoken for a digit that is too high, after a hint.
        return trn("Only {n} picture is left.", "Only {n} pictures are left.", size)
    # i18n: Shown and spoken for a digit that is too high.
    return trn("This card has {n} picture.", "This card has {n} pictures.", size)
