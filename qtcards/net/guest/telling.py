"""An update as sentences, the same for a window and for a phone."""

from dataclasses import replace
from typing import Any, Final, cast

from qtcards.net.guest import club
from qtcards.net.guest.club import ClubAction
from qtcards.net.protocol.messages import Sit, Watch
from qtcards.net.protocol.refusals import Refused, as_error
from qtcards.net.protocol.updates import News, PublicPlayer, Update, Watcher
from qtcards.table.engine import Events, Move, View
from qtcards.words import genders, players
from qtcards.words.phrasing import commas, sentences, sound_of
from qtcards.words.together import chatting, clubs, company, rooms, watching
from qtcards.words.translator import tr
from qtcards.words.turns import Standing

_RECAP: Final = 8  # steps


def names(update: Update) -> tuple[str, ...]:
    """Name everyone at the table."""
    return players.names([player.name for player in update.seats])


def with_own_names(update: Update) -> Update:
    """Give the computers the names that they have in the guest's language."""
    seats = tuple(
        replace(each, name=players.own_computer_name(each.name)) if each.level else each
        for each in update.seats
    )
    if seats == update.seats:
        return update
    view = update.view and replace(
        cast(Any, update.view), players=tuple(each.name for each in seats)
    )
    return update._replace(seats=seats, view=view)


def note_genders(update: Update) -> None:
    """Have sentences use the genders that the guests have sent."""
    everyone: list[PublicPlayer | Watcher] = [*update.watchers, *update.seats]
    for each in everyone:
        genders.note_guest(each.name, each.gender)


def roll(update: Update) -> list[Standing]:
    """List the seats and how each stands, and then the watchers. The guest is marked."""
    lines = []
    for seat, (name, each) in enumerate(zip(names(update), update.seats, strict=True)):
        status = company.status(each.status, each.level, each.timer)
        lines.append(Standing(name, status, commas([name, status]), seat == update.seat))
    for watcher in update.watchers:
        name = chatting.speaker(watcher.name)
        status = company.status("fetching" if watcher.fetching else "watching", None, 0)
        lines.append(Standing(name, status, commas([name, status]), watcher.id == update.you))
    return lines


def who_is_here(update: Update) -> list[Standing]:
    """List those at the guest's table, or in a club's hall everyone in the club."""
    return club.people(update) if club.in_hall(update) else roll(update)


def aside(before: Update | None, update: Update) -> str:
    """Tell what has changed apart from the cards, if that is worth telling."""
    anew = before and update.seat is None and standing(before) != standing(update)
    own = standing(update) if anew else ""
    if told := sentences(
        news(update), "" if own in news(update) else own, club.news(before, update)
    ):
        return told
    if before and names(before) != names(update):
        # i18n: Spoken at a shared table before the game. {names} is a list, in the order of play.
        return tr("The seats are now: {names}.", names=commas(names(update)))
    return holdup(update) if before and update.ready and not before.ready else ""


def news(update: Update) -> str:
    """Tell what has become of the guests."""
    if club.in_hall(update):  # Those who come back from a table are no news.
        return ""
    winners = [chatting.speaker(each.name) for each in update.news if each.kind == "won"]
    return sentences(company.last_won(winners), *(_one(each, update) for each in update.news))


def _one(each: News, update: Update) -> str:
    who = chatting.speaker(each.name)
    if each.kind in ("paused", "resumed"):
        return rooms.pause_news(who if update.paused == "guest" else "", on=each.kind == "paused")
    if each.kind == "watching":
        # i18n: History and speech at a shared table.
        return tr("{name} is watching.", name=who)
    if each.kind == "took-pictures":
        # i18n: History and speech at a shared table that plays with the host's own pictures.
        return tr("{name} was sent the pictures, and left without joining.", name=who)
    name = players.names([each.name])[0] if each.name else players.numbered(each.seat)
    yours = each.seat == update.seat and each.kind in ("hurry", "timed-out", "sat", "back")
    return company.news(each.kind, name, each.seconds, yours=yours)


def greeting(update: Update) -> str:
    """Greet a guest on a fresh update. A new deal speaks for itself."""
    if club.in_hall(update):
        return clubs.welcome()
    if update.view is not None and len(update.lines) == update.missed == 1:
        return ""
    if update.seat is None:
        return sentences(news(update), standing(update))
    if update.view is None:
        others = [name for seat, name in enumerate(names(update)) if seat != update.seat]
        return sentences(news(update), rooms.you_are_at(update.table), company.seated(others))
    return news(update) or _recap(update)


