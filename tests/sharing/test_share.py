"""The mechanism by which costly resources are shared, with jobs that end when they are told to."""

import asyncio
from dataclasses import replace
from functools import wraps

import pytest

from tests.support.servers import Clock
from upcard.common.refusals import Busy
from upcard.sharing.allowance import Rate
from upcard.sharing.askers import ASKER, COMPANY_SECONDS, NODE, Asker, Company
from upcard.sharing.share import Share
from upcard.sharing.terms import Terms

TERMS = Terms("Busy.", waiting=10, per_address=Rate(4, 0.5), per_person=Rate(2, 0.25))
RUDE, POLITE = Asker("rude"), Asker("polite")


class Resource:
    def __init__(self, **terms):
        self.clock = Clock()
        self.company = Company(self.clock)
        self.share = Share(replace(TERMS, **terms), self.company, self.clock)
        self.begun, self.at_the_back, self._endings = [], [], {}

    def ask(self, asker, name, seconds=0):
        async def work(turn):
            self.begun.append(name)
            self.at_the_back += [name] * turn.is_back
            await self._endings[name].wait()
            turn.seconds = seconds
            return name

        self._endings[name] = asyncio.Event()
        self.company.note(asker)
        ASKER.set(asker)
        return self.share.run(work)

    async def end(self, *names):
        for name in names:
            self._endings[name].set()
        for _ in range(10 + 5 * len(names)):
            await asyncio.sleep(0)

    def use_up(self, asker):
        self.company.note(asker)
        for _ in range(4):
            self.share.usage.charge(asker, 3)


def in_a_loop(test):
    return wraps(test)(lambda: asyncio.run(test()))


@in_a_loop
async def test_addresses_take_turns_and_so_do_the_people_at_one():
    resource, names = Resource(), ["first", "a1", "a2", "a3", "b1", "c1", "c2"]
    askers = {"f": POLITE, "a": Asker("class", "a"), "b": Asker("class", "b"), "c": Asker("home")}
    answers = [resource.ask(askers[name[0]], name) for name in names]
    await resource.end(*names)
    assert resource.begun == ["first", "a1", "c1", "b1", "c2", "a2", "a3"]
    assert await asyncio.gather(*answers) == names


@in_a_loop
async def test_a_full_queue_refuses_whoever_has_most_in_it():
    resource = Resource(waiting=3)
    rude = [resource.ask(RUDE, number) for number in range(5)]
    polite = resource.ask(POLITE, "polite")
    await resource.end(*range(5), "polite")
    assert await polite == "polite"
    outcomes = await asyncio.gather(*rude, return_exceptions=True)
    assert [isinstance(outcome, Busy) for outcome in outcomes] == [False] * 3 + [True] * 2


@in_a_loop
async def test_a_heavy_users_backlog_moves_to_the_back_and_holds_nobody_up():
    resource = Resource()
    resource.company.note(POLITE)
    for number in range(10):
        resource.ask(RUDE, number, seconds=0.5)
    await resource.end(0, 1, 2, 3)
    polite = resource.ask(POLITE, "polite")
    await resource.end("polite")
    assert (polite.done(), resource.at_the_back) == (True, [4])


@in_a_loop
async def test_a_backlog_of_light_jobs_stays_in_front_even_after_long_ones():
    resource = Resource()
    resource.company.note(POLITE)
    for number in range(10):
        resource.ask(Asker("class"), number, seconds=0.01 if number > 2 else 1)
    await resource.end(*range(10))
    assert (len(resource.begun), resource.at_the_back) == (10, [])
    assert resource.share.usage._unanswered == resource.share.usage._last_costs == {}


@pytest.mark.parametrize(
    ("seconds", "waiter", "at_the_back"),
    [(0.2, POLITE, [3, 4]), (0.05, POLITE, []), (0.2, Asker("rude", "a classmate"), [])],
)
def test_three_long_jobs_that_another_address_waits_for_are_enough(seconds, waiter, at_the_back):
    async def one_after_another():
        resource = Resource()
        resource.company.note(POLITE)
        for number in range(5):
            resource.ask(RUDE, number, seconds)
            resource.ask(waiter, f"after {number}")
            await resource.end(number, f"after {number}")
        return resource.at_the_back

    assert asyncio.run(one_after_another()) == at_the_back


