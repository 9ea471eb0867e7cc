"""Events as sentences for one listener. History and speech both use these."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import singledispatch

from qtcards.games.hitotsu.words.cards import card_name, card_names, colour_name
from qtcards.games.hitotsu.words.holding import merged
from qtcards.hitotsu import View, events
from qtcards.hitotsu.cards import names_colour
from qtcards.words import players
from qtcards.words.phrasing import all_of, sentences
from qtcards.words.translator import tr, trn


@dataclass(frozen=True)
class _Listener:
    seat: int | None
    names: tuple[str, ...]
    single_hand: bool
    lowest_wins: bool

    def list(self, some: Iterable[int]) -> str:
        return all_of([self.names[seat] for seat in some])


def tell(happened: Iterable[events.Event], view: View) -> str:
    """Tell events to the seat whose view this is."""
    listener = _Listener(
        view.seat, players.names(view.players), view.size == 1, view.rules.lowest_wins
    )
    return sentences(*(_sentence(event, listener) for event in worth_telling(happened)))


def worth_telling(happened: Iterable[events.Event]) -> events.Events:
    """Take the colour off a wild that ends the round, since nobody was asked for it."""
    step = tuple(happened)
    if not any(isinstance(event, events.HandEnded) for event in step):
        return step
    return tuple(replace(e, colour="") if isinstance(e, events.Played) else e for e in step)


@singledispatch
def _sentence(event: events.Event, _to: _Listener) -> str:
    raise NotImplementedError(event)


@_sentence.register
def _dealt(event: events.Dealt, to: _Listener) -> str:
    card = card_name(event.top)
    if to.single_hand:
        # i18n: History and speech, as a one-round game begins.
        return tr("The first card is {card}.", card=card)
    # i18n: History and speech, as each round of a longer game begins. {n} starts at 1.
    return tr("Round {n}. The first card is {card}.", n=event.hand_number + 1, card=card)


@_sentence.register
def _played(event: events.Played, to: _Listener) -> str:
    name, you = to.names[event.seat], event.seat == to.seat
    card = card_names((event.card, *event.more), "object")
    if event.jumped and you:
        # i18n: History and speech. You played out of turn.
        return tr("You jump in with {card}.", card=card)
    if event.jumped:
        # i18n: History and speech. Someone played out of turn.
        return tr("{name} jumps in with {card}.", name=name, card=card)
    if event.colour and names_colour(event.card):
        colour = colour_name(event.colour)
        if you:
            # i18n: History and speech. {card} is a wild.
            return tr("You play {card} and pick {colour}.", card=card, colour=colour)
        # i18n: History and speech. {card} is a wild.
        return tr("{name} plays {card} and picks {colour}.", name=name, card=card, colour=colour)
    if you:
        # i18n: History and speech.
        return tr("You play {card}.", card=card)
    # i18n: History and speech. The commonest sentence: keep it short. {card} may be a list.
    return tr("{name} plays {card}.", name=name, card=card)


@_sentence.register
def _discarded(event: events.Discarded, to: _Listener) -> str:
    cards = card_names(event.cards, "object")
    if event.seat == to.seat:
        # i18n: History and speech, after your Discard All. {cards} is a list.
        return tr("You also shed {cards}.", cards=cards)
    # i18n: History and speech, after someone's Discard All. {cards} is a list.
    return tr("{name} also sheds {cards}.", name=to.names[event.seat], cards=cards)


@_sentence.register
def _named(event: events.Named, to: _Listener) -> str:
    colour = colour_name(event.colour)
    if event.seat == to.seat:
        # i18n: History and speech, after a Colour Roulette. You then draw until it comes.
        return tr("You name {colour}.", colour=colour)
    # i18n: History and speech, after a Colour Roulette. They then draw until it comes.
    return tr("{name} names {colour}.", name=to.names[event.seat], colour=colour)


@_sentence.register
def _skipped_all(_event: events.SkippedAll, _to: _Listener) -> str:
    # i18n: History and speech, after a Skip Everyone.
    return tr("Everyone else is skipped.")


@_sentence.register
def _knocked_out(event: events.KnockedOut, to: _Listener) -> str:
    if event.seat == to.seat:
        # i18n: History and speech. You reached 25 cards.
        return tr("You hold too many cards, and are out of this round.")
    # i18n: History and speech. Someone reached 25 cards.
    return tr("{name} holds too many cards, and is out of this round.", name=to.names[event.seat])


@_sentence.register
def _called(event: events.Called, to: _Listener) -> str:
    if event.seat == to.seat:
        # i18n: History and speech. You have one card left, and said so.
        return tr("You call Hitotsu!")
    # i18n: History and speech. Someone has one card left, and said so.
    return tr("{name} calls Hitotsu!", name=to.names[event.seat])


@_sentence.register
def _caught(event: events.Caught, to: _Listener) -> str:
    name, target = to.names[event.seat], to.names[event.target]
    if event.seat == to.seat:
        # i18n: History and speech. You noticed that {target} did not call Hitotsu.
        return tr("You catch {target}!", target=target)
    if event.target == to.seat:
        # i18n: History and speech. Someone noticed that you did not call Hitotsu.
        return tr("{name} catches you!", name=name)
    # i18n: History and speech. {name} noticed that {target} did not call Hitotsu.
    return tr("{name} catches {target}!", name=name, target=target)


@_sentence.register
def _drew(event: events.Drew, to: _Listener) -> str:
    name, you = to.names[event.seat], event.seat == to.seat
    missed = ""
    if event.cause == "missed-call":
        # i18n: History and speech. The next sentence gives the penalty.
        yours = tr("You did not call Hitotsu.")
        # i18n: History and speech. The next sentence gives the penalty.
        missed = yours if you else tr("{name} did not call Hitotsu.", name=name)
    return sentences(missed, _own_cards(event) if event.cards else _unseen_cards(event, name))


def _own_cards(event: events.Drew) -> str:
    cards = card_names(event.cards, "object")
    if event.cause in ("turn", "roulette"):
        # i18n: History and speech. {cards} is one card, or a list of them.
        return tr("You draw {cards}.", cards=cards)
    # i18n: History and speech. A penalty; {cards} is a list of cards.
    return trn(
        "You take {n} card: {cards}.", "You take {n} cards: {cards}.", event.count, cards=cards
    )


def _unseen_cards(event: events.Drew, name: str) -> str:
    if not event.count:
        # i18n: History and speech. A penalty is forgiven, as stock and pile are used up.
        return tr("There are no cards left to take.")
    if event.cause in ("turn", "roulette"):
        # i18n: History and speech. Someone drew in their turn.
        return trn("{name} draws a card.", "{name} draws {n} cards.", event.count, name=name)
    # i18n: History and speech. Someone took a penalty.
    return trn("{name} takes {n} card.", "{name} takes {n} cards.", event.count, name=name)


@_sentence.register
def _passed(event: events.Passed, to: _Listener) -> str:
    if event.seat == to.seat:
        # i18n: History and speech.
        return tr("You pass.")
    # i18n: History and speech.
    return tr("{name} passes.", name=to.names[event.seat])


@_sentence.register
def _skipped(event: events.Skipped, to: _Listener) -> str:
    if event.seat == to.seat:
        # i18n: History and speech. You lose your turn.
        return tr("You are skipped.")
    # i18n: History and speech. Someone loses their turn.
    return tr("{name} is skipped.", name=to.names[event.seat])


@_sentence.register
def _reversed(_event: events.Reversed, _to: _Listener) -> str:
    # i18n: History and speech, after a reverse card.
    return tr("The direction changes.")


@_sentence.register
def _threatened(event: events.Threatened, to: _Listener) -> str:
    if event.seat == to.seat:
        # i18n: History and speech. You must take them, unless you stack or challenge.
        return trn(
            "You get a penalty of {n} card.", "You get a penalty of {n} cards.", event.amount
        )
    name = to.names[event.seat]
    # i18n: History and speech. They must take them, unless they stack or challenge.
    return trn(
        "{name} gets a penalty of {n} card.",
        "{name} gets a penalty of {n} cards.",
        event.amount,
        name=name,
    )


@_sentence.register
def _challenged(event: events.Challenged, to: _Listener) -> str:
    name, target = to.names[event.seat], to.names[event.target]
    if event.seat == to.seat:
        # i18n: History and speech. You doubt a wild draw four.
        doubt = tr("You challenge {target}.", target=target)
    elif event.target == to.seat:
        # i18n: History and speech. Someone doubts your wild draw four.
        doubt = tr("{name} challenges you.", name=name)
    else:
        # i18n: History and speech. Someone doubts a wild draw four.
        doubt = tr("{name} challenges {target}.", name=name, target=target)
    if event.hand:
        cards = merged(event.hand, lambda card: card_name(card, "object"))
        # i18n: History and speech, for the challenger only. {cards} is the whole hand, as a list.
        doubt = sentences(doubt, tr("{name} shows you {cards}.", name=target, cards=cards))
    if event.bluff:
        # i18n: History and speech. The challenge succeeds.
        return sentences(doubt, tr("It was a bluff."))
    # i18n: History and speech. The challenge fails.
    return sentences(doubt, tr("It was fair."))


@_sentence.register
def _swapped(event: events.Swapped, to: _Listener) -> str:
    name, other = to.names[event.seat], to.names[event.other]
    if event.seat == to.seat:
        # i18n: History and speech, after your seven.
        return tr("You swap hands with {other}.", other=other)
    if event.other == to.seat:
        # i18n: History and speech, after someone's seven.
        return tr("{name} swaps hands with you.", name=name)
    # i18n: History and speech, after someone's seven.
    return tr("{name} swaps hands with {other}.", name=name, other=other)


@_sentence.register
def _rotated(event: events.Rotated, to: _Listener) -> str:
    givers = event.givers(len(to.names))
    if to.seat not in givers:
        # i18n: History and speech, after a zero, for someone who only watches.
        return tr("All hands move on.")
    giver = to.names[givers[to.seat]]
    # i18n: History and speech, after a zero: each seat passes its hand to the next.
    return tr("All hands move on. Yours comes from {name}.", name=giver)


@_sentence.register
def _reshuffled(_event: events.Reshuffled, _to: _Listener) -> str:
    # i18n: History and speech. The stock ran out.
    return tr("The discard pile is shuffled into a new draw pile.")


@_sentence.register
def _hand_ended(event: events.HandEnded, to: _Listener) -> str:
    cause = {
        "out": "",
        # i18n: History and speech. The hand ends, as all but one seat are knocked out.
        "alone": tr("Only one player is left."),
        # i18n: History and speech. The hand ends, as every seat has passed.
        "blocked": tr("Nobody can play."),
        # i18n: History and speech. The hand ends, as these rules have no reshuffle.
        "stock": tr("The draw pile is used up."),
    }[event.ending]
    names, n = to.list(event.winners), event.points
    if to.lowest_wins:
        result = _unscored_result(event, to)
    elif len(event.winners) > 1 and not n:
        # i18n: History and speech. A tie, not the drawing of a card.
        result = tr("The round is a tie, and nobody scores.")
    elif len(event.winners) > 1:
        # i18n: History and speech. A tie between some of the seats.
        result = trn(
            "{names} tie for the round, with {n} point each.",
            "{names} tie for the round, with {n} points each.",
            n,
            names=names,
        )
    elif to.seat in event.winners:
        # i18n: History and speech.
        result = trn("You win the round, with {n} point.", "You win the round, with {n} points.", n)
    else:
        # i18n: History and speech.
        result = trn(
            "{name} wins the round, with {n} point.",
            "{name} wins the round, with {n} points.",
            n,
            name=names,
        )
    return sentences(cause, result)


def _unscored_result(event: events.HandEnded, to: _Listener) -> str:
    if len(event.winners) > 1:
        # i18n: History and speech. A tie, where the lowest score wins the game.
        return tr("{names} tie for the round.", names=to.list(event.winners))
    if to.seat in event.winners:
        # i18n: History and speech, where the lowest score wins the game.
        return tr("You win the round.")
    # i18n: History and speech, where the lowest score wins the game.
    return tr("{name} wins the round.", name=to.list(event.winners))


@_sentence.register
def _game_ended(event: events.GameEnded, to: _Listener) -> str:
    if to.single_hand:
        # i18n: History and speech, after the result of a one-round game.
        return tr("Game over.")
    if len(event.winners) > 1:
        # i18n: History and speech. A tie for the top score.
        return tr("Game over. It is a draw between {names}.", names=to.list(event.winners))
    if to.seat in event.winners:
        # i18n: History and speech. You reached the target score.
        return tr("Game over. You win!")
    # i18n: History and speech. Someone reached the target score.
    return tr("Game over. {name} wins.", name=to.list(event.winners))
