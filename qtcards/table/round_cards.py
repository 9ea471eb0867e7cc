"""Round cards with pictures to pick, as data. The window and the page both draw from it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from qtcards.art.faces import Face

ATTACHED = "attached-{}"  # names one of the table's own pictures, by its place among them
_SIDE = 0.8  # of the way from the middle to one ear
LAST_SECONDS = 3  # of a wait, which are made plain


class Inlay(NamedTuple):
    """How a page fills a picture's circle, in radii from its centre.

    The square round the picture `reach`es so far from a point that lies `down`. Any `lines` of
    letters of a `size` cut it off at their `top`; each has its text and the most width.
    """

    reach: float = 1
    down: float = 0
    lines: tuple[tuple[str, float], ...] = ()
    size: float = 0
    top: float = 1


class PictureSpot(NamedTuple):
    """A picture in its circle, on a card of radius 1 about the origin. A tap gives the `key`."""

    key: str
    label: str
    picture: str  # its name among the presenter's `pictures`, or "" if only the `word` is there
    x: float
    y: float
    radius: float
    angle: float
    word: str = ""
    language: str = ""  # of the word
    number: int = 0  # the same on every card that has this picture
    crossed: bool = False  # It is known to be wrong.
    counted: bool = True  # It is read out, and has a digit.
    lit: bool = False  # It is given away as the answer.
    line: str = ""  # for a braille display, in place of the label
    inlay: Inlay = Inlay()
    sound: bytes = b""  # played in place of the label


class At(NamedTuple):
    """Where a cursor or a finger is: the key of a card, and the number of a picture on it."""

    card: str
    picture: int | None = None


class Mark(NamedTuple):
    """A player's cursor: on the picture in a `row`, or with none on the whole card."""

    row: int | None
    face: Face
    colour: str


class Countdown(NamedTuple):
    """The `seconds` until some cards turn up, of a `whole` wait."""

    seconds: float
    whole: float
    locked: bool  # after a wrong pick


class RoundCard(NamedTuple):
    """The top of a pile of `height` cards. Face down, it has no `spots` and no `number`."""

    key: str  # of its place
    label: str
    short: str = ""  # on the button that chooses it
    caption: str = ""
    height: int = 0
    spots: Sequence[PictureSpot] = ()
    owner: int | None = None  # the seat before which it lies
    aimed: bool = False  # The digit keys count its pictures.
    number: int | None = None  # which card of the deck it is
    heading: str = ""  # above it, in place of the label
    in_reach: bool = True  # Someone at this screen may pick on it now.
    marks: Sequence[Mark] = ()
    digit: str = ""  # the key that chooses the whole card
    digits: str = ""  # the keys that are shown beside its pictures
    countdown: Countdown | None = None


class Plate(NamedTuple):
    """A player. `score` is in words, and `figure` is the number alone, for a small plate.

    The deck that a team plays against has no `face`, and its countdown is to its next point.
    """

    seat: int
    face: Face | None
    name: str
    score: str
    figure: str
    note: str
    controls: tuple[str, ...]  # in ever shorter words
    spoken: str
    marked: bool = False
    colour: str = ""  # of their cursor
    found: PictureSpot | None = None  # the picture with which they have just won a card
    countdown: Countdown | None = None


class Gauge(NamedTuple):
    """A figure of someone who plays alone: a `text`, with a bar or a second line; or hearts."""

    spoken: str
    text: str = ""
    under: str = ""
    bar: float | None = None  # how full it is, from 0 to 1
    widest: str = ""  # of the texts that will stand beside the bar
    hearts: tuple[bool, ...] = ()  # each full or empty


class RoundCards(NamedTuple):
    """A table. `cards` are the viewer's: the one to match, and then those to match it with.

    A page draws only those. A window draws all on the `felt`, of which one may be the `centre`.
    """

    title: str = ""
    goal: str = ""
    cards: Sequence[RoundCard] = ()
    finest: float = 0  # the smallest target on any card, as a share of the card's width
    news: str = ""
    news_picture: str = ""
    seconds: float | None = None  # until the cards turn up
    size: int = 0  # how many pictures each card has
    progress: str = ""
    felt: Sequence[RoundCard] = ()
    centre: str = ""
    plates: Sequence[Plate] = ()
    gauges: Sequence[Gauge] = ()
    crowded: bool = False  # Several people play at this screen.
    own_mark: Mark | None = None  # for the window's own cursor, among theirs
    covered: bool = False  # The game is held, so every card shows its back.
    turnable: bool = False  # A click on a back turns the cards up.
    magnified: bool = False  # The picture under the cursor takes most of its card.
    rival: Plate | None = None  # the deck, if a team plays against it
    turn: str = ""  # whose it is, in a game that has turns
    own_turn: bool = False

    @property
    def together(self) -> bool:
        """Whether others play too, so that a pick counts as the finger comes down."""
        return bool(self.plates)

    @property
    def everyone(self) -> list[Plate]:
        """The players' plates, and then any rival's."""
        return [*self.plates, *([self.rival] if self.rival else [])]

    @property
    def aimed(self) -> RoundCard | None:
        """The card on which the viewer looks for the match."""
        return next((card for card in self.cards if card.aimed), None)

    def side_of(self, card: RoundCard) -> float:
        """Say where a card is heard. The one to match lies on the left only among others."""
        to_match = bool(self.cards) and card.key == self.cards[0].key
        return -_SIDE if to_match == self.together else _SIDE


class Throw(NamedTuple):
    """A card's move between two places. If `end` is out of sight, it goes to a `seat`."""

    start: str
    end: str
    seat: int | None = None


class Effects(NamedTuple):
    """How a step is shown. `verdicts` say on which cards a pick was right, or wrong."""

    throws: Sequence[Throw]
    verdicts: Mapping[str, bool]
