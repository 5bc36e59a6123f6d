"""Everything that can be asked of a table. `decide` runs these and tidies up after them."""

from random import Random

from msgspec import Struct
from msgspec.structs import replace

from upcard.rules.game import Countdown, Move
from upcard.rules.hand import Action, Event
from upcard.rules.refusals import Illegal, Invalid, NotSeated, Stale, Unauthorized
from upcard.rules.table import (
    SEAT_KEPT_SECONDS,
    TURN_SECONDS,
    Clock,
    Holder,
    Key,
    Login,
    Seat,
    Table,
)

KEYS_KEPT = 4
CALLED = Countdown("called", TURN_SECONDS)


class Command(Struct, frozen=True):
    def apply(self, table: Table, now: float, random: Random) -> Table:
        """The table afterwards: the very same object if there was nothing to do."""
        raise NotImplementedError


class Join(Command, frozen=True):
    """Resume a seat, take a free one, or failing both, change nothing and watch."""

    holder: Holder
    new_key: str
    """The hash of the key to hand out, unless `old_key` opens the seat that is taken."""
    old_key: str | None = None
    name: str | None = None
    login: Login | None = None
    second_window: bool = False
    """If the account is playing here on another connection, be a guest beside it."""
    reconnect: bool = False
    """Nobody asked for this join, so it does not take the seat back from another device."""

    def apply(self, table: Table, now: float, random: Random) -> Table:
        held = table.seat_held_by(self.holder)
        keyed = seat_opened_by(table, self.old_key) if self.old_key else None
        login, owned = self.login, self._account_seat(table)
        if self.second_window and owned not in (None, held, keyed) and owned in table.present:
            login, owned = None, None
        number = next((n for n in (owned, keyed, held) if n is not None), None)
        if number is None:
            if None not in table.seats:
                return table
            table, number = _newcomer_seated(table)
        seat = table.seat(number)
        key = self.old_key if self.old_key and number == keyed else self.new_key
        is_elsewhere = seat.holder not in (None, self.holder) and seat.keys[-1].hash != key
        if self.reconnect and is_elsewhere:
            return table
        table = table.with_seat(number, self._taken_up(seat, key, login))
        if held is not None and held != number:
            return _departed(table, held, random)
        # With others still away, as after a restart, the first one back starts no round.
        is_everyone = len(table.present) == len(table.occupied)
        return _regrouped(table, random) if is_everyone else table

    def _taken_up(self, seat: Seat, key_hash: str, login: Login | None) -> Seat:
        known = next((key for key in seat.keys if key.hash == key_hash), None)
        login = login or (known.login if known else seat.login)
        is_new_account = login and seat.login and login.account != seat.login.account
        others = [] if is_new_account else [key for key in seat.keys if key is not known]
        keys = (*(Key(key.hash, key.login or login) for key in others), Key(key_hash, login))
        return replace(
            seat,
            keys=keys[-KEYS_KEPT:],
            guest_name=self.name or seat.guest_name,
            holder=self.holder,
            away_since=None,
            left=False,
        )

    def _account_seat(self, table: Table) -> int | None:
        for number, seat in table.occupied:
            if self.login and seat.login and seat.login.account == self.login.account:
                return number
        return None


class Act(Command, frozen=True):
    holder: Holder
    action: Action
    prompt: str
    amount: int | None = None

    def apply(self, table: Table, now: float, random: Random) -> Table:
        number = seat_of(table, self.holder)
        self._check(table, number)
        game = table.game
        table = table.with_prompt_used(number)
        if self.action == "clock":
            since = table.clock.since if table.clock else now  # An absence may have started it.
            clock = Clock(CALLED, since, game.round, game.turn)
            return replace(table, clock=clock, game=game.noting(Event("clock", game.turn)))
        move = Move(number, self.action, self.amount or 0)
        return replace(table, game=game.play(move, table.present, random))

    def _check(self, table: Table, number: int) -> None:
        if self.prompt != table.prompt(number):
            raise Stale("That move was already made, or the table has moved on.", "prompt")
        actions = table.actions(number)
        if self.action not in actions:
            turn = table.game.turn
            if turn is not None and turn != number:
                raise Illegal(f"You cannot {self.action} now: it is {table.name(turn)}'s turn.")
            allowed = f"You can: {', '.join(actions)}." if actions else "Wait for the others."
            raise Illegal(f"You cannot {self.action} now. {allowed}")
        bet_range = table.game.bet_range(number) if self.action == "bet" else None
        if bet_range is None:
            if self.amount is not None:
                raise Invalid(f"The action '{self.action}' takes no amount.", "amount")
        elif self.amount is None:
            raise Invalid("A bet needs an amount, in cents.", "amount")
        else:
            bet_range.check(self.amount)


