"""Readers of the questions about flowcharts."""

from .text import Reading

_MOD = "the sign % gives the remainder on division"


def _input(words):
    words.rule.says(_MOD)
    return Reading({"x": int(words.question.one(r"x = (\d+)"))})


def _with_the_input(words):
    assert words.question.has("with the input") == words.question.has("the input")
    words.question.idioms("how many", "came up")


def graph_flowchart_output(words, scene):
    _with_the_input(words)
    words.question.says("print|printed|comes out|output|result")
    words.marks.says("each oblong step of this run that sets y")
    return _input(words)


def graph_flowchart_loop_rounds(words, scene):
    _with_the_input(words)
    words.both(lambda text: text.one("the (loop's test)"))
    words.rule.says("the decision from which an arrow leads back up")
    return _input(words)


def graph_flowchart_least_input(words, scene):
    words.question.says("smallest")
    words.rule.says(_MOD, "a positive whole number")
    words.marks.says("each decision that this input passes through")
    return Reading({"end": words.question.one("End ([A-E])")})


def graph_flowchart_unreached_boxes(words, scene):
    words.question.says("never")
    words.question.idioms("how many")
    assert int(words.question.one(r"from 1 to (\d+)")) == scene.relations["inputs"]
    words.rule.says(_MOD, "steps, decisions and ends all count as boxes")
    words.marks.says("each box that is never reached")
    return Reading()


def graph_flowchart_routes(words, scene):
    words.question.idioms("how many")
    words.rule.says("free to go either way, whatever it asks")
    words.marks.says("each decision that lies on such a route")
    return Reading({"end": words.question.one("End ([A-E])")})
