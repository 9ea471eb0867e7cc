"""What can be chosen for a game of Dobble."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, Final

from typing_extensions import override

from qtcards.decks.models.set_up import PictureSetUp
from qtcards.dobble.deck import pictures_needed, sizes_for
from qtcards.dobble.steps import STEPS
from qtcards.games.dobble import samples, settings
from qtcards.games.dobble.art import round_back_svg
from qtcards.games.dobble.set_up import DobbleRequest
from qtcards.games.dobble.steps import settings as step_settings
from qtcards.games.dobble.steps import words as step_words
from qtcards.games.dobble.words import options
from qtcards.games.dobble.words import sizes as size_words
from qtcards.storage.settings import SOUND, SPEECH, Setting
from qtcards.table.options import (
    Alternative,
    ChoiceOption,
    Chosen,
    DeckOption,
    GameOption,
    Objection,
    ToggleOption,
)
from qtcards.table.options.set_up import Occasion, deal_number
from qtcards.words.options import SettingText
from qtcards.words.translator import trn

_STEPS: Final = 0  # the size that stands for the first steps


class DeckSetUp(PictureSetUp):
    """What Dobble has alone and together: a deck, and a "size" that is made to fit it."""

    def __init__(self, occasion: Occasion) -> None:
        super().__init__(occasion)
        self._wanted: int = self.values["size"]
        self.watchers.append(self._fit_size)
        self._fit_size("deck")

    @override
    def deck_option(self, back: str = "") -> DeckOption:
        return super().deck_option(back or round_back_svg())

    def size_option(self, setting: Setting[int], *, more: bool) -> ChoiceOption:
        """Declare the pictures per card. On the first page, each size has a sample card."""
        text = options.size()
        tiles = [
            Alternative(
                size,
                # i18n: A tile in the set-up of Dobble: how many pictures are on each card.
                trn("{n} picture", "{n} pictures", size),
                trn("{n} card", "{n} cards", pictures_needed(size)),
                "" if more else samples.of_size(size),
                spoken,
            )
            for size, spoken in (text.values or {}).items()
        ]
        return ChoiceOption(
            "size", text, setting=setting, more=more, tiles=tiles, look="words" if more else "round"
        )

    @override
    def check_enough(self, pictures: int) -> None:
        """Raise an `Objection` unless so many pictures fill the cards."""
        if pictures < pictures_needed(size := self.values["size"]):
            raise Objection(size_words.too_few(pictures, size), "size")

    def _fit_size(self, key: str) -> None:
        """Take the size that was last chosen, or the nearest that the deck has pictures for."""
        if key == "size":
            self._wanted = self.values[key]
        elif key == "deck" and self.deck and (count := self.deck.count) is not None:
            fitting = (size for size in sizes_for(count) if size <= self._wanted)
            self.values["size"] = max(fitting, default=self._wanted)


class DobbleSetUp(DeckSetUp):
    """Dobble alone is dealt by the settings. The first steps come before the smallest size."""

    @override
    def declare(self) -> Iterator[GameOption]:
        stored, sizes = self.settings, self.size_option(settings.SIZE, more=False)
        words = step_words.title(), step_words.before()
        first = Alternative(_STEPS, *words, samples.of_one(), leads_on=True)
        size = _STEPS if stored[step_settings.STEP] else stored[settings.SIZE]
        yield replace(sizes, tiles=[first, *sizes.tiles], value=size, setting=None)
        tiles = [Alternative(it, step_words.name(it), picture=samples.of_step(it)) for it in STEPS]
        text, step = step_words.step_option(), stored[step_settings.STEP]
        yield ChoiceOption("step", text, value=step, tiles=tiles, look="wide", applies=_is_step)
        yield from (replace(it, applies=_is_step, personal=True) for it in self._step_aids())
        length = _option(step_settings.LENGTH, step_words.length_option())
        yield replace(length, applies=_is_step)
        yield from _with_whole_cards(
            _option(settings.SECONDS, options.seconds(stored[settings.SECONDS]), more=False),
            _option(settings.RIVAL, options.rival(stored[settings.RIVAL]), more=False),
        )
        yield self.deck_option()
        yield from self.word_options()
        yield from _with_whole_cards(
            _option(settings.BY_EAR, options.by_ear()),
            _option(settings.CARDS, options.cards(stored[settings.CARDS])),
            _option(settings.LIVES, options.lives()),
            _option(settings.CALM, options.calm()),
        )
        yield deal_number()

    @override
    def request(self) -> DobbleRequest:
        if (count := self.deck.count) is not None and not _is_step(self.values):
            self.check_enough(count)
        return DobbleRequest(self.values["seed"], step=self._step)

    @override
    def remember(self) -> None:
        """Turn the voice and the sounds on or off only with a step, which offers that."""
        super().remember()
        self.settings.set(step_settings.STEP, self._step)
        if not self._step:
            self.settings.set(settings.SIZE, self.values["size"])
            return
        self.settings.set(SOUND, self.values["sound"])
        if self.values["voice"] != (self.settings[SPEECH] == "voice"):
            self.settings.set(SPEECH, "voice" if self.values["voice"] else "auto")

    @property
    def _step(self) -> str:
        return self.values["step"] if _is_step(self.values) else ""

    def _step_aids(self) -> Iterator[GameOption]:
        stored, texts = self.settings, step_words.options()
        reward, call = step_settings.REWARD, step_settings.CALL_AFTER
        yield ToggleOption("voice", step_words.voice_option(), value=stored[SPEECH] == "voice")
        yield ToggleOption("sound", step_words.sound_option(), value=stored[SOUND])
        yield _option(reward, texts[reward.key])
        yield _option(call, texts[call.key])


def _is_step(chosen: Chosen) -> bool:
    return bool(chosen["size"] == _STEPS)


def _with_whole_cards(*some: GameOption) -> Iterator[GameOption]:
    return (replace(each, applies=lambda chosen: not _is_step(chosen)) for each in some)


def _option(setting: Setting[Any], text: SettingText, *, more: bool = True) -> GameOption:
    kind = ChoiceOption if text.values else ToggleOption
    return kind(setting.key.removeprefix("dobble."), text, setting=setting, more=more)
