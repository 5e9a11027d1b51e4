"""Which answer a reply commits to. None means that it commits to none."""

# ruff: noqa: RUF001

from types import SimpleNamespace

import numpy as np
import pytest

from trace_tasks_dataset.scoring.reader import read_reply

JSON = [
    ('{"answer": 4}', 4),
    ('{"answer": " 4 "}', 4),
    ('{"answer": 4.00}', 4),
    ('{"answer": "four"}', 4),
    ('{"answer": "4 nodes"}', 4),
    ('{"answer": -4}', -4),
    ('{"answer": 14}', 14),
    ('{"answer": [4]}', 4),
    ('{"answer": {"type": "integer", "value": 4}}', 4),
    ('{"answer": "\\boxed{4}"}', 4),
    ('{"answer": "\\u0034"}', 4),
    ('{"ANSWER": 4}', 4),
    ('{"final_answer": 4, "answer": 2}', 4),
    ("{'answer': '4',}", 4),
    ("{answer: 4}", 4),
    ('{{"answer": 4}}', 4),
    ("{“answer”: “4”}", 4),
    ("｛＂answer＂：４｝", 4),
    ('{ // counted twice\n "answer": 4 // not 5\n}', 4),
    ('{"answer": /* 5? */ 4}', 4),
    ('{"answer": 4  # four\n}', 4),
    ('{"answer": 2, "answer": 4}', 4),
    ('{"annotation": []\n"answer": 4}', 4),
    ('{"result": {"data": {"answer": 4}}}', 4),
    ('{"answer": {"answer": 4}}', 4),
    ('[{"answer": 4}]', 4),
    ('{"response": "{\\"answer\\": 4}"}', 4),
    ('"{\\"answer\\": 4}"', 4),
    ('"answer": 4', 4),
    ('{"answer": 4, "note": "the answer is 5, or {\\"answer\\": 6}"}', 4),
    ('{"answer": 4, "rejected": {"answer": 5}}', 4),
    ('{"why": "the "star" icon", "answer": 4}', 4),
    ('{"why": "one\ntwo", "answer": 4}', 4),
    ('Take {a: 5" and {b, c. {"answer": 4}', 4),
    ("Degrees {A: 1, B: 2\nso \\boxed{4}", 4),
    ('{"answer": 4} with degrees {"A": 1}', 4),
    ('{"answer": 4, "annotation": [[1, 2], [3,', 4),
    ('{"answer": "4"', 4),
    ('{"annotation": [[1, 2], "answer": 4}', 4),
    ('```json\n{"answer": 4\n```', 4),
    ('{"answer": 4}{"answer": 4}{"ans', 4),
    ('{"answer": 4}{"answer": 4', 4),
    ('{"answer": 4} No: {"answer": 5', None),
    ('{"annotation": [], "answer": 4', None),
    ('{"reasoning": "the answer is 4"}', None),
    ('{"reasoning": {"answer": 4}}', None),
    ('{"answer": 4.5}', None),
    ('{"answer": 0.4}', None),
    ('{"answer": ".4"}', None),
    ('{"answer": 4.0000000000000000001}', None),
    ('{"answer": "4%"}', None),
    ('{"answer": true}', None),
    ('{"answer": false}', None),
    ('{"answer": null}', None),
    ('{"answer": NaN}', None),
    ('{"answer": Infinity}', None),
    ('{"answer": 1e999}', None),
    ('{"answer": <integer>}', None),
    ('{"answer": 4} {"answer": null}', None),
]

