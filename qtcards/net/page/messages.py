"""What the host sends to its own page. These messages are no part of the protocol's version."""

from collections.abc import Mapping, Sequence
from typing import Literal

import msgspec

from qtcards.net.protocol.messages import Count, FromGuest, Json, Kept, Message
from qtcards.table.presenter import Cue


class Control(msgspec.Struct, omit_defaults=True):
    """A button or a card. Pressing it sends `send`; `key` is the same from screen to screen."""

    key: str
    label: str
    send: FromGuest | None
    picture: str = ""
    colour: str = ""
    caption: str = ""
    shortcut: str = ""  # the name of its key
    marked: bool = False
    unavailable: bool = False  # Pressing it only says why.
    pressed: bool | None = None
    chosen: int = 0  # its place among the cards that are gathered for one play
    kind: Literal["", "place", "beaten", "note"] = ""  # of a part of a trick
    scan: Literal["", "first", "more"] = ""  # A switch comes to it before the cards, or under More.


class PageInlay(msgspec.Struct):
    """How a picture and its word fill their circle, as in `table/round_cards.py`."""

    reach: float
    down: float
    lines: Sequence[tuple[str, float]]
    size: float
    top: float


class PagePart(msgspec.Struct):
    """Some words that take so many `seconds`, or the key of a `sound` to play in their place."""

    text: str
    seconds: float
    sound: str
    pan: float


class PageSpot(msgspec.Struct):
    """A picture on a round card. Its `key` stays for as long as that card does."""

    key: str
    label: str
    send: FromGuest | None  # None for someone who only looks on
    picture: str
    x: float
    y: float
    radius: float
    angle: float
    word: str
    language: str
    inlay: PageInlay
    mark: Literal["", "crossed", "lit"] = ""
    heard: PagePart | None = None


class Dial(msgspec.Struct):
    """The `seconds` that are left of a `whole` wait. It is `locked` after a wrong pick."""

    seconds: float
    whole: float
    locked: bool


class PageCard(msgspec.Struct):
    """A round card, with the `face` of the player before whom it lies."""

    key: str
    label: str
    caption: str
    height: int
    spots: Sequence[PageSpot]
    face: str
    aimed: bool
    dial: Dial | None


class Rival(msgspec.Struct):
    """The deck that a team plays against, and the time until it scores."""

    name: str
    figure: str
    spoken: str
    dial: Dial | None


class PageCards(msgspec.Struct):
    """The round cards. A press is timed from the frame in which `showing` last changed."""

    title: str
    goal: str
    cards: Sequence[PageCard]
    aims: Sequence[Control]  # to choose the second card, where only two fit
    finest: float
    news: str
    news_picture: str
    showing: str
    turn: str
    own_turn: bool
    magnified: bool
    rival: Rival | None


class PageTile(msgspec.Struct):
    """A card of a grid. One that is face down has its `place` written on it."""

    key: str
    label: str
    send: FromGuest
    place: str
    spot: PageSpot | None
    state: str
    playable: bool
    heard: PagePart | None


class PageGrid(msgspec.Struct):
    """Square cards in rows."""

    label: str
    rows: Sequence[Sequence[PageTile]]


class SeatLine(msgspec.Struct):
    """A seat's tile or row."""

    name: str
    notes: Sequence[str]
    spoken: str
    marked: bool
    face: str
    cards: int = 0
    pictures: Sequence[str] = ()  # of cards that are face up
    note: str = ""  # about those


class ChapterEntry(msgspec.Struct, omit_defaults=True):
    """A point of the rules, or a command with its `key`."""

    heading: str
    text: str
    pictures: Sequence[str] = ()
    key: str = ""
    sound: str = ""


class Chapter(msgspec.Struct):
    """A part of the sheet that teaches the game."""

    title: str
    entries: Sequence[ChapterEntry]


class ChatPanel(msgspec.Struct):
    """The chat. `typing` tells whether the host allows free text."""

    lines: Sequence[str]
    phrases: Sequence[Control]
    mutes: Sequence[Control]
    typing: bool


class Screen(Message, kw_only=True):
    """An `Update` for our own page, which holds no rules and no words."""

    at: Count
    stage: Literal["lobby", "playing", "result"]
    title: str = ""
    seats: Sequence[SeatLine] = ()
    backwards: bool = False
    middle: Sequence[Control] = ()
    shown: Sequence[SeatLine] = ()  # others' cards that this guest gets to see
    prompt: str = ""
    signs: Sequence[str] = ()  # the prompt in pictures
    urgent: bool = False
    seconds: float | None = None  # left of the guest's turn
    notes: Sequence[str] = ()
    choice: Sequence[Control] = ()
    hand: Sequence[Control] = ()
    rounds: PageCards | None = None  # in place of the middle and the hand
    grid: PageGrid | None = None  # likewise
    played: PageCard | None = None  # a card of the deck that was played, under a result
    buttons: Sequence[Control] = ()
    questions: Sequence[Control] = ()
    parting: str = ""  # what leaving would mean
    kept: Kept | None = None

    # What has happened since the last screen
    lines: Sequence[str] = ()
    fresh: bool = False
    say: str = ""
    script: Sequence[PagePart] = ()  # the same, if any of its names has a sound
    news: str = ""  # the part of `say` that tells a step, which a key repeats
    answer: str = ""
    refused: bool = False
    cues: Sequence[Cue] = ()
    cursor: str | None = None  # the card to go to
    heard: str = ""  # new lines of chat
    chat: ChatPanel | None = None  # only if it has changed
    aids: Json | None = None  # for the page to take as its own; see `aids.py`
    readings: Mapping[str, str] | None = None  # of its texts in kana, for the page's own voice

    # Only in a connection's first screen
    learn: Sequence[Chapter] | None = None
    keys: Mapping[str, tuple[str, bool]] | None = None  # each key's command, and whether it repeats
