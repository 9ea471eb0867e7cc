"""Dobble together as the window keeps it: at one screen, and its set-up for hosting."""

import secrets
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from typing_extensions import override

from qtcards.controllers.game import GameController
from qtcards.games.dobble.party.set_up import PartyRequest
from qtcards.storage.settings import Settings
from qtcards.table import people
from qtcards.table.commands import Command
from qtcards.views.widgets.forms.form import Form
from qtcards.words.translator import tr

if TYPE_CHECKING:
    from qtcards.decks.models.library import Library
    from qtcards.games.dobble.party.views.rule_fields import PartyFields
    from qtcards.games.dobble.party.views.table import PartyTable


class PartyController(GameController):
    """Its table and its dialogs are imported when they are first needed."""

    table: "PartyTable"

    @override
    def takes(self, request: object) -> bool:
        return isinstance(request, PartyRequest)

    @override
    def new(self) -> None:
        from qtcards.games.dobble.party.views.new_game import PartyDialog

        profiles = self.frame.profiles
        everyone = sorted(profiles.present, key=lambda each: each is not self.profile)
        known = {people.shown_name(each): self._settings_of(each.name) for each in everyone}
        named = {name: own for name, own in known.items() if own}
        dialog = PartyDialog(self.frame, self.context, self.rule_fields, named)
        dialog.dealt.connect(self._deal)
        dialog.hosted.connect(self.host_wanted, Qt.ConnectionType.QueuedConnection)
        dialog.open()

    @override
    def again(self) -> None:
        self._start(self._request._replace(secret=""))

    @override
    def rule_fields(self, form: Form) -> "PartyFields":
        from qtcards.games.dobble.party.views.rule_fields import PartyFields

        choose = partial(self.frame.lock.ask_first, partial(self._choose_pictures, form))
        return PartyFields(self.context, form, self._pictures(), choose)

    @Command(
        "Ctrl+3",
        # i18n: Game menu. Opens the set-up of Dobble for two to eight players.
        lambda: tr("Dobble together…"),
        "games",
        GameController.not_local,
        by_switch=True,
    )
    def _together(self) -> None:
        self.new()

    @override
    def _set_up(self, request: PartyRequest) -> None:
        self.table = self.spec.part("table").without_game(self.spec.seat_presenter, self.context)
        self.table.again.connect(self.again)
        self._start(request)

    def _deal(self, request: PartyRequest) -> None:
        if self.opened:
            self._start(request)
        self.open(request)

    def _start(self, request: PartyRequest) -> None:
        self._request, (rules, seated, secret) = request, request
        names, levels = [each.name for each in seated], [each.level for each in seated]
        game = self.spec.engine.start(names, levels, rules, 1, secret or secrets.token_hex(16))
        found = {seat: self._settings_of(it.name) for seat, it in enumerate(seated) if not it.level}
        self.table.deal(game, seated, {seat: own for seat, own in found.items() if own})

    def _settings_of(self, name: str) -> Settings | None:
        profiles = self.frame.profiles
        profile = people.seated_as(profiles, name)
        if profile is self.profile:
            return self.context.settings
        return profiles.settings_of(profile) if profile else None

    def _pictures(self) -> "Library":
        from qtcards.decks.models.library import Library

        library = Library.of(self.frame)
        if not (library.asked or library.reading):
            library.trouble.connect(self.frame.notices.tell, Qt.ConnectionType.SingleShotConnection)
            library.load()
        return library

    def _choose_pictures(self, form: Form) -> None:
        from qtcards.decks.editor.pictures_dialog import PicturesDialog
        from qtcards.games.dobble.needs import DobbleNeeds

        needs = DobbleNeeds(self.context.settings)
        PicturesDialog(form.window(), self.context, self._pictures(), needs).open()
