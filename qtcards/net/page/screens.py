"""What the page shows, as data: the lobby, the table, a result, the chat and the lessons."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Literal

from qtcards.art.faces import faces_of
from qtcards.net.guest import club, telling
from qtcards.net.page import keys
from qtcards.net.page.grid import grid
from qtcards.net.page.messages import Chapter, ChapterEntry, ChatPanel, Control, Screen, SeatLine
from qtcards.net.page.rounds import round_card, rounds
from qtcards.net.protocol.chat import ChatHistory
from qtcards.net.protocol.messages import Chat, PagePress, Ready
from qtcards.net.protocol.updates import Update
from qtcards.storage import audio
from qtcards.table.commands import Action, ButtonState, actions
from qtcards.table.engine import Rules
from qtcards.table.lessons import Point
from qtcards.table.picture_cards import Grid
from qtcards.table.scene import (
    Item,
    Note,
    OpenHands,
    Scores,
    Seats,
    SeatSummary,
    ShownCards,
    Spread,
    TipLine,
    Tips,
    TrickPlace,
)
from qtcards.table.seat_presenter import SeatPresenter
from qtcards.table.spec import GameSpec
from qtcards.words import players
from qtcards.words.phrasing import commas, sentences
from qtcards.words.together import chatting, rooms
from qtcards.words.translator import Translator
from qtcards.words.turns import Standing


def lobby(update: Update) -> Screen:
    """Draw who has come, and how this table's rules differ from the usual ones."""
    names = [each.name for each in update.seats] + [each.name for each in update.watchers]
    lines = telling.who_is_here(update)
    names = [each.label for each in lines] if club.in_hall(update) else names
    faces = faces_of(names, [each.level for each in update.seats])
    return Screen(
        at=update.at,
        stage="lobby",
        title=telling.before_the_deal(update),
        seats=[_row(line, face.animal) for line, face in zip(lines, faces, strict=True)],
        prompt=telling.stakes(update),
        notes=update.game.seat_presenter.house_rules(update.rules),
        buttons=[*_seat_offers(update), *_club_offers(update)],
    )


def result(presenter: SeatPresenter, update: Update) -> Screen:
    """Draw the scores after a round."""
    at, scene = update.at, presenter.scene()
    labels = (players.label(presenter.view, seat) for seat in range(len(update.seats)))
    faces = dict(zip(labels, _faces(update), strict=True))
    ready = Control("ready", scene.way_on, Ready(at), marked=not update.ready)
    scores, tips = scene.find(Scores), scene.find(Tips)
    deck, rival = scene.tableau.deck, scene.tableau.rival
    rows = [_row(line, faces[line.label]) for line in scores.lines] if scores else []
    if rival:
        rows.append(
            SeatLine(rival.name, [rival.figure], rival.spoken, not presenter.view.winners, "")
        )
    return Screen(
        at=at,
        stage="result",
        title=scene.prompt,
        seats=rows,
        played=round_card(deck) if deck else None,
        prompt=scene.line,
        notes=_watchers(update),
        choice=[_tip(line, at) for line in tips.lines] if tips else [],
        buttons=[*(_seat_offers(update) or [ready, *_aids(presenter, at)]), *_club_offers(update)],
        questions=_questions(presenter, at),
    )


def table(presenter: SeatPresenter, update: Update) -> Screen:
    """Draw a round in play."""
    at, faces, scene = update.at, _faces(update), presenter.scene()
    seats, spread = scene.find(Seats), scene.find(Spread)
    shown = scene.find(OpenHands) or scene.find(ShownCards)
    return Screen(
        at=at,
        stage="playing",
        rounds=rounds(spread.cards, spread.showing, faces, at) if spread else None,
        grid=grid(cards, at) if (cards := scene.find(Grid)) else None,
        seconds=spread.cards.seconds if spread else None,
        seats=[_seat(each.tile, faces[each.seat]) for each in scene.sitters],
        backwards=seats is not None and seats.backwards,
        middle=[_part(presenter, each, at) for each in scene.middle],
        shown=[_row(line, "") for line in shown.lines] if shown else [],
        prompt=scene.prompt,
        signs=scene.signs,
        urgent=scene.urgent,
        choice=[_control(each, PagePress(at, option=each.key)) for each in scene.options],
        hand=[_control(each, PagePress(at, card=each.key)) for each in scene.hand],
        notes=_watchers(update) if update.seat is None else (),
        buttons=_seat_offers(update) or [*_buttons(presenter, at)],
        questions=[*_questions(presenter, at), *_pause(presenter, update), *_club_offers(update)],
    )


