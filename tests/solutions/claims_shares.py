"""What solutions say of shares."""

import re

from tests.oracles import shares as oracle

from .reading import AT, claim, items

NAME = r'"([^"]+)"'


def _total(told, chart):
    return sum(oracle.amounts(told, chart).values())


def _asked(told):
    return oracle.percents(told, told.params["chart"])


@claim("shares", rf"The {NAME} chart shows ([^.]+)\.")
def printed(told, chart, listed):
    found = [re.fullmatch(rf"(\d+)% for {NAME}{AT}", item).groups() for item in items(listed)]
    return all(
        oracle.labels(told, chart)[part]["percent"] == int(percent)
        and told.points(mark, chart=chart, part=part, kind="share")
        for percent, part, mark in found
    )


@claim("shares", rf"In {NAME}, {NAME}{AT} has the rest: 100 - ([\d -]+) = (\d+)%")
def withheld(told, chart, part, mark, terms, share):
    others = oracle.percents(told, chart)
    is_so = others.pop(part) == int(share) and terms == " - ".join(map(str, others.values()))
    return is_so and told.points(mark, chart=chart, part=part, percent=None)


@claim("shares", rf"The note{AT} gives the total for {NAME} as (\d+)")
def total(told, mark, chart, amount):
    is_so = told.the("note", chart=chart, part=None)["amount"] == int(amount)
    return is_so and told.points(mark, kind="note", chart=chart)


@claim("shares", rf"The note{AT} gives (\d+) for {NAME} in {NAME}, so the total is \2 / (\d+)")
def anchor(told, mark, amount, part, chart, share):
    is_so = told.the("note", chart=chart, part=part)["amount"] == int(amount)
    is_so &= oracle.percents(told, chart)[part] == int(share)
    return is_so and told.points(mark, kind="note", chart=chart)


@claim("shares", r"In order they are ([^.]+)\.")
def order(told, listed):
    return list(map(int, items(listed))) == sorted(_asked(told).values(), reverse=True)


@claim(
    "shares", r"A share of (?:([\d +]+) = )?(\d+)% is (\d+) \* \2 / 100 = (\d+), which is (not)?"
)
def so_far(told, terms, share, whole, amount, denied):
    sizes = list(map(int, (terms or share).split(" + ")))
    is_so = sizes == sorted(_asked(told).values(), reverse=True)[: len(sizes)]
    is_so &= int(whole) == _total(told, told.params["chart"])
    return is_so and (int(amount) <= told.params["limit"]) == bool(denied)


@claim("shares", r"That is (\d+) out of (\d+)")
def rebased(told, share, rest):
    left = {part: size for part, size in _asked(told).items() if part not in told.params["removed"]}
    return (int(share), int(rest)) == (left[told.params["part"]], sum(left.values()))


@claim("shares", rf"{NAME} goes from (\d+) \* \d+ / 100 = (\d+) to (\d+) \* \d+ / 100 = (\d+)")
def change(told, part, *numbers):
    true = [(_total(told, one), oracle.amounts(told, one)[part]) for one in oracle.charts(told)]
    return tuple(map(int, numbers)) == true[0] + true[1]


@claim("shares", r"as only they can qualify: ([^.]+)\.")
def candidates(told, listed):
    growth = sum(oracle.changes(told, oracle.amounts).values())
    moved = oracle.changes(told, oracle.percents)
    return re.findall(NAME, listed) == [part for part in moved if moved[part] * growth < 0]
