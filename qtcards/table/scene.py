"""What lies on the table for one seat, as data. How it is drawn and worked is the displays' job.

A scene is a prompt and some regions. Each kind of region has one view in the window
(`views/regions/`, `views/round_cards/`) and one place on the page
(`net/page/screens.py`). A picture is given by its name among the presenter's `pictures`.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import ClassVar, Final, NamedTuple, TypeVar

from typing_extensions import override

from qtcards.art.faces import Face
from qtcards.table.round_cards import PictureSpot, Plate, RoundCard, RoundCards
from qtcards.table.seat import Stage
from qtcards.words.turns import Standing

BACK: Final = "back"  # the picture of a card that lies face down
CANCEL: Final = "cancel"  # the key of the option that closes a choice


@dataclass(frozen=True)
class Item:
    """A card, an option, or a picture with a caption. `label` is its whole spoken name."""

    key: str
    label: str
    picture: str = ""
    marked: bool = False  # It can be played.
    caption: str = ""
    colour: str = ""  # one of `art.marks.SUITS`
    chosen: int = 0  # its place, from 1, among the cards that wait for a choice
    command: str = ""  # the command that does the same as picking it
    line: str = ""  # for a braille display, in place of the label


@dataclass(frozen=True, kw_only=True)
class Pile(Item):
    """So many cards, one on another. With the picture `BACK`, they lie face down."""

    height: int
    cards: tuple[Item, ...] = ()  # the last few that were put on it face up, the top one last
    figure: str = ""  # on a plate in its corner


@dataclass(frozen=True, kw_only=True)
class Badge(Item):
    """A colour that is in force, with its shape and its name."""

    captions: tuple[str, ...]  # all that it can come to show, so that it keeps its width


@dataclass(frozen=True, kw_only=True)
class TrickPlace(Item):
    """Where one card of a trick lies, or with no picture is to lie. A `marked` one is winning."""

    card: str = ""  # its key in the hand that it came from
    seat: int | None = None  # whose it is
    side: int | None = None  # how many seats to the viewer's left that is
    beaten: bool = False  # The trick has been taken by another.


@dataclass(frozen=True)
class Note(Item):
    """A few words about the round, as its caption. It follows the places of a trick."""


class SeatSummary(NamedTuple):
    """A seat as it is shown, and as it is spoken. A small tile has only the first of `notes`."""

    name: str
    notes: list[str]
    spoken: str
    marked: bool = False  # It is to play.
    cards: int | None = None  # how many it holds, where that is shown
    score: str = ""
    short_score: str = ""
    out: bool = False


class Sitter(NamedTuple):
    """Whoever has a seat."""

    seat: int
    face: Face
    away: bool
    tile: SeatSummary


class TipLine(NamedTuple):
    """A tip about a move. Its `pictures` stand for the move made, and the better one."""

    key: str
    title: str
    text: str
    pictures: tuple[str, str]


class Importance(IntEnum):
    """Focus goes through regions in this order, and the last gives way first."""

    ACTED_ON = 0  # The buttons come after these.
    NEEDED = 1
    BACKGROUND = 2


@dataclass(frozen=True)
class Region:
    """A part of the table, under the `name` that a screen reader gives it."""

    importance: ClassVar = Importance.NEEDED
    public: ClassVar = False  # It stays in view at a hand-over, and for a watcher.

    name: str

    @property
    def searched(self) -> bool:
        """Whether one must look it over, so that a look only selects and a second one confirms."""
        return False


@dataclass(frozen=True)
class OpenChoice(Region):
    """Options of which one must be taken before anything else. Its name is the question."""

    importance = Importance.ACTED_ON

    options: tuple[Item, ...]


@dataclass(frozen=True)
class Hand(Region):
    """The viewer's cards."""

    importance = Importance.ACTED_ON

    items: tuple[Item, ...]
    pointed: str | None = None  # the card that the cursor is to go to
    locked: bool = False  # Its cards can only be looked at.
    when_empty: str = ""  # the answer to an arrow key

    @property
    @override
    def searched(self) -> bool:
        return True


class Notice(NamedTuple):
    """The line beside the cards. One that is not `urgent` asks nothing of the player."""

    text: str
    urgent: bool = True
    refused: bool = False