def chat(history: ChatHistory, update: Update, *, to_room: bool) -> ChatPanel:
    """Draw the chat, and at a club's table the toggle for talking to the whole room."""
    whole = Control("room", chatting.to_room(), PagePress(0, room=not to_room), pressed=to_room)
    mutes = (
        Control(who, chatting.mute(name), PagePress(0, mute=who), pressed=who in history.muted)
        for who, name in history.speakers().items()
    )
    return ChatPanel(
        history.lines(),
        [Control(key, words, Chat(phrase=key)) for key, words in chatting.phrases().items()],
        [whole, *mutes] if update.club and update.table else [*mutes],
        typing=update.chat == "text",
    )


@lru_cache(maxsize=16)
def chapters(game: GameSpec, rules: Rules, _language: Translator) -> tuple[Chapter, ...]:
    """Draw the lessons for a table's rules, and the list of keys."""
    lessons = (
        Chapter(title, [*map(_entry, points)])
        for title, points in game.seat_presenter.manual(rules).lessons
    )
    return *lessons, keys.chapter(game.seat_presenter, rules)


def _entry(point: Point) -> ChapterEntry:
    return ChapterEntry(point.title, point.text, point.pictures, sound=audio.key_of(point.sound))


def _seat_offers(update: Update) -> list[Control]:
    return [Control(*offer) for offer in telling.seat_offers(update)]


def _club_offers(update: Update) -> list[Control]:
    return [Control(*offer) for offer in club.offers(update)]


def _watchers(update: Update) -> list[str]:
    """Say who watches; to a watcher, whether they wait for a seat."""
    own = telling.standing(update) if update.seat is None else ""
    return [*filter(None, [own or telling.audience(update)])]


def _buttons(presenter: SeatPresenter, at: int) -> Iterator[Control]:
    """Yield the window's buttons, and the aids to learning, which it has in a menu."""
    for action in actions(presenter):
        command = action.command
        if command.button:
            state = action.button()
        elif command.group == "learn" and keys.is_offered(command):
            state = ButtonState(command.label(), True, action.applies(), None)
        else:
            continue
        if state.shown:
            control = _command(action, state.label, at)
            control.unavailable = not state.enabled
            control.pressed = state.checked
            control.marked = (
                state.enabled and command.group == "play" and state.checked is not False
            )
            control.scan = _place_in_scan(action)
            yield control


def _place_in_scan(action: Action) -> Literal["", "first", "more"]:
    """Keep the steps to the moves, as in the window."""
    button = action.command.button
    if button and button.scanned_first:
        return "first" if button.scanned_first(action.target) else "more"
    return "" if action.command.group == "play" else "more"


def _aids(presenter: SeatPresenter, at: int) -> Iterator[Control]:
    """Yield the buttons for learning from a game that is over."""
    for action in actions(presenter):
        if action.command.group == "learn" and action.command.button and action.button().shown:
            yield _command(action, action.button().label, at)


def _questions(presenter: SeatPresenter, at: int) -> list[Control]:
    return [
        _command(action, action.command.label(), at)
        for action in actions(presenter)
        if action.command.group in ("say", "view") and action.applies()
    ]


def _pause(presenter: SeatPresenter, update: Update) -> Iterator[Control]:
    """Yield the way to ask for a pause. It is not beside the cards, where a slip would hit it."""
    if update.may_pause and not update.paused:
        yield _command(presenter.action("pause"), rooms.ask_for_pause(), update.at)


def _command(action: Action, label: str, at: int) -> Control:
    name = action.command.name
    return Control(name, label, PagePress(at, command=name), shortcut=keys.name_of(action.command))


def _part(presenter: SeatPresenter, item: Item, at: int) -> Control:
    """Draw a part of the middle. Whatever a tap there does is a part of its name."""
    if not (item.command and (button := presenter.action(item.command).button()).shown):
        return _control(item, None)
    named = replace(item, label=commas([button.label, item.label]))
    return _control(named, PagePress(at, command=item.command))


def _control(item: Item, press: PagePress | None) -> Control:
    return Control(
        item.key,
        item.label,
        press,
        item.picture,
        item.colour,
        item.caption,
        marked=item.marked,
        chosen=item.chosen,
        kind=_kind(item),
    )


def _kind(item: Item) -> Literal["", "place", "beaten", "note"]:
    if isinstance(item, TrickPlace):
        return "beaten" if item.beaten else "place"
    return "note" if isinstance(item, Note) else ""


def _tip(line: TipLine, at: int) -> Control:
    press = PagePress(at, option=line.key)
    return Control(line.key, sentences(line.title, line.text), press, line.pictures[1])


def _seat(tile: SeatSummary, face: str) -> SeatLine:
    return SeatLine(tile.name, tile.notes, tile.spoken, tile.marked, face, tile.cards or 0)


def _faces(update: Update) -> list[str]:
    names, levels = [each.name for each in update.seats], [each.level for each in update.seats]
    return [face.animal for face in faces_of(names, levels)]


def _row(line: Standing, face: str) -> SeatLine:
    return SeatLine(
        line.label, [line.figure], line.spoken, line.marked, face, 0, line.pictures, line.note
    )
