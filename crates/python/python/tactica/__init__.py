"""Names the tactics in a chess line.

>>> import tactica
>>> record = tactica.tag("6k1/5ppp/5n2/3b4/6P1/7P/5P2/3R2K1 w - - 0 1", "g5 Nh5 Rxd5")
>>> record.headline
['distraction']
>>> record.motifs[0].squares["guard"]
['f6']
"""

from tactica._annotated import AnnotatedGame, AnnotatedMove, Habit, Habits
from tactica._call import Effort, InputWarning
from tactica._choosing import choose, homework
from tactica._coaching import Hanging, Judgement, Pinned, SideThreats, Threat, Threats, judge, threats
from tactica._engine import Engine
from tactica._games import annotate, habits, puzzles, review, weaknesses
from tactica._native import EngineError, __version__
from tactica._records import Exercise, Failure, Finding, Moment, Puzzle, Record, Weakness
from tactica._story import Message, Step, Variation, catalogue
from tactica._tagging import tag, tag_many

__all__ = [
    "AnnotatedGame",
    "AnnotatedMove",
    "Effort",
    "Engine",
    "EngineError",
    "Exercise",
    "Failure",
    "Finding",
    "Habit",
    "Habits",
    "Hanging",
    "InputWarning",
    "Judgement",
    "Message",
    "Moment",
    "Pinned",
    "Puzzle",
    "Record",
    "SideThreats",
    "Step",
    "Threat",
    "Threats",
    "Variation",
    "Weakness",
    "__version__",
    "annotate",
    "catalogue",
    "choose",
    "habits",
    "homework",
    "judge",
    "puzzles",
    "review",
    "tag",
    "tag_many",
    "threats",
    "weaknesses",
]