class Rename(Command, frozen=True):
    holder: Holder
    name: str

    def apply(self, table: Table, now: float, random: Random) -> Table:
        number = seat_of(table, self.holder)
        seat = table.seat(number)
        if seat.login:
            raise Illegal("While you are signed in, you play under your username.", "name")
        if seat.guest_name == self.name:
            return table
        return table.with_seat(number, replace(seat, guest_name=self.name))


class Leave(Command, frozen=True):
    holder: Holder

    def apply(self, table: Table, now: float, random: Random) -> Table:
        number = table.seat_held_by(self.holder)
        return table if number is None else _departed(table, number, random)


class Disconnect(Command, frozen=True):
    holder: Holder

    def apply(self, table: Table, now: float, random: Random) -> Table:
        number = table.seat_held_by(self.holder)
        if number is None:
            return table
        table = table.with_seat(number, replace(table.seat(number), holder=None, away_since=now))
        return _regrouped(table, random)


class SignOut(Command, frozen=True):
    """Unlink the seats of ended logins. A live hand still counts, unless its account is gone."""

    tokens: frozenset[str]
    deleted_account: int | None = None
    evict: bool = False
    """Another device ended them, so a seat that it has a key to is kept for it."""

    def apply(self, table: Table, now: float, random: Random) -> Table:
        for number, seat in table.occupied:
            live = tuple(k for k in seat.keys if not (k.login and k.login.token in self.tokens))
            if live != seat.keys:
                table = table.with_seat(number, self._left_with(seat, live, now))
            if seat.credit is not None and seat.credit == self.deleted_account:
                table = table.with_seat(number, replace(table.seat(number), credit=None))
        return table

    def _left_with(self, seat: Seat, live: tuple[Key, ...], now: float) -> Seat:
        in_use = seat.keys[-1]
        if in_use in live:
            return replace(seat, keys=live)
        if self.evict and live and not seat.left:
            return replace(seat, keys=live, holder=None, away_since=now)
        return replace(seat, keys=(Key(in_use.hash),))


class Tick(Command, frozen=True):
    """Do one thing that is due, so that a round it ends is scored before the next is done."""

    def apply(self, table: Table, now: float, random: Random) -> Table:
        if table.clock and table.clock.due <= now:
            return _clock_run_out(replace(table, clock=None), table.clock.seat, random)
        for number, seat in table.occupied:
            if seat.away_since is not None and seat.away_since + SEAT_KEPT_SECONDS <= now:
                return _departed(table, number, random)
        return table


class Recover(Command, frozen=True):
    """After a restart or an outage: the lost nodes' players are away, and waits start afresh."""

    lost_nodes: frozenset[str] = frozenset()

    def apply(self, table: Table, now: float, random: Random) -> Table:
        for number, seat in table.occupied:
            is_lost = seat.holder is not None and seat.holder.node in self.lost_nodes
            if is_lost or seat.away_since is not None:
                table = table.with_seat(number, replace(seat, holder=None, away_since=now))
        return replace(table, clock=replace(table.clock, since=now)) if table.clock else table


def seat_of(table: Table, holder: Holder) -> int:
    number = table.seat_held_by(holder)
    if number is None:
        raise NotSeated("You are watching this table. Take a seat to play.")
    return number


def seat_opened_by(table: Table, key_hash: str) -> int:
    for number, seat in table.occupied:
        if not seat.left and any(key.hash == key_hash for key in seat.keys):
            return number
    raise Unauthorized("That key opens no seat at this table.", "key")


def freed(table: Table, number: int) -> Table:
    return replace(table.with_seat(number, None), game=table.game.vacated(number))


def _newcomer_seated(table: Table) -> tuple[Table, int]:
    if not table.occupied:
        table = replace(table, game=table.game.cleared())
    number = table.seats.index(None)
    return table.with_seat(number, Seat()).with_prompt_used(number), number


def _departed(table: Table, number: int, random: Random) -> Table:
    """A seat with a live hand is kept until that is settled, so leaving dodges no loss."""
    game = table.game
    if game.is_live and game.hands[number]:
        seat = replace(table.seat(number), holder=None, away_since=None, left=True)
        game = game.noting(Event("left", number)).stand_down(number, random)
        return replace(table.with_seat(number, seat).with_prompt_used(number), game=game)
    return _regrouped(freed(table, number), random)


def _regrouped(table: Table, random: Random) -> Table:
    return replace(table, game=table.game.regrouped(table.present, random))


def _clock_run_out(table: Table, number: int | None, random: Random) -> Table:
    game, present = table.game, table.present
    if number is not None:
        game = game.noting(Event("timeout", number)).stand_down(number, random)
        return replace(table.with_prompt_used(number), game=game)
    for waited_for, _ in table.occupied:
        if game.actions(waited_for, present):
            table = table.with_prompt_used(waited_for)
    return replace(table, game=game.timed_out(present, random))