@dataclass(frozen=True)
class Spread(Region):
    """Round cards on which a picture is picked. A pick is timed from when `showing` changed."""

    importance = Importance.ACTED_ON

    cards: RoundCards
    showing: str = ""
    notice: Notice | None = None  # In the window, it takes the place of the prompt.

    @property
    @override
    def searched(self) -> bool:
        return True


@dataclass(frozen=True)
class ShownCards(Region):
    """Cards of other seats that the viewer alone gets to see."""

    lines: tuple[Standing, ...]


@dataclass(frozen=True)
class OpenHands(Region):
    """The hands of the other seats, where everyone's lie face up."""

    public = True

    lines: tuple[Standing, ...]


@dataclass(frozen=True)
class Middle(Region):
    """The piles, and after them any badge and pictures; or the places of a trick, and a note."""

    public = True

    items: tuple[Item, ...]

    @property
    @override
    def searched(self) -> bool:
        return True


@dataclass(frozen=True)
class Seats(Region):
    """Everyone at the table, the viewer first."""

    importance = Importance.BACKGROUND
    public = True

    sitters: tuple[Sitter, ...]
    backwards: bool = False  # Play goes against their order.


@dataclass(frozen=True)
class Scores(Region):
    """The standings under a result, the leader first."""

    public = True

    lines: tuple[Standing, ...]


@dataclass(frozen=True)
class Tips(Region):
    """What could have been played better. In the window they take the place of the scores."""

    importance = Importance.ACTED_ON

    lines: tuple[TipLine, ...]


class Dealing(NamedTuple):
    """What the last step did with whole hands, which two scenes alone would not tell."""

    dealt: bool = False
    passed: tuple[tuple[int, int], ...] = ()  # for each hand, the seat that gave and that got it

    def renews(self, seat: int | None) -> bool:
        """Tell whether a seat has other cards altogether."""
        return self.dealt or any(seat == taker for _, taker in self.passed)


class FurtherButton(NamedTuple):
    """A button under a result, beside the one that leaves it."""

    command: str
    label: str
    icon: str


class Tableau(NamedTuple):
    """What stands above a result or a hand-over in place of the game's emblem, if anything."""

    face: Face | None = None  # of who has won, or is to take the screen
    podium: Sequence[tuple[Face, int]] = ()  # each with their place, or 0 for none
    pair: Sequence[RoundCard] = ()
    answer: PictureSpot | None = None  # between the pair
    deck: RoundCard | None = None  # one of the cards that were played, labelled with their name
    rival: Plate | None = None


R = TypeVar("R", bound=Region)


@dataclass(frozen=True)
class Scene:
    """The table at one moment. It has at most one region of each kind."""

    stage: Stage
    prompt: str
    regions: tuple[Region, ...] = ()
    urgent: bool = False  # The prompt is for the viewer to act on.
    signs: tuple[str, ...] = ()  # the prompt as pictures of cards, for someone who does not read
    dealing: Dealing = field(default_factory=Dealing)

    # At a result, a hand-over or a wait
    line: str = ""  # under the prompt
    way_on: str = ""  # the label of the button that leaves it
    icon: str = ""  # of that button
    further: tuple[FurtherButton, ...] = ()
    tableau: Tableau = field(default_factory=Tableau)
    won: bool = False  # by someone at this screen

    def find(self, kind: type[R]) -> R | None:
        """Return the region of a kind, if there is one."""
        return next((region for region in self.regions if isinstance(region, kind)), None)

    @property
    def notice(self) -> Notice:
        """What the window shows beside the cards."""
        spread = self.find(Spread)
        return (spread and spread.notice) or Notice(self.prompt, self.urgent)

    @property
    def hand(self) -> tuple[Item, ...]:
        """The viewer's cards, if any are in sight."""
        return hand.items if (hand := self.find(Hand)) else ()

    @property
    def middle(self) -> tuple[Item, ...]:
        """What lies in the middle."""
        return middle.items if (middle := self.find(Middle)) else ()

    @property
    def trick(self) -> tuple[TrickPlace, ...]:
        """The places in the middle, if it has such."""
        return tuple(each for each in self.middle if isinstance(each, TrickPlace))

    @property
    def sitters(self) -> tuple[Sitter, ...]:
        """Who is at the table, if they are in sight."""
        return seats.sitters if (seats := self.find(Seats)) else ()

    @property
    def options(self) -> tuple[Item, ...]:
        """The options of the open choice, if there is one."""
        return choice.options if (choice := self.find(OpenChoice)) else ()
