"""The rules in words: presets, lengths, each house rule in a line, and how to play."""

from typing import NamedTuple

from qtcards.words.translator import tr, trc, trn


class HouseRule(NamedTuple):
    """A field of `Rules` in words. `values` names the choices of one that is not on or off."""

    name: str
    line: str
    values: dict[object, str] | None = None
    when_off: str = ""  # replaces `line` where a classic rule is turned off


def preset_name(preset: str | None) -> str:
    """Name a preset inside a sentence; `None` is any other mix."""
    return {
        # i18n: The name of a set of rules, as in "classic rules".
        "classic": trc("rules", "classic"),
        # i18n: The name of a set of rules, as in "party rules".
        "party": trc("rules", "party"),
        # i18n: The name of a set of rules for two, as in "duel rules".
        "duel": trc("rules", "duel"),
        # i18n: The name of a harsh set of rules, as in "No Mercy rules".
        "no-mercy": trc("rules", "No Mercy"),
        # i18n: The name of the rules that are usual in Japan, as in "Japanese rules".
        "japanese": trc("rules", "Japanese"),
        # i18n: The name of a set of rules for small children, as in "First steps rules".
        "first-steps": trc("rules", "First steps"),
        # i18n: A mix of rules that has no name, as in "house rules".
        None: trc("rules", "house"),
    }[preset]


def preset_label(preset: str | None) -> str:
    """Name a preset and say what it is like."""
    return {
        # i18n: A choice of rules for a new game.
        "classic": tr("Classic: the usual game"),
        # i18n: A choice of rules for a new game.
        "party": tr("Party: stack, swap and jump in"),
        # i18n: A choice of rules for a new game.
        "duel": tr("Duel: for two, once through the draw pile"),
        # i18n: A choice of rules for a new game.
        "no-mercy": tr("No Mercy: huge penalties, out at 25 cards"),
        # i18n: A choice of rules for a new game.
        "japanese": tr("Japanese: several cards at once, a number last"),
        # i18n: A choice of rules for a new game.
        "first-steps": tr("First steps: numbers only"),
        # i18n: A choice of rules for a new game.
        None: tr("Your own mix"),
    }[preset]


