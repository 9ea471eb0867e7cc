"""A club as lists and sentences, the same for a window and for a phone."""

from collections.abc import Iterator
from typing import NamedTuple

from qtcards import registry
from qtcards.net.protocol import messages
from qtcards.net.protocol.updates import HALL, ClubList, ClubTable, Update
from qtcards.words import players
from qtcards.words.phrasing import commas, plain, sentences
from qtcards.words.together import chatting, classes, clubs, company, rooms
from qtcards.words.translator import tr
from qtcards.words.turns import Standing


class ClubAction(NamedTuple):
    """Something that a guest can ask for, and the message that does so."""

    key: str
    label: str
    message: messages.FromGuest


def in_hall(update: Update) -> bool:
    """Tell whether the guest is at no table."""
    return update.table == HALL


def offers(update: Update) -> list[ClubAction]:
    """List what a club's guest can do but play, the likeliest first."""
    if update.club is None:
        return []
    if in_hall(update):
        return [*_in_the_hall(update.club, update.you)]
    seated = update.view is None and update.seat is not None
    own = _before_the_deal(update, update.club) if seated else ()
    return [*own, ClubAction("hall", clubs.back(), messages.Enter(HALL))]


def people(update: Update) -> list[Standing]:
    """List everyone in the club, and where each is. The guest is marked."""
    club, lines = update.club or ClubList(), []
    for each, name in zip(club.people, _names(club).values(), strict=False):
        where = rooms.table_name(each.table) if each.table else company.status("here", None, 0)
        lines.append(Standing(name, where, commas([name, where]), each.id == update.you))
    return lines


def head_count(update: Update) -> str:
    """Say how many are in the club."""
    return classes.head_count(len(update.club.people), 0) if update.club else ""


def news(before: Update | None, update: Update) -> str:
    """Tell a table whom it has invited, and the hall of invitations, new people and new tables."""
    old, new = before and before.club, update.club
    if not (old and new and any(each.id == update.you for each in old.people)):
        return ""
    names, told = _names(new), []
    earlier = {each.id: each.invited for each in old.people}
    for each in new.people:
        if each.id not in earlier and in_hall(update):
            told.append(company.news("joined", names[each.id], 0, yours=False))
        elif each.invited in (HALL, earlier.get(each.id)):
            continue
        elif each.id == update.you:
            told.append(clubs.invited(chatting.speaker(each.by), each.invited))
        elif each.invited == update.table:
            told.append(clubs.has_been_invited(names[each.id]))
    known = {table.number for table in old.tables}
    opened = (table for table in new.tables if in_hall(update) and table.number not in known)
    return sentences(*told, *(clubs.opened(table.number, _game_of(table)) for table in opened))


def _in_the_hall(club: ClubList, you: str) -> Iterator[ClubAction]:
    invited = next((each.invited for each in club.people if each.id == you), HALL)
    for table in sorted(club.tables, key=lambda it: (it.number != invited, not it.free)):
        label = clubs.join(
            table.number, _game_of(table), players.names(table.names), free=table.free
        )
        yield ClubAction(
            f"table-{table.number}", label, messages.Enter(table.number, not table.free)
        )
    for name, game in registry.shared_games().items():
        if name in club.games:
            yield ClubAction(f"open-{name}", clubs.open_table(game.shown_name), messages.Open(name))


def _before_the_deal(update: Update, club: ClubList) -> Iterator[ClubAction]:
    yield ClubAction("deal", tr("Deal"), messages.Deal())
    if any(table.free for table in club.tables if table.number == update.table):
        yield ClubAction("computer", tr("Add a computer"), messages.Computer())
        names = _names(club)
        for each in (it for it in club.people if it.table == HALL and it.invited != update.table):
            yield ClubAction(
                f"invite-{each.id}", clubs.invite(names[each.id]), messages.Invite(each.id)
            )


def _names(club: ClubList) -> dict[str, str]:
    shown = players.names([chatting.speaker(each.name) for each in club.people])
    return dict(zip((each.id for each in club.people), shown, strict=True))


def _game_of(table: ClubTable) -> str:
    game = registry.shared_games().get(table.game)
    return game.shown_name if game else plain(table.game, 20)
