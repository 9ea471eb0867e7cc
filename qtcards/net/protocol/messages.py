"""The protocol's messages, as `docs/protocol.md` describes them."""

from typing import Annotated, Any, Final, TypeAlias, TypeVar, get_args

import msgspec
from msgspec import Meta

from qtcards import registry
from qtcards.net.protocol.refusals import Refused
from qtcards.net.protocol.updates import ClubList, News, PublicPlayer, Said, Watcher

VERSION: Final = 1
EDITION: Final = 3  # It goes up when a game gets a rule that earlier guests cannot follow.
MAX_BYTES: Final = 2048  # of a guest's message
MOST_ATTACHMENTS: Final = 256
ATTACHMENT_BYTES: Final = 250_000

T = TypeVar("T")
Json: TypeAlias = dict[str, Any]
Count: TypeAlias = Annotated[int, Meta(ge=0, lt=2**53)]
Token: TypeAlias = Annotated[str, Meta(min_length=22, max_length=64)]
Ref: TypeAlias = Annotated[str, Meta(max_length=32)]


class Message(msgspec.Struct, tag_field="type", tag=str.lower):
    """A JSON object whose `type` is its class's name. Unknown keys are passed over."""


class Kept(msgspec.Struct, omit_defaults=True):
    """What a page keeps for its presenter, which lasts only as long as one connection."""

    settings: Json = {}
    hand: tuple[str, ...] = ()
    armed: tuple[str, ...] = ()  # the toggles that were on while the guest held `hand`
    keyboard: bool = False
    muted: tuple[str, ...] = ()
    aids: Json = {}  # The page adds these as it joins.


class Hello(Message, omit_defaults=True):
    """Each end's public key, and the host's `salt`. All that follows these two is encrypted."""

    key: Annotated[bytes, Meta(min_length=32, max_length=32)]
    salt: bytes = b""


class Join(Message):
    """A guest asks for a place. Whoever shows the same `token` again gets the same seat."""

    v: int
    code: str
    token: Token
    name: str = ""
    language: str = ""
    gender: str = ""
    seen: Count | None = None
    program: bool = False
    screen: bool = False
    table: Count | None = None  # which of a room's tables a watcher wants to see
    club: bool = False  # The guest can choose a table in a club. Any other is given one.
    art: Ref = ""  # the `Terms.mark` of the pictures that a page has loaded
    games: tuple[str, ...] = (registry.DEFAULT.name,)  # those that the guest can play
    edition: int = 1  # which of their rules the guest can follow
    watch: bool | None = None  # always; only while there is no seat; or with `None` never
    kept: Kept = msgspec.field(default_factory=Kept)
    face: Ref | None = None  # A page wants this of the host's profiles, or with "" to see them.


class OfferedFace(msgspec.Struct, omit_defaults=True):
    """One of the host's profiles. A `photo` is WebP."""

    id: str
    name: str
    animal: str
    taken: bool = False
    photo: bytes = b""


class Faces(Message):
    """The profiles that a page can join as. The host then hangs up."""

    faces: tuple[OfferedFace, ...]
    again: bool = False  # The one that was asked for is not free.


class Attached(Message):
    """The table has so many pictures of its own, which a guest must `Fetch` to get a place."""

    game: str
    key: str
    count: Annotated[int, Meta(ge=1, le=MOST_ATTACHMENTS)]


class Fetch(Message):
    """The guest wants the pictures, or `has` them now."""

    has: bool = False


class Attachment(Message):
    """One of those pictures as WebP, and what its game says `about` it."""

    picture: Annotated[bytes, Meta(max_length=ATTACHMENT_BYTES)]
    about: Json


class MoveMessage(Message, tag="move"):
    """A move, chosen after `at` steps."""

    seat: Count
    at: Count
    move: Json


class Ready(Message):
    """The result of step `at` has been seen."""

    at: Count


class PagePress(Message, tag="press"):
    """A press on a screen that was drawn after `at` steps: on a card, an option or a command."""

    at: Count
    card: str = ""
    option: str | None = None
    command: str = ""  # It is run with the cursor on `card`.
    mute: str = ""  # the id of someone whose chat is to be hidden, or shown again
    room: bool | None = None  # whether the guest's next lines of chat are for a whole club
    aids: Json | None = None  # the page's settings, after a change
    keyboard: bool = False
    took: Annotated[float, Meta(ge=0)] | None = None  # seconds since the page showed the cards


