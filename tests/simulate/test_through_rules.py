from statistics import fmean, stdev

import pytest

from upcard.coach.api import chart
from upcard.coach.choice import sampled
from upcard.simulate.through_rules import Tally, simulate


def played(*arguments, **more):
    return list(simulate(*arguments, **more))[-1]


@pytest.mark.parametrize(
    ("game", "options", "rounds"),
    [
        ("classic", {}, 6000),
        ("duel", {}, 6000),
        ("duel", {"hide_hits": True}, 3000),
        ("casino", {"decks": 1, "max_hands": 2}, 2500),
    ],
)
def test_play_agrees_roughly_with_the_edge(game, options, rounds):
    tally = played(game, options, rounds, seed=1)
    assert tally.rounds == rounds
    assert 0.8 < tally.standard_error * rounds**0.5 < 1.3
    assert tally.mean == pytest.approx(chart(game, options).player_ev, abs=3 * tally.standard_error)


def test_the_result_depends_on_the_seed_and_not_on_the_processes():
    alone = played("duel", {}, 2500, seed=1)
    assert played("duel", {}, 2500, seed=1, jobs=2) == alone
    assert played("duel", {}, 2500, seed=2) != alone


def test_a_mix_is_sampled_from_the_seed(monkeypatch):
    def mixed_plays():
        plays = []

        def noted(mix, random):
            play = sampled(mix, random)
            if all(mix.values()):
                plays.append((play, max(mix, key=mix.get)))
            return play

        monkeypatch.setattr("upcard.simulate.through_rules.sampled", noted)
        played("duel", {"hide_hits": True}, 1000, seed=1)
        return plays

    plays = mixed_plays()
    assert plays == mixed_plays()
    assert any(play != likelier for play, likelier in plays)


def test_the_interval():
    gains = [1, -1, 1.5, 0, -2, -0.5]
    tally = sum((Tally(1, gain, gain * gain) for gain in gains), Tally())
    margin = 1.959964 * stdev(gains) / len(gains) ** 0.5
    assert tally.interval == pytest.approx((fmean(gains) - margin, fmean(gains) + margin))
