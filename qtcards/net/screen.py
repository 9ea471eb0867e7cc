"""The table as a phone's page shows it: words, pictures and buttons, in the guest's language."""

from qtcards import hitotsu
from qtcards.games.hitotsu.words import answers, prompts, replies, seats, stages
from qtcards.games.hitotsu.words.cards import card_name, colour_label
from qtcards.games.hitotsu.words.events import tell
from qtcards.games.hitotsu.words.standings import standings
from qtcards.hitotsu.cards import kind_of
from qtcards.net import telling
from qtcards.net.controls import Controls
from qtcards.net.messages import Control, Leave, Look, Middle, Ready, Screen, Tile
from qtcards.net.updates import Update
from qtcards.table.seat import got_another_hand
from qtcards.words.phrasing import points_won, sentences
from qtcards.words.standing import Standing
from qtcards.words.together import company


class Screens:
    """Keeps what one guest has picked up, until the table moves on."""

    def __init__(self) -> None:
        self._look = Look()
        self._update: Update | None = None

    def after(self, update: Update) -> Screen:
        """Show and tell an update."""
        before, self._update = self._update, update
        view, stepped = update.view, update.fresh or bool(update.lines)
        if stepped:
            same_hand = before and before.view and view and before.view.hand == view.hand
            self._look = Look(called=self._look.called and bool(same_hand) and not update.result)
        screen, question = self._draw(update)
        told = [tell(events, view) for events in update.lines] if view else []
        news = telling.news(update)
        screen.lines, screen.fresh = [*filter(None, (news, *told))], update.fresh
        if update.fresh:
            told = [self._greeting(update, told)]
        elif view and any(got_another_hand(view.seat, events) for events in update.lines):
            told.append(answers.hand(view.hand))
        if stepped:
            screen.say = sentences(news, *told, question)
        else:
            screen.say = telling.aside(before, update)
        return screen

    def on(self, look: Look) -> Screen:
        """Show cards picked up or put back, or the call armed."""
        assert self._update is not None
        before, self._look = self._look, look
        screen, question = self._draw(self._update)
        if look.called == before.called:
            screen.say = question if screen.choice else replies.cancelled()
        elif look.called and self._update.view:
            screen.say = replies.call(self._update.view, armed=self._update.view.could_call())
        return screen

    def _greeting(self, update: Update, told: list[str]) -> str:
        view, greeting = update.view, telling.greeting(update)
        if view is None:
            return greeting
        if greeting:
            return sentences(greeting, "" if update.result else answers.top_card(view))
        return sentences(stages.opening(view, resumed=False), *told)

    def _draw(self, update: Update) -> tuple[Screen, str]:
        """Return the screen, and what it asks of the guest."""
        if update.view is None:
            return _lobby(update), ""
        if update.result:
            return _result(update, update.view, update.result), ""
        view, controls = update.view, Controls(update.view, update.at, self._look)
        prompt = prompts.prompt(view, lambda _command: "", called=self._look.called, stepping=False)
        if choice := controls.choice:
            prompt = prompts.Prompt(*[replies.question(choice.cards, choice.wanted)] * 2)
        screen = Screen(
            at=update.at,
            seats=[_tile(update, view, seat) for seat in answers.seats_from_viewer(view)],
            backwards=view.direction < 0,
            middle=_middle(view),
            prompt=telling.holdup(update) or prompt.shown,
            urgent=view.turn == view.seat,
            choice=[*controls.options()],
            hand=[*controls.hand()],
            buttons=[*controls.buttons()],
        )
        return screen, prompt.spoken


def _lobby(update: Update) -> Screen:
    return Screen(
        at=update.at,
        title=telling.before_the_deal(update),
        seats=_rows(telling.roll(update)),
        prompt=stages.stakes(update.rules, update.size),
        buttons=[Control("leave", company.leave(), Leave())],
    )


def _result(update: Update, view: hitotsu.View, result: hitotsu.HandEnded) -> Screen:
    ready = update.seats[update.seat].ready
    return Screen(
        at=update.at,
        title=stages.headline(view, result),
        seats=_rows(standings(view, result)),
        prompt=telling.holdup(update) or stages.stakes(view.rules, view.size),
        buttons=[
            Control("ready", stages.after_result(view), Ready(update.at), marked=not ready),
            Control("leave", company.leave(), Leave()),
        ],
    )


def _rows(lines: list[Standing]) -> list[Tile]:
    return [Tile(each.label, [each.figure], each.spoken, each.marked) for each in lines]


def _tile(update: Update, view: hitotsu.View, seat: int) -> Tile:
    state = update.seats[seat].status
    absence = [company.status(state, None, 0)] if state in ("away", "covered") else []
    score = [points_won(view.scores[seat])] if view.size > 1 else []
    return Tile(
        seats.label(view, seat),
        [seats.holding(view, seat), *score, *absence],
        sentences(seats.describe(view, seat), *absence),
        seat == view.turn,
    )


def _middle(view: hitotsu.View) -> list[Middle]:
    return [
        Middle("back", seats.cards_held(view.stock), answers.stock(view)),
        Middle(kind_of(view.top), card_name(view.top), answers.top_card(view)),
        Middle(f"colour-{view.colour}", colour_label(view.colour), answers.colour(view)),
    ]