def _recap(update: Update) -> str:
    """Tell the last steps that the guest missed, and every result before those."""
    missed = [*enumerate(update.lines)][len(update.lines) - update.missed :]
    results = (update.game.engine.result(events) for _, events in missed[:-_RECAP])
    tell, view = update.game.seat_presenter.tell, cast(View, update.view)
    return sentences(
        company.missed(len(missed)),
        company.stood_in_for(len(update.stood_in)),
        *(tell((result,), view) for result in results if result),
        # i18n: Spoken on coming back to a shared table. The last few moves follow.
        tr("These are the last moves.") if missed[_RECAP:] else "",
        *(
            stood_in(update, events) if place in update.stood_in else tell(events, view)
            for place, events in missed[-_RECAP:]
        ),
    )


def stood_in(update: Update, events: Events) -> str:
    """Tell a move that a computer made for the guest, and so not as "You play"."""
    onlooker = replace(cast(Any, update.view), seat=None)
    return sentences(company.stood_in(), update.game.seat_presenter.tell(events, onlooker))


def _own(update: Update) -> Watcher:
    nobody = Watcher(update.you, "", queued=False)
    return next((each for each in update.watchers if each.id == update.you), nobody)


def standing(update: Update) -> str:
    """Tell a watcher why they have no seat, and when they will play."""
    own = _own(update)
    if own.asks_for is not None:
        return company.news("asked", names(update)[own.asks_for], 0, yours=False)
    if own.wants is not None:
        # i18n: Shown and spoken to a watcher who has asked for the seat of {name}, a computer.
        return tr(
            "You are watching, and will play in place of {name} from the next deal.",
            name=names(update)[own.wants],
        )
    if not own.queued:
        return watching.greeting()
    return watching.in_the_queue(own.games, begun=update.view is not None)


def seat_offers(update: Update) -> list[ClubAction]:
    """List how a watcher can get a seat."""
    if update.seat is not None or club.in_hall(update):
        return []
    own, promised = _own(update), {each.wants for each in update.watchers}
    offers = [
        ClubAction(f"sit-{seat}", watching.take(name, computer=bool(each.level)), Sit(seat))
        for seat, (name, each) in enumerate(zip(names(update), update.seats, strict=True))
        if each.status != "here" or sound_of(each.name) == sound_of(own.name)
        if seat not in promised and seat != own.asks_for
    ]
    if own.queued or own.wants is not None or own.asks_for is not None:
        return [*offers, ClubAction("watch", watching.only_watch(), Watch())]
    return [ClubAction("sit", watching.next_seat(dealt=update.view is not None), Sit()), *offers]


def audience(update: Update) -> str:
    """Say who else watches, if anyone does."""
    if club.in_hall(update):
        return ""
    others = (each for each in update.watchers if each.id != update.you)
    return watching.audience([chatting.speaker(each.name) for each in others])


def refusal(update: Update, reason: str, move: Move) -> str:
    """Say why a message, which may have held `move`, changed nothing."""
    error = as_error(update.game.engine, reason, move)
    if isinstance(error, Refused):
        return str(error)
    return update.game.seat_presenter.explain(error, update.view)


def stakes(update: Update) -> str:
    """Name the rules and the length, and in a room of several tables which this is."""
    if club.in_hall(update):
        return club.head_count(update)
    played = update.game.seat_presenter.stakes(update.rules, update.size)
    return commas([rooms.table_name(update.table), played]) if update.table else played


def no_pause(update: Update) -> str:
    """Say why the guest cannot pause."""
    return watching.greeting() if update.seat is None else str(Refused("no-pause"))


def before_the_deal(update: Update) -> str:
    """Say what the table waits for."""
    if club.in_hall(update):
        return clubs.hall()
    return company.before_the_deal(update.players and max(0, update.players - len(update.seats)))


def holdup(update: Update) -> str:
    """Say who keeps the table waiting, where that does not show by itself."""
    seats, view = update.seats, update.view
    if update.paused:
        return rooms.pause_news("", on=True) if update.paused == "host" else str(Refused("paused"))
    if update.result and (update.ready or update.seat is None):
        return company.waiting_for(
            [
                name
                for name, each in zip(names(update), seats, strict=True)
                if each.status in ("here", "away") and not each.ready
            ]
        )
    turn = None if update.result else getattr(view, "turn", None)  # A race has no turn.
    if turn is not None and seats[turn].status == "away":
        return company.news("dropped", names(update)[turn], 0, yours=False)
    return ""
