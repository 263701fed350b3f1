"""What tagging and reviewing return."""

import json
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Any, Generic, Literal, TypeVar, cast

from tactica import _native
from tactica._story import Message, Step, Variation, read_messages, read_step

T = TypeVar("T")
HabitKey = Literal["enPrise", "ignoredThreat", "movedGuard", "miscounted", "missedOffer"]


class _Key(Generic[T]):
    """A read-only attribute that is the record's key of the same name."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, record: "Record | None", owner: type | None = None) -> T:
        return cast(T, self if record is None else record._keys.get(self._name))

    def __set__(self, record: "Record", value: T) -> None:
        raise AttributeError(f"{self._name} is read-only; to_dict() gives a copy that can be changed")


@dataclass(frozen=True, kw_only=True)
class Finding:
    """A motif found in a line, with its evidence.

    Attributes:
        motif: The theme's key, such as ``"fork"``.
        ply: The move that shows it: an index into the record's moves, followed by its continuation.
        squares: The squares of each role.
        marks: The squares to highlight for each role, on the board after the move at ``ply``.
        arrows: The arrows to draw on that board, each as the squares it goes from and to.
        gain: What it wins, in pawns. A mate is 1000.
        text: The finding as a sentence.
        messages: The same as messages.
        kind: Which shape of the motif it is, if the motif has several.
        payoff: The move on which it pays off, if that is in the line.
        proof: The ``moves`` that were not played and prove it, and the ``ply`` of the first.
        scores: The engine's scores that decided it: ``played`` and ``alternative``.
        implied: Whether it needs the continuation.
        declined: Whether it is an offer that the line declines.
        by: For a suppressed finding, the motif that displaced it.
        reason: And why, as a clause that can follow "because".
    """

    motif: str
    ply: int
    squares: dict[str, list[str]]
    gain: int
    text: str = ""
    messages: list[Message] = field(default_factory=list)
    marks: dict[str, list[str]] = field(default_factory=dict)
    arrows: list[list[str]] = field(default_factory=list)
    kind: str | None = None
    payoff: int | None = None
    proof: dict[str, Any] | None = None
    scores: dict[str, dict[str, int]] | None = None
    implied: bool = False
    declined: bool = False
    by: str | None = None
    reason: str | None = None


def _findings(entries: list[dict[str, Any]]) -> list[Finding]:
    names = [known.name for known in fields(Finding)]
    read: list[dict[str, Any]] = [
        {**entry, "messages": read_messages(entry.get("messages", []))} for entry in entries
    ]
    return [Finding(**{name: entry[name] for name in names if name in entry}) for entry in read]


@dataclass(frozen=True, kw_only=True)
class Exercise:
    """What a player is asked about a position from their own game.

    Attributes:
        kind: To ``find`` a tactic that they missed, to ``refute`` their own move, or to ``avoid`` it.
        prompt: The question.
        prompt_messages: The same as messages.
        accepted: Every first move that counts, in UCI notation. The line's own is the first.
        played: The player's move in the game, in UCI notation.
        played_san: The same in SAN.
        answer: What is said with the solution.
        answer_messages: The same as messages.
        motif: The weakness that it trains.
        habit: How the error came about, if the board shows that.
        refutation: Where a safe move is asked for, the player's move and what punishes it.
    """

    kind: Literal["find", "refute", "avoid"]
    prompt: str
    prompt_messages: list[Message] = field(repr=False)
    accepted: list[str]
    played: str
    played_san: str
    answer: str
    answer_messages: list[Message] = field(repr=False)
    motif: str
    habit: HabitKey | None = None
    refutation: list[str] = field(default_factory=list)


class Record:
    """All that is said of one line. In Jupyter it shows as a diagram.

    Attributes:
        id: The id that it was given.
        fen: The position, with the solver to move.
        setup: The opponent's ``move`` before the line and the ``fen`` before that, if known.
        moves: The line in UCI notation.
        san: The line in SAN.
        headline: The point of the line: no motif, one, or a mate and its under-promotion.
        themes: The key of every motif, then the descriptive themes.
        summary: The idea in two or three sentences, unless ``explain`` was off.
        cp: The solver's advantage in centipawns, if it was given.
        note: Advice, if the line was probably not meant as it was read.
        source: The tags of the game that it came from.
        changes: With ``changed``, the themes that were ``added`` to and ``removed`` from the input's own.
    """

    id = _Key[str]()
    fen = _Key[str]()
    setup = _Key[dict[str, str] | None]()
    moves = _Key[list[str]]()
    san = _Key[list[str]]()
    headline = _Key[list[str]]()
    themes = _Key[list[str]]()
    summary = _Key[str | None]()
    cp = _Key[int | None]()
    note = _Key[str | None]()
    source = _Key[dict[str, str]]()
    changes = _Key[dict[str, list[str]] | None]()

    def __init__(self, text: str) -> None:
        """Wraps a line that ``tactica tag --to jsonl`` wrote. It is parsed when first read."""
        self._text = text.rstrip()

    @cached_property
    def _keys(self) -> dict[str, Any]:
        return self.to_dict()

    @property
    def continuation(self) -> list[str]:
        """The moves that playing the line out added, in UCI notation."""
        return list(self._keys.get("continuation", []))

    @property
    def motifs(self) -> list[Finding]:
        """The findings, most important first."""
        return _findings(self._keys["motifs"])

    @property
    def suppressed(self) -> list[Finding]:
        """The findings that another displaced."""
        return _findings(self._keys["suppressed"])

    @property
    def summary_messages(self) -> list[Message]:
        """The summary as messages."""
        return read_messages(self._keys.get("summary_messages", []))

    @property
    def steps(self) -> list[Step]:
        """Each move of the solver's, and each reply that needs a word. Empty if ``explain`` was off."""
        return [read_step(entry) for entry in self._keys.get("steps", [])]

    @property
    def flaw(self) -> Variation | None:
        """The defence that holds, if the line is not sound. ``None`` too if ``explain`` was off."""
        flaw = self._keys.get("flaw")
        return Variation(kind="defence", ply=flaw["ply"], moves=list(flaw["moves"])) if flaw else None

    @property
    def exercise(self) -> Exercise | None:
        """The question, if :func:`homework` set this from one of the player's own errors."""
        keys = self._keys.get("exercise")
        if keys is None:
            return None
        given: dict[str, Any] = {
            known.name: keys[known.name] for known in fields(Exercise) if known.name in keys
        }
        given |= {name: read_messages(keys[name]) for name in ("prompt_messages", "answer_messages")}
        return Exercise(**given)

    def to_dict(self) -> dict[str, Any]:
        """A new dictionary of the record, as the command line writes it with ``--to jsonl --explain``."""
        keys: dict[str, Any] = json.loads(self._text)
        return keys

    def estimate_rating(self) -> int:
        """The rating that Lichess's solvers would be expected to give the line as a puzzle."""
        return _native.estimate_rating(self._text)

    def svg(self) -> str:
        """A diagram of the headline, drawn from the record's own marks and arrows."""
        return _native.diagram(self._text)

    def _repr_svg_(self) -> str:
        return self.svg()

    def __reduce__(self) -> tuple[type, tuple[str]]:
        return type(self), (self._text,)

    def __eq__(self, other: object) -> bool:
        return self._text == other._text if isinstance(other, Record) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._text)

    def __repr__(self) -> str:
        return f"<Record {self._brief()}>"

    def _brief(self) -> str:
        return f"{' + '.join(self.headline) or 'no motif'}: {' '.join(self.san)}"


