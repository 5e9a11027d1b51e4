"""Replies with no object, in the manner of chat models. None means that nothing may be read."""

# ruff: noqa: RUF001

import pytest

from trace_tasks_dataset.scoring.reader import read_reply

INTEGERS = [
    ("There are 5 bars with values above 40.", 5),
    ("The difference between the two bars is 5.", 5),
    ("The difference between the highest (80) and the lowest (75) bar is 5.", 5),
    ("The sides are 2, 2, 2 and 2.\nSo the perimeter is 2 + 2 + 2 + 2 = **8**.", 8),
    ("So \\boxed{x = 55}.", 55),
    ("Therefore, x = 55°.", 55),
    ("Thus $x = 180^\\circ - 70^\\circ - 55^\\circ = 55^\\circ$.", 55),
    ("The angles add up to 180°.\n\\[ x = 180 - 125 \\]\n\\[ x = 55 \\]", 55),
    ("The missing angle measures 55 degrees.", 55),
    ("The area is $4 \\times 5 = 20$ square units.", 20),
    ("The area of the polygon is 20 square units.", 20),
    ("Five bars have values greater than 40.", 5),
    ("5 bars are above 40. They are Oak, Elm, Ash, Fir and Yew.", 5),
    ("Only one bar has a value below 30.", 1),
    ("There is only one bar above 40.", 1),
    ("There is 1 bridge in the graph, between nodes 3 and 4.", 1),
    ("None of the bars exceed 90.", 0),
    ("There are no bars with a value over 90.", 0),
    ("There are 0 crossings between the two lines.", 0),
    ("After taking away the 2 red icons, there are 5 icons left.", 5),
    ("After removing node 7, 5 nodes are left isolated.", 5),
    ("If node 3 is removed, there will be 5 isolated nodes.", 5),
    ("The two lines cross 5 times.", 5),
    ("The lines intersect at 5 points.", 5),
    ("The shortest path from A to F has 5 edges.", 5),
    ("The shortest route takes 15 steps.", 15),
    ("The largest region contains 12 cells.", 12),
    ("The largest component consists of 5 nodes.", 5),
    ("Node 2 can reach 5 other nodes.", 5),
    ("Based on the image, there are **5** stars inside the outline.", 5),
    ("I can see 5 guitars in the picture.", 5),
    ("Oak is 40.\nElm is 35.\n\nThe gap is 5.", 5),
    ("Oak is at 40 and Elm is at 35. The difference is 5.", 5),
    ("Oak is 40 and Elm is 35, so the difference is 5.", 5),
    ("There are 3 bars above 40:\n\n1. Oak is 50\n2. Elm is 45\n3. Ash is 60", 3),
    ("There are 2 runs of stars. The first is 3 long. The second is 1 long.", 2),
    ("Bars above 40:\n- Oak (50)\n- Elm (45)\n\nThat makes 2 bars in total.", 2),
    ("G1 gives 1.\nG2 gives 0.\nG3 gives 1.\nIn total, 2 gates output 1.", 2),
    ("G1 is 1 and G2 is 1.\n\nTherefore, **2 gates** have an output of 1.", 2),
    ("So there are 5 bridges. Let me know if this is incorrect!", 5),
    ("So there are 5 bridges.\n\nWould you like me to list them?", 5),
    ("The number of nodes that have degree 3 is 5.", 5),
    ("The number of bars that are above 40 is 5.", 5),
    ("The weights are 1, 2 and 2, which sum to 5.", 5),
    ("The total weight of the minimum spanning tree is 1 + 2 + 4 + 6 = 13.", 13),
    ("The value is approximately 35.", 35),
    ("Total: 5", 5),
    ("5 nodes", 5),
    ("The answer is 5.\n\nNode 3 has 2 edges, and the total degree is 18.", 5),
    ("G3: OR\nAnswer: 5", 5),
    ("The answer is 2. Wait, I missed some. So there are 5.", 5),
    ("答案：5个", 5),
    ("图中有5个孤立节点。", 5),
    ("Réponse : 5", 5),
    ("There are none.", 0),
    ("答案是 3 或 4", None),
    ("The answer is 4. Wait, that is wrong.", None),
    ("The answer is 4. It could also be 5.", None),
    ("The first bar is '3'. However, I need the gap.\n\nSo the question cannot be answered.", None),
    ("There are 3 bars above 40. The tallest is 60.", None),
    ("The value is between 30 and 40.", None),
    ("The value is above 40.", None),
    ("There are more than 4 crossings.", None),
    ("The sides are 4, 4, 4 and 4.", None),
    ("So the perimeter is 4 + 4 +", None),
    ("Oak is 40 and Elm is 35.", None),
    ("Oak is 40.\nElm is 35.\nAsh is 30.", None),
    ("Let me count. There are 9 nodes in the graph. Removing the hub leaves", None),
    ("The ratio is 3/4.", None),
    ("The share is 40%.", None),
    ("The time is 3:15.", None),
    ("This is one of the harder graphs.", None),
    ("I don't think there are 4.", None),
]
LETTERS = [
    ("The way out is B. Option C is a dead end.", "B"),
    ("The answer to this maze is B.\n\nOption C is a dead end.", "B"),
    ("The correct option is (B).\n\nIts mirror line lies at $x = \\boxed{4}$.", "B"),
    ("Option A is blocked. Option B is correct. Option C is a dead end.", "B"),
    ("Answer: (B) x = 4", "B"),
    ("The third tallest bar is **B**.", "B"),
    ("The reachable exit is exit B.", "B"),
    ("沿着路径看，我选择 B", "B"),
    ("正確答案為 B", "B"),
    ("Der Weg führt zur Kirsche.\n\nAntwort: B", "B"),
    ("Option C is a dead end.", None),
    ("The wrong one is C.", None),
    ("(B), (C)", None),
    ("The answer is (B), (C), and (D).", None),
    ("The nearest is B. The next is C.", None),
]


@pytest.mark.parametrize(("reply", "expected"), INTEGERS)
def test_integer(reply, expected):
    assert read_reply(reply, "integer").answer == expected


@pytest.mark.parametrize(("reply", "expected"), LETTERS)
def test_letter(reply, expected):
    assert read_reply(reply, "option_letter").answer == expected
