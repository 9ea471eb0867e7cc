"""Gives the big screen of round cards Dobble's art, and the scope of its keys."""

from qtcards.games.dobble.party.views.table import PartyTable
from qtcards.views.round_cards.big_screen import RoundScreen


class PartyScreen(RoundScreen):
    """For a watcher."""

    scope, art = PartyTable.scope, PartyTable.art
