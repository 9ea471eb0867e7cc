"""The words of the phone's page that are no game's."""

from qtcards.words import aids, dwell, home, how_i_play, keyboard, switches
from qtcards.words.options import SettingText, hearing, moving, seeing, switching
from qtcards.words.together import chatting, company, refusals, watching
from qtcards.words.translator import tr, trc


def words(title: str) -> dict[str, str]:
    """Map each placeholder of the page to its text."""
    return {
        "title": title,
        # i18n: The heading of the phone's page, and the title of the dialog for joining.
        "heading": tr("Join a table"),
        # i18n: A field on the phone's page, and in the dialogs for hosting and joining.
        "name": tr("Your name"),
        # i18n: Shown and spoken. The six digits that the host tells the guests.
        "code": tr("Code"),
        # i18n: A button on the phone's page, and in the dialog for joining.
        "join": tr("Join"),
        "players": tr("Players"),
        "middle": tr("Middle of the table"),
        "hand": tr("Your hand"),
        # i18n: Spoken on the phone's page: the group of colours, players or cards to pick from.
        "choice": trc("page", "Choices"),
        "history": tr("History"),
        "learn": tr("Rules"),
        # i18n: A short button on the phone's page. It opens the questions, and sorting.
        "ask": trc("page", "Ask"),
        "settings": tr("Settings"),
        # i18n: A short button on the phone's page, for "Leave the table".
        "leave": trc("page", "Leave"),
        # i18n: A button on the phone's page, beside "Leave the table".
        "stay": trc("page", "Stay"),
        "go": company.leave(),
        "watch": watching.only_watch(),
        "chat": chatting.title(),
        "no_chat": chatting.empty(),
        "message": chatting.message_title(),
        "send": chatting.send(),
        "long_chat": refusals.why_not("long-chat"),
        "credit": tr("Pictures by OpenMoji (openmoji.org), under CC BY-SA 4.0."),
        "close": tr("Close"),
        "time_left": tr("Time left"),
        "first_line": tr("First line."),
        "last_line": tr("Last line."),
        "long_name": refusals.why_not("long-name"),
        "connecting": company.connecting(),
        # i18n: Shown on the phone's page while the cards or the host's own pictures arrive.
        "fetching": tr("Getting the pictures…"),
        "cut": company.cut(),
        # i18n: Shown on the phone's page if the browser runs no scripts.
        "script": tr("This page needs JavaScript."),
        **_of_the_aids(),
    }


def _of_the_aids() -> dict[str, str]:
    return {
        # i18n: Spoken on the phone's page for the row of buttons with Rules, Settings and Leave.
        "more": trc("page", "More"),
        "voice_on": aids.voice_toggled(on=True),
        "voice_off": aids.voice_toggled(on=False),
        # i18n: Shown on the phone's page if its own voice is turned on and cannot speak.
        "no_voice": tr("This browser has no voice on this device to speak with."),
        "on": aids.on_or_off(on=True),
        "off": aids.on_or_off(on=False),
        "unavailable": trc("control", "unavailable"),
        "leave_switches": tr("Leave switch mode"),
        # i18n: On the phone's page, over the half of the screen that is the switch that steps.
        "steps": trc("switch", "Step"),
        # i18n: On the phone's page, over the half of the screen that is the switch that chooses.
        "chooses": trc("switch", "Choose"),
        "not_learnt": switches.not_changed(),
        "rest": dwell.rest(resting=False),
        "wake": dwell.rest(resting=True),
        "resting": dwell.rested(resting=True),
        "woken": dwell.rested(resting=False),
        "this_one": dwell.confirm("")[0],
        "up": dwell.scroll(-1),
        "down": dwell.scroll(1),
        "done": keyboard.done(),
        "editing": keyboard.editing(),
        "other_keys": keyboard.other_keys(),
        # i18n: Spoken on the phone's page for an arrow beside the one card that shows at 400%.
        "previous_card": tr("Previous card"),
        "next_card": tr("Next card"),
        # i18n: In the settings of the phone's page, if the browser cannot keep the screen on.
        "may_sleep": tr(
            "The screen may go dark while you wait. To prevent that, lengthen this device's "
            "time until it locks."
        ),
    }


def ways() -> tuple[str, dict[str, str]]:
    """Head the tiles that turn an aid on, and name each."""
    titles = {key: title for key, (title, _line) in how_i_play.choices().items()}
    return home.how_i_play(), titles


def options(scales: tuple[int, ...]) -> dict[str, SettingText]:
    """Describe the page's settings, among others of the window's."""
    by_ear = hearing.hearing([])
    speech, kana = by_ear["speech"], by_ear["kana"]
    assert speech.values
    assert kana.values
    return {
        **seeing.seeing(scales, {}),
        **by_ear,
        **moving.moving("auto"),
        **switching.switching(0),
        "speech": speech._replace(
            values={"auto": speech.values["reader"], "voice": speech.values["voice"]}
        ),
        # i18n: A choice for "Speak Japanese in kana" on the phone's page.
        "kana": kana._replace(values={**kana.values, "auto": tr("As the host")}),
        # i18n: A setting on the phone's page. With two switches, each is half of the screen.
        "touch_switch": SettingText(tr("The whole screen is the switch")),
        # i18n: A setting on the phone's page: the phone vibrates.
        "buzz": SettingText(tr("Buzz at my turn")),
    }


def keys() -> str:
    """Head the list of keys."""
    return tr("Keys")


def cancel() -> str:
    """Label the key that would also pause in the window."""
    # i18n: In the list of keys on the phone's page, beside Escape.
    return tr("Cancel")


def own_keys() -> dict[str, str]:
    """Label the keys that the page answers without the host."""
    return {
        ",": tr("Earlier line of history"),
        ".": tr("Later line of history"),
        "M": tr("Repeat the latest news"),
        "F1": tr("Rules"),
        "F8": tr("Own voice"),
    }


def picture_keys() -> dict[str, str]:
    """Label the keys that move among the pictures of round cards."""
    return {
        # i18n: In the list of keys on the phone's page, beside the digits.
        "1 2 3 …": tr("Go to that picture, in the order read out"),
        # i18n: In the list of keys on the phone's page, beside the up and down arrows.
        "↑ ↓": tr("Go to another picture on the card"),
        # i18n: In the list of keys on the phone's page, beside the left and right arrows.
        "← →": tr("Go to another card"),
    }


def parting(*, playing: bool, borrowed: bool) -> str:
    """Say what leaving the table would mean. A `borrowed` seat was a computer's."""
    if borrowed:
        # i18n: Shown on the phone's page, above "Stay" and "Leave the table".
        return tr("The computer will have its seat back.")
    if playing:
        # i18n: Shown on the phone's page, above "Stay" and "Leave the table".
        return tr("A computer will play for you. Join again on this device to get your seat back.")
    # i18n: Shown on the phone's page, above "Stay" and "Leave the table".
    return tr("Your seat will be free for someone else.")