class Ping(Message):
    """A page asks whether the line is alive, and is sent the same. Scripts see no other ping."""


class Sit(Message):
    """A watcher wants a `seat` that is taken, or with `None` the next one that is free."""

    seat: Count | None = None


class Watch(Message):
    """A watcher no longer waits for any seat."""


class Pause(Message):
    """The game is to stand still, or to go on."""

    on: bool = True


class Open(Message):
    """A club's guest wants a new table of a game, and a seat at it."""

    game: Ref


class Enter(Message):
    """A club's guest wants to play at a table or `watch` it, or to go back to the hall."""

    table: Count
    watch: bool = False


class Invite(Message):
    """A player asks the guest with this `id` to come to their table."""

    id: Ref


class Deal(Message):
    """A player at a club's table starts the game."""


class Computer(Message):
    """A player at a club's table fills a seat with a computer."""


class Chat(Message):
    """Something to say to everyone: the key of a ready-made `phrase`, or free `text`."""

    phrase: str = ""
    text: str = ""
    ref: Ref = ""  # With one, the line can be sent again after a cut and is still said once.
    room: bool = False  # for a whole club, and not only the table


class Received(Message):
    """The line of chat with this `ref` has been passed on or refused."""

    ref: Ref


class Leave(Message):
    """The guest is going."""


class State(Message, kw_only=True):
    """An `Update`."""

    v: int = VERSION
    game: str
    seat: Count | None
    seats: tuple[PublicPlayer, ...]
    options: Json
    size: Count
    players: Count | None
    at: Count
    view: Json | None
    lines: list[list[Json]]
    fresh: bool
    missed: Count
    news: tuple[News, ...]
    saved: str | None
    you: str
    watchers: tuple[Watcher, ...]
    chat: str
    said: tuple[Said, ...]
    stood_in: tuple[Count, ...]
    table: Count | None = None
    paused: str = ""
    may_pause: bool = False
    club: ClubList | None = None


class Moved(Message, omit_defaults=True):
    """The host hangs up, and has a place at another table for whoever joins again."""

    art: str = ""  # A page must first load the pictures of this `Terms.mark`.


class Refusal(Message):
    """A message changed nothing."""

    reason: str
    text: str


class Closed(Message):
    """The host hangs up."""

    reason: str
    text: str
    v: int = VERSION


class _Envelope(msgspec.Struct):
    type: object = None
    v: object = VERSION


InClub: TypeAlias = Open | Enter | Invite | Deal | Computer
FromGuest: TypeAlias = (
    Hello
    | Join
    | Fetch
    | MoveMessage
    | Ready
    | PagePress
    | Ping
    | Sit
    | Watch
    | Pause
    | Chat
    | Leave
    | InClub
)
FromHost: TypeAlias = Hello | State | Refusal | Closed | Attached | Attachment | Received | Moved

encode: Final = msgspec.json.Encoder().encode
_FROM_GUEST: Final = msgspec.json.Decoder[FromGuest](FromGuest)
_FROM_HOST: Final = msgspec.json.Decoder[FromHost](FromHost)
_HOST_TYPES: Final = tuple(kind.__name__.lower() for kind in get_args(FromHost))
_ENVELOPE: Final = msgspec.json.Decoder(_Envelope)


def from_guest(data: str | bytes) -> FromGuest:
    """Read a guest's message. Raises `Refused`."""
    _open(data)
    return _decode(_FROM_GUEST, data)


def from_host(data: str | bytes) -> FromHost | None:
    """Read the host's message; one of a later release is `None`. Raises `Refused`."""
    return _decode(_FROM_HOST, data) if _open(data).type in _HOST_TYPES else None


def _open(data: str | bytes) -> _Envelope:
    envelope = _decode(_ENVELOPE, data)
    if envelope.v != VERSION:
        raise Refused("version")
    return envelope


def _decode(decoder: msgspec.json.Decoder[T], data: str | bytes) -> T:
    try:
        return decoder.decode(data)
    except (msgspec.DecodeError, ValueError, RecursionError):
        raise Refused("malformed") from None
