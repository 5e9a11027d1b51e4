from trace_tasks_dataset.programs.thinning import keep_chances


def test_counts_that_say_nothing_are_all_kept():
    pilot = [(counts, answer) for counts in "ab" for answer in range(4)] * 10
    assert set(keep_chances(pilot).values()) == {1.0}


def test_the_answer_that_counts_predict_is_thinned_to_its_rivals_and_never_dropped():
    even = [(counts, answer) for counts in range(4) for answer in range(4)] * 10
    chances = keep_chances(even + [(answer, answer) for answer in range(4)] * 40)
    for (counts, answer), chance in chances.items():
        assert round(chance, 2) == (0.2 if counts == answer else 1.0)
    assert 0 < keep_chances([("alone", 1)] * 50)["alone", 1] < 0.1
