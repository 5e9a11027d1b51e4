"""Readers of the questions about a robot on a grid."""

from tests.oracles.game_board import SQUARE
from tests.oracles.robot_grid import holding

from .text import Reading


def _rounds(words, scene):
    """How often the commands are run, once the rule has told of each thing that is there."""
    belts = bool(holding(scene, "belt"))
    assert not scene.relations["icy"]
    words.rule.says(
        "obeys the numbered commands in order",
        "each moves it one square the way its arrow points",
        "a wall or the edge of the board blocks a move, and the robot then stays put",
        f"moving into a crate pushes it one square onward, unless a wall, {'a belt, ' * belts}"
        "another crate or the edge is behind it, which blocks the move",
    )
    carried = (
        "each time the robot enters a belt square, it at once makes an extra move the way that "
        "square's arrow points, by the same rules and as part of the same command"
    )
    assert words.rule.has(carried) == belts
    again = words.rule.all(r"runs through the whole list (\d+) times in all, with nothing reset")
    return int(again[0][0]) if again else 1


def games_robot_final_square(words, scene):
    words.question.says("finish|are done|halts|final square")
    words.rule.says("by its column letter and then its row number")
    words.marks.says("the square on which the robot finishes")
    return Reading({"rounds": _rounds(words, scene)})


def games_robot_blocked_commands(words, scene):
    assert _rounds(words, scene) == 1
    words.question.says("blocked")
    words.rule.says("counts as blocked only if the robot does not move at all during it")
    words.marks.says("the tile of each blocked command")
    return Reading({"square": words.question.one(f"wall (?:stood )?on ({SQUARE})")})


def games_robot_coins_in_order(words, scene):
    words.question.says("coins?", "collect(?:s|ed)?", "in (?:the )?order")
    words.rule.says(
        "collects a coin by entering its square, even in passing",
        "coins do not hinder crates",
        "each collected coin's letter once",
    )
    words.marks.says("each coin that the robot collects")
    return Reading({"rounds": _rounds(words, scene)})


def games_robot_command_to_repair(words, scene):
    assert _rounds(words, scene) == 1
    words.question.says("finish on the flag")
    words.rule.says(
        "exactly one command can be given another direction so that the robot is on the flag when "
        "all commands are done",
        "the flag does not stop the robot or a crate",
    )
    words.marks.says("the tile of the command to turn")
    return Reading()


def games_robot_fewest_slides(words, scene):
    belts, coins = (bool(holding(scene, kind)) for kind in ("belt", "coin"))
    words.question.says("fewest|least number|shortest|as few commands as possible|minimum")
    assert words.question.has("stop on the flag holding every coin") == coins
    words.question.says("stop on the flag")
    words.rule.says(
        "sends the robot up, down, left or right, and it slides until a wall or the edge of the "
        "board stops it",
        "the flag does not stop it",
    )
    turns = "turns it the way the arrow points, and it slides on as part of the same command"
    assert words.rule.has(turns) == belts
    assert words.rule.has("by entering its square, and a coin does not stop it") == coins
    words.marks.says("each square on which a command of the shortest solution leaves the robot")
    return Reading()
