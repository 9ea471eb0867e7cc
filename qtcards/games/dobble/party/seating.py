"""Seating people who play at one screen at once, each with controls of their own."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from msgspec.structs import replace
from typing_extensions import override

from qtcards.dobble.party.rules import PLAYERS
from qtcards.games.dobble.party import controls
from qtcards.games.dobble.party.controls import DIGITS, KINDS, MOST_PEOPLE, Seated
from qtcards.games.dobble.party.words import controls as control_words
from qtcards.storage import settings
from qtcards.table import people
from qtcards.table.options import ChoiceOption, Chosen, GameOption, SwitchOption
from qtcards.table.options.seating import Seating, first_free, is_person
from qtcards.words import players, switches, waits
from qtcards.words.options import SettingText
from qtcards.words.translator import tr, trn


class SeatingAtOnce(Seating[Seated]):
    """Asks what each person plays with, and when their cards turn up."""

    def last(self) -> list[Seated]:
        """Return the players of the last set-up, or a person and two computers."""
        if len(seated := self.settings[controls.SEATS]) >= PLAYERS[0]:
            return seated
        computers = (Seated(players.computer_name(seat), "steady") for seat in (1, 2))
        kind: controls.Kind = "pointer" if self.settings[settings.DWELL_MS] else "usual"
        return [Seated(people.shown_name(self.profiles.current), None, kind), *computers]

    @override
    def describe(self, player: Seated) -> str:
        return players.occupant(player.level) if player.level else control_words.name(player)

    @override
    def newcomers(self, seated: Sequence[Seated]) -> dict[str, Seated]:
        computer = {tr("Add a computer"): Seated(self.computer_name(seated), "steady")}
        if sum(not each.level for each in seated) >= MOST_PEOPLE:
            return computer
        known = map(people.shown_name, (self.profiles.current, *self.profiles.present))
        names = [*known, *map(players.person_name, range(len(seated), 2 * PLAYERS[-1] + 1))]
        person = Seated(first_free(names, seated), None, controls.free_controls(seated))
        # i18n: A tile in the set-up of Dobble together.
        return {tr("Add a person"): person, **computer}

    @override
    def options(self, seat: int, seated: Sequence[Seated]) -> Iterator[GameOption]:
        player = seated[seat]
        ways = [(kind, pad) for kind in KINDS for pad in range(MOST_PEOPLE if kind == "pad" else 1)]
        text = SettingText(
            # i18n: A choice for one person in Dobble together: keys, a gamepad, a switch.
            tr("Plays with"),
            # i18n: Explains "Plays with".
            tr("Whoever has the arrow keys can listen: only their cards are read."),
            {way: control_words.name(Seated("", None, *way)) for way in ways},
        )
        now = (controls.free_controls(seated), 0) if player.level else (player.controls, player.pad)
        yield ChoiceOption("controls", text, value=now, applies=is_person)
        yield _switch("first_switch", 0, player.first_switch, "switch", "switches")
        yield _switch("second_switch", 1, player.second_switch, "switches")
        yield ChoiceOption("wait", waits.by_hand(player.wait), value=player.wait)

    @override
    def player(self, chosen: Chosen) -> Seated:
        name, (kind, pad) = chosen["name"].strip(), chosen["controls"]
        first, second = chosen["first_switch"], chosen["second_switch"]
        return Seated(name, chosen["level"], kind, pad, first, second, chosen["wait"])

    @override
    def person(self, profile: str, chosen: Chosen) -> Seated:
        own = self._settings_of(profile)
        player = replace(
            self.player(chosen),
            name=profile,
            level=None,
            first_switch=own.stored(settings.FIRST_SWITCH),
            second_switch=own.stored(settings.SECOND_SWITCH),
        )
        if own.stored(settings.DWELL_MS):
            return replace(player, controls="pointer", pad=0)
        if own.stored(settings.SPEECH) == "voice":
            return replace(player, controls="usual", pad=0)
        if count := own.stored(settings.SWITCHES):
            return replace(player, controls="switch" if count == 1 else "switches", pad=0)
        return player

    @override
    def about_profiles(self) -> str:
        # i18n: Explains "Profiles" in the dialog for one seat of Dobble together.
        return tr("A profile keeps its own pace and its own switch.")

    def objections(self, seated: Sequence[Seated], size: int) -> Iterator[str]:
        """Say why these players cannot share a screen, with `size` pictures on a card."""
        names = players.names([each.name for each in seated])
        persons = [(name, it) for name, it in zip(names, seated, strict=True) if not it.level]
        if not persons:
            # i18n: Shown and spoken in the set-up of Dobble together.
            yield tr("Seat at least one person.")
        if len(persons) > MOST_PEOPLE:
            # i18n: Shown and spoken in the set-up of Dobble together.
            yield trn(
                "One screen has room for {n} person. Host a table for more.",
                "One screen has room for {n} people. Host a table for more.",
                MOST_PEOPLE,
            )
        for (name, one), (other, two) in combinations(persons, 2):
            takes_switch = self._takes_switch(one, two) or self._takes_switch(two, one)
            if takes_switch or one.clashes_with(two):
                # i18n: Shown and spoken in the set-up of Dobble together.
                yield tr("{name} and {other} have the same key or button.", name=name, other=other)
        for name, each in persons:
            if each.controls == "digits" and size > len(DIGITS):
                # i18n: Shown and spoken in the set-up of Dobble together.
                yield trn(
                    "The number keys reach only {n} picture. Choose other controls for {name}.",
                    "The number keys reach only {n} pictures. Choose other controls for {name}.",
                    len(DIGITS),
                    name=name,
                )

    def _takes_switch(self, one: Seated, other: Seated) -> bool:
        """Tell whether one has a press that the other, who works the window, uses as a switch."""
        own = self._settings_of(other.name)
        both = {own[settings.FIRST_SWITCH], own[settings.SECOND_SWITCH]}
        scans = other.controls == "usual" and own[settings.SWITCHES]
        return bool(scans and one.presses.keys() & both)

    def _settings_of(self, name: str) -> settings.Settings:
        profile = people.seated_as(self.profiles, name)
        if profile is None or profile is self.profiles.current:
            return self.settings
        return self.profiles.settings_of(profile)


def _switch(key: str, place: int, value: str, *kinds: controls.Kind) -> SwitchOption:
    """Declare a switch, which a person has with one of some `kinds` of controls."""
    return SwitchOption(
        key,
        SettingText(switches.switch_name(place)),
        value=value,
        place=place,
        applies=lambda chosen: is_person(chosen) and chosen["controls"][0] in kinds,
    )
