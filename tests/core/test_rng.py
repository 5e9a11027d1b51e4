from collections import Counter

import pytest

from trace_tasks_dataset.core.rng import Rng, deal


def test_streams_depend_on_the_whole_key():
    firsts = [Rng(*key).random() for key in [(1, 2), (2, 1), (12,), ("1", 2), (1, 2)]]
    assert len(set(firsts)) == 4 and firsts[0] == firsts[-1]


def test_between_and_weighted_cover_their_range_in_proportion():
    rng = Rng("proportions")
    assert {rng.between(3, 5) for _ in range(200)} == {3, 4, 5}
    counts = Counter(rng.weighted("abc", [3, 0, 1]) for _ in range(4000))
    assert "b" not in counts and counts["a"] == pytest.approx(3000, abs=120)


def test_every_order_and_every_partition_is_as_likely():
    rng = Rng("even")
    orders = Counter(tuple(rng.shuffled("abc")) for _ in range(3000))
    partitions = Counter(tuple(rng.partition(5, 3, least=1)) for _ in range(3000))
    assert all(sum(parts) == 5 and min(parts) >= 1 for parts in partitions)
    for counts in (orders, partitions):
        assert len(counts) == 6 and all(420 < count < 580 for count in counts.values())


def test_sampling_too_many_is_an_error():
    with pytest.raises(ValueError, match="4 of 3"):
        Rng().sample("abc", 4)


def test_each_deck_holds_every_card_once_in_its_own_order():
    decks = [[deal(7, 7 * deck + place, "key") for place in range(7)] for deck in (0, 1, 10**17)]
    assert all(sorted(deck) == list(range(7)) for deck in decks)
    assert len(set(map(tuple, decks))) == 3