def record_of(keys: dict[str, Any]) -> Record:
    """A record that stands inside another answer."""
    return Record(json.dumps(keys, separators=(",", ":"), ensure_ascii=False))


class Moment(Record):
    """A point in a game at which one side had a tactic: the tactic's record, and what became of it.

    Attributes:
        game: Where the game starts, as ``name:line``.
        ply: The index in the game, from 0, of the move that found or missed it.
        player: The name of the player who had it.
        color: That player's side.
        outcome: Whether the player found it or a move that does as well, unless the game ended first.
        course: What the game made of it, in more detail.
        spoilt: The ``ply``, the move and the ``score`` with which a combination went wrong, if it did.
        safe: What the opponent should have played in place of the set-up move, if that is known.
        safe_san: The same in SAN.
        habit: How the error came about, if the board shows that.
        allowed_by: The player under review, if the tactic is the opponent's.
        account: What became of it, with the scores in words.
        played: The move that was made, in UCI notation, or ``"0000"`` if the game was over.
        played_san: The same in SAN.
        basis: What the moment rests on: an engine, the game's evaluations, or the moves alone.
        scores: The player's scores ``before`` the error, with the ``best`` move, and as ``played``.
    """

    game = _Key[str]()
    ply = _Key[int]()
    player = _Key[str]()
    color = _Key[Literal["white", "black"]]()
    outcome = _Key[Literal["found", "missed", "unplayed"]]()
    course = _Key[
        Literal["played", "otherMove", "spoilt", "late", "stillWinning", "overlooked", "gameOver"] | None
    ]()
    spoilt = _Key[dict[str, Any] | None]()
    safe = _Key[str | None]()
    safe_san = _Key[str | None]()
    habit = _Key[HabitKey | None]()
    allowed_by = _Key[str | None]()
    account = _Key[str | None]()
    played = _Key[str]()
    played_san = _Key[str]()
    basis = _Key[Literal["engine", "annotations", "play"]]()
    scores = _Key[dict[str, dict[str, int]] | None]()

    @property
    def account_messages(self) -> list[Message]:
        """The account as messages."""
        return read_messages(self._keys.get("account_messages", []))

    def __repr__(self) -> str:
        return f"<Moment {self.player} {self.outcome} {self._brief()}>"


class Puzzle(Record):
    """A position from a game with one good move at every step. Its ``source`` has the game's tags."""

    @property
    def rating(self) -> int:
        """Its estimated rating, on the scale of Lichess's puzzles."""
        return int(self.source["Rating"])

    def __repr__(self) -> str:
        return f"<Puzzle {self._brief()}>"


@dataclass(frozen=True, kw_only=True)
class Weakness:
    """A motif that a player misses or allows.

    Attributes:
        theme: The motif's key.
        missed: How often the player missed or spoilt it. Another move that did as well is no lapse.
        allowed: How often the player allowed it.
        cost: The expected points that those lapses gave away, a win being 1.
        weight: Its share of the exercises goes by this: its cost, and 0.15 for each time that it came up.
    """

    theme: str
    missed: int
    allowed: int
    cost: float
    weight: float


@dataclass(frozen=True)
class Failure:
    """Stands for a line or a game that could not be read, or on which the engine failed."""

    id: str
    error: str

    def to_dict(self) -> dict[str, Any]:
        """The error record, as the command line writes it."""
        return {"id": self.id, "error": self.error}
