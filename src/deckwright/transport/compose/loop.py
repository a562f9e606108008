"""The manager: it judges a deck, has code and then a model mend it, and keeps the best."""

from dataclasses import dataclass, field
from typing import Literal

from pydantic import ValidationError

from deckwright.errors import RefusedError
from deckwright.llm.client import Exchange, ask
from deckwright.llm.conversation import WrongAnswerError
from deckwright.llm.profiles import Profile
from deckwright.phits import Deck
from deckwright.schema import complaints
from deckwright.study import progress
from deckwright.transport import edit
from deckwright.transport.compose.briefing import Briefing
from deckwright.transport.compose.judging import Judge, Verdict, unplaced
from deckwright.transport.compose.outline import Outline
from deckwright.transport.compose.patching import Scope, in_ranges
from deckwright.transport.compose.trace import Composition, Fault, Spent, Status, Step
from deckwright.transport.outcome import Outcome
from deckwright.transport.repair import repair
from deckwright.transport.spec import DeckEdit

MOST_REPAIRS = 5
NO_REPLY = ("unreachable", "rejected", "truncated")
_MOST_FAULTS = 10  # in one summary
_QUOTED = 200  # characters of a rejected reply, and of the reason


@dataclass
class Manager:
    request: str
    briefing: Briefing
    judge: Judge
    quiet: bool = True
    steps: list[Step] = field(default_factory=list)
    exchanges: list[Exchange] = field(default_factory=list)
    problem: str = ""
    _rejected: list[tuple[str, str]] = field(default_factory=list)  # since the last gain

    def start(self, deck: Deck, by: Literal["composer", "editor"] | None = None) -> Verdict:
        self.say("Checking the deck")
        verdict = self.judge(deck)
        if by:
            self.steps.append(Step(by=by, faults=verdict.faults, trial=verdict.trial))
        return verdict

    def improve(self, best: Verdict) -> Verdict:
        if (mended := self._by_code(best.deck)) is not best.deck:
            best = self._better(best, mended, "code")
        models = self.briefing.profile.in_turn()
        for round_ in range(1, MOST_REPAIRS + 1):
            if not (models and (faults := _summary(best))):
                break
            self.say(f"Repair {round_} of at most {MOST_REPAIRS}")
            best, has_more = self._by_model(best, faults, models[0])
            if not has_more:
                models, self._rejected = models[1:] if not best.sound else [], []
        return best

    def result(self, first: Deck | None, best: Verdict | None) -> Composition:
        stopped = bool(self.exchanges) and self.exchanges[-1].outcome in NO_REPLY
        status: Status = "interrupted" if stopped else "unresolved" if best else "no_deck"
        return Composition(
            request=self.request,
            status="converged" if best and best.sound else status,
            problem=self.problem,
            first=_text(first),
            deck=_text(best.deck if best else None),
            faults=best.faults if best else [],
            remarks=best.remarks if best else [],
            trial=best.trial if best else "",
            steps=self.steps,
            exchanges=self.exchanges,
            spent=Spent.on(self.exchanges),
        )

    def say(self, text: str) -> None:
        if not self.quiet:
            progress.working(text)

    def _by_code(self, deck: Deck) -> Deck:
        """What the deck itself settles, and what the request states of the run."""
        if any(code != "reads-file" for code, _ in self.judge.tolerated):
            return deck  # `repair` would also mend what the user did not ask about
        try:
            mended = repair(deck).deck
        except RefusedError:
            return deck
        if (expected := self.judge.expected) and (expected.histories or expected.seed):
            count = [DeckEdit(what="histories", value=expected.histories)] if expected.histories else []
            mended = edit.apply(mended, count, expected.seed).deck
        return deck if mended.to_bytes() == deck.to_bytes() else mended

    def _by_model(self, best: Verdict, faults: list[Fault], model: Profile) -> tuple[Verdict, bool]:
        """The better deck, and whether this model may have more to offer."""
        scope = Scope(Outline(best.deck), faults)
        prompt = self.briefing.prompt(
            "repairer",
            [unplaced(fault.text) for fault in faults],
            scope.schema(),
            spare=2 * (2 * _QUOTED + 40),
            request=self.request,
            listing=scope.listing(self.briefing.room // 2),
            faults=faults,
            lines=in_ranges(scope.lines),
            openings=in_ranges(scope.openings),
            rejected=[(reply[:_QUOTED], why[:_QUOTED]) for reply, why in self._rejected[-2:]],
        )
        self.exchanges.append(exchange := ask(model, prompt))
        self.problem = exchange.problem
        reply = " ".join(exchange.reply.split())
        has_more = exchange.outcome not in NO_REPLY and reply not in dict(self._rejected)
        try:
            if exchange.outcome != "answered":
                raise WrongAnswerError(exchange.problem)
            if (patched := scope.apply(exchange.reply)) is best.deck:
                has_more = False
                raise WrongAnswerError("It offers no change.")
            best = self._better(best, self._by_code(patched), "repairer")
        except WrongAnswerError as error:
            self.steps.append(Step(by="repairer", rejected=str(error)))
        except ValidationError as error:
            self.steps.append(Step(by="repairer", rejected=f"It is no patch: {next(complaints(error))}"))
        why = self.steps[-1].rejected
        self._rejected = [*self._rejected, (reply, why)] if why else []
        return best, has_more

    def _better(self, best: Verdict, deck: Deck, by: Literal["code", "repairer"]) -> Verdict:
        verdict = self.judge(deck)
        # Code also makes changes that mend no fault, such as setting the seed.
        is_even = by == "code" and _codes(verdict) == _codes(best)
        rejected = "" if is_even else verdict.no_better_than(best)
        diff = Outcome(best.deck, deck).diff().split("\n", 2)[-1]
        self.steps.append(
            Step(by=by, rejected=rejected, diff=diff, faults=verdict.faults, trial=verdict.trial)
        )
        return best if rejected else verdict


def _codes(verdict: Verdict) -> list[str]:
    return sorted(fault.code for fault in verdict.faults)


def _summary(verdict: Verdict) -> list[Fault]:
    """The faults that a patch could mend. Doubts wait until nothing else is wrong."""
    placed = [fault for fault in verdict.faults if fault.lines or fault.additions]
    return [fault for fault in placed if verdict.sound or fault.kind != "doubt"][:_MOST_FAULTS]


def _text(deck: Deck | None) -> str:
    return deck.to_bytes().decode(errors="replace") if deck else ""
