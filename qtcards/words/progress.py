"""What is said of a player's progress."""

from datetime import date

from qtcards.words import phrasing
from qtcards.words.phrasing import per_cent
from qtcards.words.translator import current, tr, trc, trn


def measures() -> dict[str, str]:
    """Name what the chart can show."""
    return {
        # i18n: A chart of a player's progress: finds with no wrong pick and no hint before them.
        "share": tr("Right at the first try"),
        # i18n: A chart of a player's progress: the seconds until the right picture is picked.
        "seconds": tr("Time for a find"),
    }


def short_date(day: date, span: str = "day") -> str:
    """Write a day without its year, or a month."""
    from babel.dates import format_skeleton

    return format_skeleton("yMMM" if span == "month" else "MMMd", day, locale=current().locale)


def period(start: date, span: str) -> str:
    """Name a day, a week or a month."""
    if span == "week":
        # i18n: Begins a point of the chart of progress. {date} is a Monday, such as "Nov 3".
        return tr("Week of {date}", date=short_date(start))
    return short_date(start, span)


def seconds(count: float) -> str:
    """Write a time no more exactly than it matters."""
    return phrasing.seconds(round(count, 1 if count < 10 else 0))


def point(when: str, games: int, share: float | None, time: float | None) -> str:
    """Say how the games of one date went."""
    # i18n: Shown and spoken for a point of the chart of progress. {when} is "Nov 3".
    played = trn("{when}: {n} game.", "{when}: {n} games.", games, when=when)
    return phrasing.sentences(played, "" if share is None else _right(share), find_takes(time))


def _right(share: float) -> str:
    # i18n: Shown and spoken about a player's progress. {share} is "40%".
    return tr("{share} right at the first try.", share=per_cent(share))


def find_takes(time: float | None) -> str:
    """Say how long a find takes, if that is known."""
    # i18n: Shown and spoken about a player's progress. {time} is "6 seconds".
    return "" if time is None else tr("A find takes {time}.", time=seconds(time))


def trend(first: str, last: str, games: int) -> str:
    """Say where a chart begins and ends."""
    # i18n: Sums up the chart of progress. {first} and {last} are "40%" or "6 seconds".
    return trn(
        "From {first} to {last} in {n} game.",
        "From {first} to {last} in {n} games.",
        games,
        first=first,
        last=last,
    )


def so_far(value: str, games: int) -> str:
    """Sum up a chart that has one point."""
    # i18n: Sums up the chart of progress after one day. {value} is "40%" or "6 seconds".
    return trn("{value} in {n} game.", "{value} in {n} games.", games, value=value)


def nothing_yet(name: str) -> str:
    """Stand for an empty chart."""
    # i18n: In place of the chart of progress. {name} is a profile.
    return tr("Nothing yet. This fills as {name} plays games of finding pictures.", name=name)


def not_measured() -> str:
    """Stand for a chart of what the games do not have."""
    # i18n: In place of the chart of progress: these games have no wrong answers, or no clock.
    return tr("These games do not measure that.")


def reading() -> str:
    """Stand for a chart that is not ready."""
    # i18n: In place of the chart of progress, for a moment.
    return tr("Reading the games…")


def often_mixed_up() -> str:
    """Head the pairs of pictures."""
    # i18n: A heading in a player's progress, over pairs of pictures.
    return tr("Often mixed up")


def none_mixed_up() -> str:
    """Stand for an empty list of pairs."""
    # i18n: Under "Often mixed up", while there is no pair of pictures.
    return tr("No pictures so far")


def how_often(times: int, last: date) -> str:
    """Say how often two pictures were mixed up."""
    # i18n: Under a pair of pictures that a player mixes up. {date} is "Nov 3".
    return trn("{n} time, on {date}", "{n} times, last on {date}", times, date=short_date(last))


def gone() -> str:
    """Name a picture that is no longer there."""
    # i18n: In a player's progress, in place of a picture's name.
    return tr("a deleted picture")


def picked_for(picked: str, wanted: str, times: int) -> str:
    """Name a mistake in the spreadsheet."""
    # i18n: In the spreadsheet of progress: {picked} was picked {n} times when {wanted} was right.
    return tr("{picked} for {wanted} ({n})", picked=picked, wanted=wanted, n=times)


def columns() -> list[str]:
    """Head the spreadsheet."""
    return [
        # i18n: A column in the spreadsheet of progress.
        trc("column", "Date"),
        # i18n: A column in the spreadsheet of progress: the time of day.
        trc("column", "Time"),
        # i18n: A column in the spreadsheet of progress.
        trc("column", "Player"),
        # i18n: A column in the spreadsheet of progress.
        trc("column", "Game"),
        # i18n: A column in the spreadsheet of progress: how many cards the player tried.
        trc("column", "Cards tried"),
        measures()["share"],
        # i18n: A column in the spreadsheet of progress, such as "40%".
        trc("column", "Share right at the first try"),
        # i18n: A column in the spreadsheet of progress.
        trc("column", "Seconds for a find"),
        # i18n: A column in the spreadsheet of progress, which lists pairs of pictures.
        trc("column", "Mixed up"),
    ]