def house_rules() -> dict[str, HouseRule]:
    """Describe each field of `Rules`."""
    return {
        "stacking": HouseRule(
            # i18n: A house rule's name.
            tr("Stacking"),
            # i18n: Explains "Stacking".
            tr("Answer a draw card with another, and pass the total on."),
            {
                # i18n: A choice for "Stacking".
                "off": trc("stacking", "Off"),
                # i18n: A choice for "Stacking": draw two on draw two, draw four on draw four.
                "same": tr("The same card only"),
                # i18n: A choice for "Stacking": draw two and draw four may be mixed.
                "any": tr("Any draw card"),
                # i18n: A choice for "Stacking": a draw six on a draw four, but no draw two on it.
                "rising": tr("An equal or larger one"),
            },
        ),
        "wild_four": HouseRule(
            # i18n: A house rule's name.
            trc("house rule", "Wild draw four"),
            # i18n: Explains "Wild draw four".
            tr("What happens if you play it while you hold the current colour."),
            {
                # i18n: A choice for "Wild draw four".
                "challenge": tr("You can be challenged"),
                # i18n: A choice for "Wild draw four".
                "strict": tr("It is refused"),
                # i18n: A choice for "Wild draw four".
                "free": tr("It always fits"),
            },
        ),
        "open_hands": HouseRule(
            # i18n: A house rule's name.
            tr("Open hands"),
            # i18n: Explains "Open hands".
            tr("Everyone's cards lie face up. The computers do not look at them."),
        ),
        "deal": HouseRule(
            # i18n: A house rule's name.
            tr("Cards dealt"),
            # i18n: Explains "Cards dealt".
            tr("How many cards each player starts with."),
            {count: trn("{n} card", "{n} cards", count) for count in (7, 5)},
        ),
        "deck": HouseRule(
            # i18n: A house rule's name: which cards are played with.
            trc("house rule", "Deck"),
            # i18n: Explains "Deck".
            tr("No Mercy adds larger penalties, Discard All, Skip Everyone and Colour Roulette."),
            {
                # i18n: A choice for "Deck".
                "classic": tr("Classic, 108 cards"),
                # i18n: A choice for "Deck".
                "no-mercy": tr("No Mercy, 168 cards"),
                # i18n: A choice for "Deck": no action cards and no wilds.
                "numbers": tr("Numbers only, 76 cards"),
            },
        ),
        "draw_seven": HouseRule(
            # i18n: A house rule's name.
            tr("Draw Seven"),
            # i18n: Explains "Draw Seven".
            tr("Four wild draw sevens join the deck. They always fit, and cannot be challenged."),
        ),
        "play_several": HouseRule(
            # i18n: A house rule's name. In Japan, まとめ出し.
            tr("Several at once"),
            # i18n: Explains "Several at once".
            tr(
                "Play cards of one number or symbol together. The first must fit, and the last "
                "sets the colour."
            ),
        ),
        "finish_on_number": HouseRule(
            # i18n: A house rule's name. In Japan, 記号上がり禁止.
            tr("A number last"),
            # i18n: Explains "A number last".
            tr("You cannot go out on an action card or a wild."),
        ),
        "play_drawn": HouseRule(
            # i18n: A house rule's name.
            tr("Play what you draw"),
            # i18n: Explains "Play what you draw".
            tr("A drawn card that fits must be played."),
        ),
        "play_if_able": HouseRule(
            # i18n: A house rule's name.
            tr("Play if you can"),
            # i18n: Explains "Play if you can".
            tr("You cannot draw while a card in your hand fits."),
        ),
        "knock_out": HouseRule(
            # i18n: A house rule's name.
            tr("Out at 25 cards"),
            # i18n: Explains "Out at 25 cards".
            tr("That many put you out of the round, and count 250 points. The last one in wins."),
        ),
        "lowest_wins": HouseRule(
            # i18n: A house rule's name.
            tr("Lowest score wins"),
            # i18n: Explains "Lowest score wins".
            tr(
                "Everyone scores their own cards. When someone reaches the target, the lowest wins."
            ),
        ),
        "jump_in": HouseRule(
            # i18n: A house rule's name.
            trc("house rule", "Jump in"),
            # i18n: Explains "Jump in". A twin has the same colour and face.
            tr("Play out of turn if you hold the same card as the top one."),
        ),
        "seven_zero": HouseRule(
            # i18n: A house rule's name.
            tr("Sevens and zeros"),
            # i18n: Explains "Sevens and zeros".
            tr("A seven swaps your hand with another. A zero moves all hands on."),
        ),
        "draw_to_match": HouseRule(
            # i18n: A house rule's name.
            tr("Draw to match"),
            # i18n: Explains "Draw to match".
            tr("Keep drawing until a card fits."),
        ),
        "call": HouseRule(
            # i18n: A house rule's name.
            tr("The call"),
            # i18n: Explains "The call".
            tr("Call Hitotsu as you go down to one card, or take two."),
            # i18n: Explains "The call" at a table where it is off.
            when_off=tr("Nobody has to call Hitotsu."),
        ),
        "catching": HouseRule(
            # i18n: A house rule's name: a missed call costs cards only if someone notices it.
            trc("house rule", "Catching"),
            # i18n: Explains "Catching".
            tr(
                "You may still call just after playing. Until the next player moves, anyone can "
                "catch a missed call, which then costs two cards."
            ),
        ),
        "reshuffle": HouseRule(
            # i18n: A house rule's name.
            tr("Reshuffle"),
            # i18n: Explains "Reshuffle".
            tr(
                "The discard pile refills the draw pile. Otherwise the fewest cards win when it "
                "runs out."
            ),
            # i18n: Explains "Reshuffle" at a table where it is off.
            when_off=tr("When the draw pile runs out, the fewest cards win."),
        ),
        "first_seat_starts": HouseRule(
            # i18n: A house rule's name.
            tr("First seat starts"),
            # i18n: Explains "First seat starts".
            tr("The first seat starts every round, instead of each in turn."),
        ),
        "actions_by_colour": HouseRule(
            # i18n: A house rule's name.
            tr("Action cards by colour"),
            # i18n: Explains "Action cards by colour".
            tr("Skip, reverse and draw two fit by colour only."),
        ),
        "reverse_skips": HouseRule(
            # i18n: A house rule's name.
            tr("Reverse skips"),
            # i18n: Explains "Reverse skips".
            tr("A reverse acts as a skip, as it always does with two players."),
        ),
        "reverse_four_returns": HouseRule(
            # i18n: A house rule's name.
            tr("Reverse draw four comes back"),
            # i18n: Explains "Reverse draw four comes back".
            tr(
                "With two players, a wild reverse draw four gives its penalty to whoever played it."
            ),
        ),
        "victim_plays": HouseRule(
            # i18n: A house rule's name.
            tr("Take and play"),
            # i18n: Explains "Take and play".
            tr("After taking penalty cards, you still have your turn."),
        ),
        "draw_ends_turn": HouseRule(
            # i18n: A house rule's name.
            tr("Drawing ends the turn"),
            # i18n: Explains "Drawing ends the turn".
            tr("A card just drawn has to wait, even if it fits."),
        ),
    }
