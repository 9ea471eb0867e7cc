"""A deal of Dobble as it is printed: its round layout, its backs and its rules sheet."""

from functools import partial

from qtcards.decks.pictures import DeckError
from qtcards.decks.printable import PaperDeck, PrintedSpot, PrintJob
from qtcards.decks.sharing.leaving import Outgoing
from qtcards.decks.word_cards import WordCards
from qtcards.dobble import layout
from qtcards.dobble.deck import pictures_needed
from qtcards.games.dobble import art
from qtcards.games.dobble.cards import Cards
from qtcards.games.dobble.set_up import Round
from qtcards.games.dobble.words import sizes
from qtcards.words.phrasing import sentences
from qtcards.words.translator import tr, trn


def print_job(played: Round) -> PrintJob:
    """Offer the deal on the table to the print dialog."""
    # i18n: The title of a dialog.
    title = tr("Print a Dobble deck")
    return PrintJob(title, played.pictures, played.words, partial(paper_deck, played))


def paper_deck(played: Round, outgoing: Outgoing, words: WordCards) -> PaperDeck:
    """Make the same deal of what may leave of its pictures. Raises `DeckError`."""
    size = played.rules.size
    if len(outgoing.pictures) < pictures_needed(size):
        raise DeckError(sizes.too_few(len(outgoing.pictures), size))
    resting = played.resting and outgoing.standing_for(played.resting)
    played = played._replace(pictures=outgoing.pictures, words=words, resting=resting)
    cards = played.cards()
    # The number alone gives these cards again only if it has also decided who sits out.
    by_number = played._replace(resting=None).cards().pictures == cards.pictures
    return PaperDeck(
        outgoing,
        words,
        title=_title(outgoing.name, size, played.seed if by_number else None),
        playing=cards.pictures,
        cards=len(cards),
        card=partial(_card, cards),
        back=art.emblem_svg(),
        rules=_rules(mixed=words.style == "mixed"),
    )


def _card(cards: Cards, place: int, shape: str) -> list[PrintedSpot]:
    card = cards.card(place)
    spots = tuple(each.spot for each in card)
    spots = layout.squared(spots) if shape == "square" else spots
    pairs = zip(card, spots, strict=True)
    return [PrintedSpot(each.picture, each.look, *spot) for each, spot in pairs]


def _title(name: str, size: int, seed: int | None) -> str:
    if seed is None:
        # i18n: The title of a PDF, and the start of each page's footer. {name} is a deck's.
        return trn("{name}, {size} per card", "{name}, {size} per card", size, name=name, size=size)
    # i18n: The title of a PDF, and the start of each page's footer. {name} is a deck's.
    return trn(
        "{name}, {size} per card, deal number {seed}",
        "{name}, {size} per card, deal number {seed}",
        size,
        name=name,
        size=size,
        seed=str(seed),
    )


def _rules(*, mixed: bool) -> list[tuple[str, str]]:
    # i18n: On Dobble's printed rules sheet.
    match = tr("Any two cards share exactly one picture. Find it, and say its name.")
    # i18n: A heading on Dobble's printed rules sheet.
    alone = tr("Alone or as a team")
    # i18n: A heading on Dobble's printed rules sheet.
    race = tr("A race for two or more")
    if mixed:
        # i18n: On Dobble's printed rules sheet, for word cards.
        match = tr(
            "Any picture card and any word card share exactly one thing. Find it and say it."
        )
        # i18n: On Dobble's printed rules sheet, for word cards.
        turning = tr(
            "Make one pile of the picture cards and one of the word cards. Turn up a card from "
            "each, find the match, and turn up the next two."
        )
        # i18n: On Dobble's printed rules sheet, for word cards.
        racing = tr("Play the same way. Whoever names the match first keeps both cards.")
    else:
        # i18n: On Dobble's printed rules sheet.
        turning = tr(
            "Turn up two cards and find the match. Cover one of them with a new card, and go on "
            "until the deck is used up."
        )
        # i18n: On Dobble's printed rules sheet.
        racing = tr(
            "Give everyone a card, and put the rest face up in the middle. Whoever first names "
            "the match between their card and the middle one takes it, and plays on with it."
        )
    # i18n: On Dobble's printed rules sheet.
    winning = tr("The most cards win.")
    return [(tr("How to play"), match), (alone, turning), (race, sentences(racing, winning))]
