from fractions import Fraction

from misjump.rules.words import (
    and_more,
    first_few,
    listed,
    rounded_percent,
    tons_words,
    whole_percents,
)


def test_tons_have_two_decimals_at_most():
    told = [tons_words(tons) for tons in (0, 0.756, 1.001, 20, 1200.5)]
    assert told == ["0 tons", "0.76 tons", "1 ton", "20 tons", "1,200.5 tons"]


def test_a_rounded_chance_never_reads_as_impossible_or_certain():
    chances = [Fraction(each, 10_000) for each in (0, 1, 7570, 9999, 10_000)]
    assert list(map(rounded_percent, chances)) == ["0%", "under 1%", "76%", "over 99%", "100%"]
    tenths = [rounded_percent(each, 1) for each in chances[1:4]]
    assert tenths == ["under 0.1%", "75.7%", "over 99.9%"]


def test_a_long_list_counts_what_it_leaves_out():
    names = ["Rosa", "Juno", "Brask", "Nikki"]
    assert first_few(names, 4) == names
    assert first_few(names, 3, "gunner") == ["Rosa", "Juno", "and 2 more gunners"]
    assert [listed(names[:3]), listed(names)] == ["Rosa, Juno and Brask", "Rosa, Juno and 2 more"]
    assert [and_more(1, "line"), and_more(1200)] == ["and 1 more line", "and 1,200 more"]


def test_a_tie_between_shares_falls_the_same_way_in_any_order():
    assert whole_percents([930, 25, 10, 35]) == [93, 2, 1, 4]
    assert whole_percents([35, 930, 25, 10]) == [4, 93, 2, 1]