PROSE = [
    ("4", 4),
    ("**4**", 4),
    (" 4.\n", 4),
    ("Four.", 4),
    ("twenty-one", 21),
    ("４", 4),
    ("```\n4\n```", 4),
    ("Answer: 4", 4),
    ("**Answer:** 4", 4),
    ("**Final Answer**: **4**", 4),
    ("### Answer\n\n4", 4),
    ("答案：4", 4),
    ("答案是4。", 4),
    ("The answer is $4$.", 4),
    ("The answer is 4 because 2 gates feed it.", 4),
    ("The answer is 4, not 5.", 4),
    ("The answer is 4 (nodes 2, 5, 6 and 7).", 4),
    ("The answer is 4, and 2 of them are leaves.", 4),
    ("The answer is 1 + 3 = 4.", 4),
    ("I think the answer is probably four.", 4),
    ("Answer: 4\n- 2 on the left\n- 2 on the right", 4),
    ("Answer:\n1. Remove the node.\n2. Count.\nSo there are 4 isolated nodes.", 4),
    ("\\[ \\boxed{\\mathbf{4}} \\]", 4),
    ("\\boxed{4 \\text{ nodes}}", 4),
    ("The count comes to \\boxed{4}.", 4),
    ('{"answer": 2} Sorry, that was wrong {"answer": 4}', 4),
    ('\\boxed{{"answer": 4}}', 4),
    ("\\boxed{4}, in \\boxed{} as asked", 4),
    ("<answer>\n4\n</answer>", 4),
    ("<answer>There are 4 runs.</answer>", 4),
    ('<answer>{"answer": 4}</answer>', 4),
    ("<answer>4", 4),
    ("It is <|begin_of_box|>4<|end_of_box|>.", 4),
    ("4<|im_end|>", 4),
    ("4<end_of_utterance>", 4),
    ("There are 4 nodes.", 4),
    ("There are four isolated nodes. They are A, B, C and D.", 4),
    ("After removing node 7, there are 4 isolated nodes.", 4),
    ("4 gates output 1.", 4),
    ("The number of gates that output 1 is 4.", 4),
    ("There are no isolated nodes.", 0),
    ("No nodes are isolated.", 0),
    ("Number of runs: 4", 4),
    ("Assistant: 4", 4),
    ("It's 4", 4),
    ("There are 4 gates whose output is 1.", 4),
    ("To answer: 2 nodes are hubs. There are 4 isolated nodes.", 4),
    ("Node 1 has 2 edges.\nNode 2 has 3.\n\n4", 4),
    ("4\n\nThere are 9 nodes, and the hub has 5 edges.", 4),
    ("Node 4 is removed.", None),
    ("The graph is small. The hub has 4 neighbours, so", None),
    ("There are 9 nodes and 4 edges.", None),
    ("G4", None),
    ("The 4th", None),
    ("The answer is 4.5", None),
    ("The answer is 4,000", None),
    ("The answer is four hundred", None),
    ("I cannot see the image.", None),
]

HEDGES = [
    '{"answer": "4 or 5"}',
    '{"answer": 4 or 5}',
    '{"answer": "4" or "5"}',
    '{"answer": 4, 5}',
    '{"answer": 4/5}',
    '{"answer": "4-5"}',
    '{"answer": "at least 4"}',
    '{"answer": "not 4"}',
    '{"answer": ">4"}',
    '{"answer": "<4"}',
    '{"answer": "4+"}',
    '{"answer": [4, 5]}',
    '{"guesses": [{"answer": 4}, {"answer": 5}]}',
    "\\boxed{4} or \\boxed{5}",
    "\\boxed{4}, \\boxed{5}, \\boxed{6}",
    "\\boxed{4, 5}",
    "5 or \\boxed{4}",
    "It is not \\boxed{4}.",
    "<answer>4 or 5</answer>",
    "Answer: 4, 5",
    "Answer: 4 5 6",
    "Answer: 4\n5\n6",
    "Answer: 4/5",
    "Answer: 4 (or 5)",
    "Answer: 4 nodes, maybe 5",
    "Answer: 4 or more",
    "Answer: 4?",
    "Answer: 4 to 5 nodes",
    "Answer: 4-5 nodes",
    "The answer is not 4.",
    "I don't think the answer is 4.",
    "If the answer is 4, then",
    "0 1 2 3 4 5",
    "3\n4\n5",
    "- 4\n- 5",
    "There are 4 or 5 nodes.",
    "There are 4. Or 5.",
    "There are not 4 nodes.",
    "There are at most 4 nodes.",
    "Is it 4?",
    "Maybe the answer is 4",
    "The answer is one of 4, 5",
    "The answer is 4, or maybe the answer is 5.",
    "The answer is 4 if the hub counts, otherwise 5.",
    "Answer: 4\nFinal answer: I cannot tell",
]