@in_a_loop
async def test_work_is_withdrawn_while_it_waits_and_paid_for_once_it_has_begun():
    resource = Resource()
    begun, waiting = (resource.ask(RUDE, name, 1 / 16) for name in ("begun", "waiting"))
    resource.ask(POLITE, "polite")
    await resource.end()
    begun.cancel()
    waiting.cancel()
    await resource.end()
    assert (resource.begun, resource.share.waiting) == (["begun"], 1)
    await resource.end("begun", "polite")
    assert resource.begun == ["begun", "polite"]
    assert resource.share.usage._addresses.wait(RUDE.address, 4) == pytest.approx(1 / 8)


@in_a_loop
async def test_a_failure_reaches_its_asker_and_frees_the_lane():
    async def fail(_):
        raise ZeroDivisionError

    resource = Resource()
    failing, following = resource.share.run(fail), resource.ask(POLITE, "next")
    await resource.end("next")
    assert (type(failing.exception()), following.result()) == (ZeroDivisionError, "next")


@in_a_loop
async def test_the_back_lane_rests_and_only_heavy_users_are_paced():
    resource = Resource(rest=1e6)
    resource.use_up(RUDE)
    resource.company.note(POLITE)
    ASKER.set(RUDE)
    first, second = (asyncio.ensure_future(resource.share.pace(1)) for _ in range(2))
    ASKER.set(POLITE)
    polite = asyncio.ensure_future(resource.share.pace(1))
    await resource.end()
    assert (first.done(), second.done(), polite.done()) == (True, False, True)


def test_an_address_that_is_alone_is_never_heavy():
    resource = Resource(per_address=Rate(4, 0.001))
    resource.use_up(RUDE)
    assert not resource.share.usage.is_heavy(RUDE)
    resource.company.note(POLITE)
    assert resource.share.usage.is_heavy(RUDE)
    resource.clock.now += COMPANY_SECONDS + 1
    assert not resource.share.usage.is_heavy(RUDE)


def test_a_heavy_account_is_heavy_at_any_address_and_takes_no_classmate_with_it():
    resource = Resource()
    resource.company.note(POLITE)
    for _ in range(20):
        resource.use_up(Asker("class").signed_in_as("North"))
    assert resource.share.usage.is_heavy(Asker("elsewhere").signed_in_as(" north"))
    assert not resource.share.usage.is_heavy(Asker("class").signed_in_as("south"))
    resource.use_up(Asker("stranger").signing_in_as("south"))
    assert not resource.share.usage.is_heavy(Asker("class").signing_in_as("south"))


def test_long_jobs_one_after_another_make_a_heavy_user():
    resource, verdicts = Resource(), []
    for _ in range(5):
        resource.clock.now += 5
        resource.company.note(POLITE)
        resource.share.usage.charge(RUDE, 5)
        verdicts.append(resource.share.usage.is_heavy(RUDE))
    assert verdicts == [False, True, True, True, True]


@in_a_loop
async def test_the_back_lane_does_not_rest_for_nobody():
    resource, alone = Resource(rest=1e6), Asker("home").signed_in_as("north")
    resource.use_up(alone)
    answers = [resource.ask(alone, number, seconds=1) for number in range(2)]
    await resource.end(0, 1)
    assert (resource.at_the_back, answers[1].done()) == ([0, 1], True)


def test_one_long_job_is_forgiven_a_debt_is_bounded_and_the_node_has_none():
    resource = Resource()
    resource.company.note(POLITE)
    resource.share.usage.charge(RUDE, 5)
    assert not resource.share.usage.is_heavy(RUDE)
    for _ in range(100):
        resource.use_up(RUDE)
        resource.use_up(NODE)
    assert (resource.share.usage.is_heavy(RUDE), resource.share.usage.is_heavy(NODE)) == (
        True,
        False,
    )
    resource.clock.now += 4 / 0.5
    assert not resource.share.usage.is_heavy(RUDE)
