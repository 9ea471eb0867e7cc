"""What a host is told and asked."""

from collections.abc import Sequence

from qtcards.words import players
from qtcards.words.options import SettingText
from qtcards.words.phrasing import all_of, commas, seconds
from qtcards.words.together import chatting, company
from qtcards.words.translator import tr
from qtcards.words.turns import Standing


def recipient(name: str, address: str) -> str:
    """Name someone who was given the host's own pictures."""
    if not address:
        # i18n: In a list for the host: a guest who came by an invitation, over the internet.
        return tr("{name}, far away", name=chatting.speaker(name))
    # i18n: In a list for the host. {address} is the guest's on the network, such as 192.168.1.7.
    return tr("{name}, at {address}", name=chatting.speaker(name), address=address)


def sent_pictures(name: str, address: str) -> str:
    """Tell that on the command line."""
    # i18n: Command line, while "serve" runs. {guest} is "Ann, at 192.168.1.7".
    return tr("The pictures are being sent to {guest}.", guest=recipient(name, address))


def elsewhere(addresses: Sequence[str]) -> str:
    """Offer this machine's other addresses."""
    # i18n: Command line, after the table's address. {addresses} is one address or a list.
    return tr(
        "If guests cannot reach it there, they can try {addresses}.", addresses=commas(addresses)
    )


def winners(everyone: Sequence[str], seats: Sequence[int]) -> str:
    """Say who has won a shared game."""
    if not seats:
        # i18n: Command line: the result of "join", when a team has lost.
        return tr("Nobody has won.")
    names = players.names(everyone)
    # i18n: Command line: the result of "join". {names} is one name or a list.
    return tr("Won by {names}.", names=all_of([names[seat] for seat in seats]))


def timer() -> SettingText:
    """Describe the time for a turn."""
    # i18n: A choice of how long a guest may take over a turn.
    values = {0: tr("No limit")} | {n: seconds(n) for n in (15, 30, 60, 120, 300)}
    # i18n: A field in the dialogs for hosting.
    return SettingText(tr("Time for a turn"), "", values)


def waits() -> dict[int | None, str]:
    """Name the choices of how long to wait for an absent guest."""
    # i18n: A choice of how long the table waits for a guest whose connection is lost.
    return {**{n: seconds(n) for n in (10, 30, 60, 120, 300)}, None: tr("Until they are back")}


def networks(addresses: Sequence[str], loopback: str) -> dict[str, str]:
    """Name the choices of where to listen."""
    # i18n: A choice under "Open to". {address} is this computer's address there.
    near = {address: tr("The network of {address}", address=address) for address in addresses}
    # i18n: A choice under "Open to".
    return {**near, loopback: tr("This computer only")}


def how_to_join(*, private: bool) -> str:
    """Explain the invitation. A `private` table cannot be reached from another device."""
    if private:
        # i18n: Shown and spoken beside the code of a table that is open to "This computer only".
        return tr(
            "Only this computer can reach the table. Join from a second QtCards or a browser here."
        )
    # i18n: Shown and spoken beside the QR code. "Join a table" is in the Game menu.
    return tr("Friends scan the picture with a phone, or choose “Join a table” in QtCards.")


def invitation(address: str, code: str) -> list[Standing]:
    """Give the two lines of the invitation."""
    return [
        Standing(
            tr("Code"), company.grouped(code), commas([tr("Code"), company.spelled(code)]), True
        ),
        Standing(address_title(), address, commas([address_title(), address]), False),
    ]


def invitation_title() -> str:
    """Name the address and the code together."""
    # i18n: Shown and spoken. The name of the table's address and code, taken together.
    return tr("Invitation")


def address_title() -> str:
    """Name the address."""
    # i18n: Shown and spoken. Where a table is on the network, such as 192.168.1.5:8437.
    return tr("Address")


def close() -> str:
    """Label the host's way out."""
    # i18n: A button of the host's. It ends the hosting, and sends all guests away.
    return tr("Close the table")


def closing() -> tuple[str, str]:
    """Ask before a table with guests is closed, and say what follows."""
    return (
        # i18n: The title of a dialog that asks the host first.
        tr("Close the table?"),
        # i18n: Explains "Close the table?" "Host a table" is in the Game menu.
        tr("Everyone else is sent away. “Host a table” can go on with an unfinished game."),
    )