# The last object counts whatever stands around it, unless an explicit answer follows.
LAST = [
    ('[{"answer": 4}, {"answer": 5}]', 5),
    ('{"answer": 4} or {"answer": 5}', 5),
    ('```json\n{"answer": 4}\n```\nor\n```json\n{"answer": 5}\n```', 5),
    ('{"answer": 4} or maybe 5', 4),
    ('{"answer": 4}\nIt could also be 5.', 4),
    ('{"answer": 4}\nThe answer is 4 or 5.', 4),
    ('{"answer": 4}\nThe answer is either of two values.', 4),
    ('{"answer": 4}\nActually, 5 or 6.', 4),
    ('{"answer": 4}\nNo, the answer is not 4.', 4),
    ('{"answer": 4}\nWait, that is wrong.', 4),
    ('{"answer": 4}\nIt could also be {"answer": 5}', 5),
    ('{"answer": 4}\nCould be 5.', 4),
    ('G1: AND\nG2: OR\n{"answer": 4}', 4),
    ('It is not AND but OR {"answer": 4}', 4),
    ('Maybe {"answer": 4}', 4),
    ('{"answer": 4}\nLet me know if this is incorrect.', 4),
    ('{"answer": 4}\nIs node 5 isolated? No, 2 edges touch it.', 4),
    ('{"answer": 4}\nThe answer would be 5 if node 2 counted.', 4),
    ('{"answer": 4}\nThe line is at \\boxed{x}.', 4),
    ('{"answer": 2}\n\\boxed{4}', 4),
    ('{"answer": 2}\nRecounting.\n{"answer": 4}', 4),
    ('{"answer": 2}\n{"answer": 4}', 4),
    ('\\boxed{2} and then {"answer": 4}', 4),
    ('{"answer": 2}\nWait, the answer is 4.', 4),
    ('{"answer": 2}\nActually, it\'s 4.', 4),
    ('{"answer": 2}\nCorrection: 4', 4),
    ('{"answer": 2}\nSorry, there are 4 of them.', 4),
    ('{"answer": 2}\nWait, I missed two. It should be 4.', 4),
    ('{"answer": 2}\nThe answer is not 2 but 4.', 4),
    ('{"answer": 2}\nI miscounted:\n4', 2),
    ("The answer is not 2, it is 4.", 4),
    ('{"answer": 2} Hmm, I think it is 4.', 2),
    ('{"answer": 2}\nOn reflection, the count is 4.', 2),
    ('{"answer": 4}\nNode 5 might be 1 hop away.', 4),
    ('{"answer": 4}\nActually, 2 of them were isolated already.', 4),
    ('{"answer": 4}\nMy earlier answer: 2 was a slip.', 4),
    ('{"answer": 4} in <answer> tags', 4),
    ("There are 2 nodes. Wait, actually 4.", 4),
    ('Maybe 2 or 3? {"answer": 4}', 4),
    ('{"answer": 4}\nThere are 9 nodes in all.', 4),
    ('{"answer": 4}\nThe answer is based on 9 nodes.', 4),
    ('{"answer": 4}\nThe answer is not 5.', 4),
    ('{"answer": 4}\nIf the answer is 5, I misread an edge.', 4),
    ('{"answer": 4}\n2 of them are leaves, and no one else is.', 4),
    ('{"answer": 4}\n\nWould you like more detail?', 4),
    ('{"answer": 4} or, in words, four', 4),
    ('Reply in JSON. Example: {"answer": 2}', None),
    ('Reply in JSON, for example {"answer": 2}\nThere are 4 nodes.', 2),
    ('Example JSON:\n{"answer": 2}\n4', 4),
    ('{"answer": 4}\nExample: {"answer": 2}', 4),
    ('For this example: {"answer": 4}', 4),
]

LETTERS = [
    ("D", "D"),
    ("d)", "D"),
    ("A.", "A"),
    ("Ｄ", "D"),
    ("Option D", "D"),
    ("D. The guitar", "D"),
    ("(D) the guitar, which follows C", "D"),
    ('{"answer": "[d]"}', "D"),
    ("{answer: D}", "D"),
    ('{"answer": "Option D"}', "D"),
    ('{"answer": "D: guitar"}', "D"),
    ("Answer: D", "D"),
    ("Label: D", "D"),
    ("The answer is not A, but D.", "D"),
    ("I'd go with D.", "D"),
    ("The answer is option A located next to it.", "A"),
    ("answer: a", "A"),
    ("Answer: I think it's D", "D"),
    ("The answer is A because it comes next.", "A"),
    ("The answer is option **D**, a guitar.", "D"),
    ("The answer is D, a red star.", "D"),
    ("The correct option is D.", "D"),
    ("\\boxed{\\text{D}}", "D"),
    ("\\boxed{\\textbf{(D)}}", "D"),
    ("The icon after the first star is labeled D.", "D"),
    ("A star comes first. The next icon is D.", "D"),
    ("D is the next stop.", "D"),
    ('{"answer": "D"}\nThe answer is a bit hard to see.', "D"),
    ("A guitar comes next.", None),
    ("The answer is a guitar.", None),
    ("Answer: A guitar", None),
    ("I am unable to tell.", None),
    ("The answer is Diamond.", None),
    ("It is not D.", None),
    ("Answer: N/A", None),
    ("Answer: C and D", None),
    ("Answer: C, D", None),
    ("Answer: D or A", None),
    ('{"answer": "CD"}', None),
    ('{"answer": "C/D"}', None),
    ('{"answer": "D, C"}', None),
    ('{"answer": "D. Or C."}', None),
    ('{"answer": 4}', None),
    ("A. star\nB. moon\nC. guitar", None),
    ("A B C D E F", None),
]

