"""An update as sentences, the same for a window and for a phone."""

from qtcards.net.refusals import Refused, as_error
from qtcards.net.updates import News, Update
from qtcards.table.engine import Move
from qtcards.words import players
from qtcards.words.phrasing import commas, sentences
from qtcards.words.together import company
from qtcards.words.turns import Standing


def names(update: Update) -> tuple[str, ...]:
    """Name everyone at the table."""
    return players.names([player.name for player in update.seats])


def roll(update: Update) -> list[Standing]:
    """List the seats and how each stands, with the guest's own marked."""
    lines = []
    for seat, (name, each) in enumerate(zip(names(update), update.seats, strict=True)):
        status = company.status(each.status, each.level, each.timer)
        lines.append(Standing(name, status, commas([name, status]), seat == update.seat))
    return lines


def aside(before: Update | None, update: Update) -> str:
    """Tell what has changed apart from the cards, if that is worth telling."""
    if told := news(update):
        return told
    if before and names(before) != names(update):
        return company.order(names(update))
    if before and not before.seats[before.seat].ready:
        return holdup(update) if update.result else ""
    return ""


def news(update: Update) -> str:
    """Tell what has become of the guests."""
    return sentences(*(_one(each, update) for each in update.news))


def _one(each: News, update: Update) -> str:
    name = players.names([each.name])[0] if each.name else players.numbered(each.seat)
    yours = each.seat == update.seat and each.kind in ("hurry", "timed-out")
    return company.news(each.kind, name, each.seconds, yours=yours)


def greeting(update: Update) -> str:
    """Greet a guest on a fresh update. A new deal speaks for itself."""
    if update.view is None:
        others = [name for seat, name in enumerate(names(update)) if seat != update.seat]
        return company.seated(others)
    if len(update.lines) == update.missed == 1:
        return ""
    since = update.lines[len(update.lines) - update.missed :]
    return company.missed(
        [update.game.seat_presenter.tell(events, update.view) for events in since]
    )


def refusal(update: Update, reason: str, move: Move) -> str:
    """Say why a message, which may have held `move`, changed nothing."""
    error = as_error(update.game.engine, reason, move)
    if isinstance(error, Refused):
        return str(error)
    return update.game.seat_presenter.explain(error, update.view)


def stakes(update: Update) -> str:
    """Name the rules and the length."""
    return update.game.seat_presenter.stakes(update.rules, update.size)


def before_the_deal(update: Update) -> str:
    """Say what the table waits for."""
    return company.before_the_deal(update.players and max(0, update.players - len(update.seats)))


def holdup(update: Update) -> str:
    """Say who keeps the table waiting, where that does not show by itself."""
    seats, view = update.seats, update.view
    if update.result and seats[update.seat].ready:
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
