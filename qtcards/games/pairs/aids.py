"""The aid to memory. It is no rule, since it only keeps what everyone has seen."""

from typing import Final

from qtcards.storage.settings import Setting

AID_SIZES: Final = (0, 2, 4, 8, 16)
AIDS: Final = Setting("pairs.aids", {}, dict[str, int])  # the cards that are kept, by player