BLOCKS = [
    ("<think>", "</think>"),
    ("<THINKING>", "</THINKING>"),
    ("<think>", "</thinking>"),
    ('<reasoning effort="high">', "</reasoning>"),
    ("<thought>", "</thought>"),
    ("<seed:think>", "</seed:think>"),
    ("[THINK]", "[/THINK]"),
    ("◁think▷", "◁/think▷"),
    ("<|begin_of_thought|>", "<|end_of_thought|>"),
    ("<|START_THINKING|>", "<|END_THINKING|>"),
    ("<|channel>thought\n", "<channel|>"),
    ("<|channel|>analysis<|message|>", "<|end|><|start|>assistant<|channel|>final<|message|>"),
    ("<unused94>thought\n", "<unused95>"),
    ("analysisWe count. ", "assistantfinal"),
]

FOUR, TWO = '{"answer": 4}', '{"answer": 2}'
MESSAGES = [
    (FOUR.encode(), 4),
    (b"\xef\xbb\xbf\xff" + FOUR.encode(), 4),
    (4, 4),
    (np.int64(4), 4),
    (np.array([FOUR]), 4),
    ([FOUR], 4),
    ({"answer": 4}, 4),
    ({"role": "assistant", "content": FOUR, "reasoning_content": TWO}, 4),
    ({"choices": [{"message": {"role": "assistant", "content": FOUR}}]}, 4),
    (SimpleNamespace(role="assistant", content=FOUR, reasoning=TWO), 4),
    ([{"type": "text", "text": FOUR}, {"type": "thinking", "thinking": TWO, "text": TWO}], 4),
    ({"role": "model", "parts": [{"text": FOUR}, {"text": TWO, "thought": True}]}, 4),
    ([{"role": "assistant", "content": TWO}, {"role": "assistant", "content": FOUR}], 4),
    ([{"role": "assistant", "content": FOUR}, {"role": "tool", "content": TWO}], 4),
    ({"choices": [{"index": 0, "text": FOUR}]}, 4),
    ({"candidates": [{"content": {"role": "model", "parts": [{"text": FOUR}]}}]}, 4),
    (SimpleNamespace(prompt=TWO, outputs=[SimpleNamespace(text=FOUR)]), 4),
    (
        {
            "text": {"format": {"type": "text"}},
            "output": [
                {"type": "reasoning", "summary": [{"text": TWO}]},
                {"type": "message", "role": "assistant", "content": [{"text": FOUR}]},
            ],
        },
        4,
    ),
    ([{"role": "user", "content": FOUR}], None),
    ({"role": "assistant", "content": None, "reasoning_content": FOUR}, None),
    (["4", "5"], None),
    (True, None),
    (float("nan"), None),
    (object(), None),
    ([], None),
]


def answer(reply, answer_type="integer"):
    reading = read_reply(reply, answer_type)
    assert (reading.answer is None) == bool(reading.problem)
    return reading.answer


@pytest.mark.parametrize(("reply", "expected"), JSON + PROSE + LAST + MESSAGES)
def test_integer(reply, expected):
    assert answer(reply) == expected


@pytest.mark.parametrize("reply", HEDGES)
def test_a_hedge_commits_to_nothing(reply):
    assert answer(reply) is None


@pytest.mark.parametrize(("reply", "expected"), LETTERS)
def test_letter(reply, expected):
    assert answer(reply, "option_letter") == expected


@pytest.mark.parametrize(("opening", "closing"), BLOCKS)
def test_reasoning_is_never_graded(opening, closing):
    assert answer(f"{opening}{TWO}{closing}4") == 4
    assert answer(f"{TWO}{closing}4") == 4
    assert answer(f"{opening}{TWO}{closing}") is None
    assert read_reply(f"{opening}{TWO}", "integer").problem == "cut off while reasoning"


def test_blocks_that_nest_or_follow_the_answer():
    assert answer(f"<think><think>a</think>{TWO}</think>4") == 4
    assert answer(f"<think><analysis>a</analysis>{TWO}") is None
    assert answer(f"{FOUR}<think>{TWO}</think>") == 4
    assert answer(f"{FOUR}<think>{TWO}") == 4


def test_objects_that_fight_back():
    class Broken:
        def __getattr__(self, name):
            raise RuntimeError(name)

    loop = []
    loop.append(loop)
    assert answer(Broken()) is None
    assert answer(loop) is None
    assert answer(10**5000) is None
