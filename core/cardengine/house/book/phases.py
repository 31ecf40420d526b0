"""A written game's phases, each as a chapter."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cardengine.house.attaching import House
from cardengine.house.book import offers
from cardengine.house.book.effects import Teller
from cardengine.house.book.notes import Notes
from cardengine.house.book.settling import conditions
from cardengine.house.book.steps import StepPhraser, all_of, if_all, speaker_of
from cardengine.house.checked import CheckedStep
from cardengine.house.consequences import Consequence
from cardengine.house.expressions.tree import Term
from cardengine.house.expressions.wording import loops
from cardengine.house.expressions.wording.folding import truth_of
from cardengine.house.expressions.wording.phraser import phase_title
from cardengine.house.expressions.wording.plain import ALL_CHOSEN, ONE_CHOSEN, figure, plain
from cardengine.house.expressions.wording.speaker import joined
from cardengine.house.phases.checking import CheckedAction, CheckedPhase
from cardengine.house.phases.course import following
from cardengine.house.phases.vocabulary import TURNS
from cardengine.machine.reports import Chapter
from cardengine.machine.state import END
from cardengine.machine.vocabulary import facts
from cardengine.machine.vocabulary.effects import PAY
from cardengine.machine.vocabulary.types import SEAT
from cardengine.text.phrasebook import Text

_OF_THE_ANSWER = (facts.THE_ACTION, ALL_CHOSEN, ONE_CHOSEN)
_OF_RUNS = (facts.LONGEST_RUN, facts.IS_RUN, facts.UNMELDED, facts.UNMELDED_AFTER)


def in_general(house: House) -> Iterator[Text]:
    yield Text("say.course.order")
    yield Text("say.course.turns")
    yield Text("say.course.piles")
    game = house.game
    if most := game.seams.most_turns:
        yield Text("say.course.most_turns", n=most)
    if any(fact in game.glossary.used for fact in _OF_RUNS):
        yield Text("say.course.runs", ranks=list(game.seams.runs))
    steps = (*house.written.steps(), *(step for rule in house.rules for step in rule.steps))
    paid = (each.arguments["pay"] for s in steps for each in s.effects() if each.effect is PAY)
    if any(term.op in ("-", "negative") for amount in paid for term in amount.walk()):
        yield Text("say.course.paying_less")


def phase_chapters(house: House, say: StepPhraser, notes: Notes) -> Iterator[Chapter]:
    phases = {name: _settled(phase, say) for name, phase in house.written.phases.items()}
    played = [name for name, phase in phases.items() if truth_of(phase.condition) is not False]
    after = following(phases)
    for name, below in zip(played, [*played, END][1:], strict=True):
        phase, then = phases[name], after[name]
        # A loop of phases that are all passed over has no end.
        for _ in phases:
            then = then if then in (*played, END) else after[then]
        lines = list(_phase(phase, say, phase_title(then), is_below=then == below != END))
        steps = (say.settler.step(step) for step in phase.steps())
        lines += notes.on(term for whole in conditions(phase) for term in whole.walk())
        lines += notes.on(term for step in steps for term in step.terms())
        yield Chapter(Text(f"phase.{name}"), lines)


def _settled(phase: CheckedPhase, say: StepPhraser) -> CheckedPhase:
    """But for its steps, of which only the idle ones are taken out."""
    settler = say.settler
    starts, by, rounds, until = (
        term and settler.term(term) for term in (phase.starts, phase.by, phase.rounds, phase.until)
    )
    return replace(
        phase,
        condition=settler.term(phase.condition),
        starts=starts,
        by=by,
        rounds=rounds,
        until=until if until and truth_of(until) is not False else None,
        do=phase.do if phase.do and not settler.is_idle(phase.do) else None,
        actions=[action for action in phase.actions if not settler.is_idle(action.step)],
    )


def _phase(phase: CheckedPhase, say: StepPhraser, then: Text, is_below: bool) -> Iterator[Text]:
    if not truth_of(phase.condition):
        yield Text("say.phase.only_if", a=if_all([phase.condition], say), then=then)
    if not phase.actions:
        yield from _automatic(phase, say)
        done = say.settler.step(phase.do).consequences if phase.do else []
        if any(inner.effect.name == "go_to" for each in done for inner in each.walk()):
            yield from () if _leads_on(done) else [Text("say.phase.else", then=then)]
        elif not is_below:
            yield Text("say.phase.then", then=then)
        return
    if phase.do:
        yield Text("say.phase.first", a=_paragraph(_doings(phase.do, say)))
    is_counted = _ends_after_one_turn(phase)
    moves_on = all(_leads_on(say.settler.step(a.step).consequences) for a in phase.actions)
    yield _paragraph(_who(phase, say, is_counted or moves_on))
    for at, action in enumerate(phase.actions):
        is_last = all(each.written.otherwise for each in phase.actions[at + 1 :])
        is_forced = action.written.otherwise or (at == 0 and is_last)
        yield _paragraph(_action(action, say, is_forced, has_above=at > 0))
    if phase.rounds or phase.until or _may_run_out(phase.by):
        ending = _ending(replace(phase, until=None) if is_counted else phase, say)
        yield _paragraph([*ending, Text("say.phase.then", then=then)])


def _paragraph(sentences: Iterator[Text] | Sequence[Text]) -> Text:
    return Text("say.sentences", sentences=list(sentences))


def _automatic(phase: CheckedPhase, say: StepPhraser) -> Iterator[Text]:
    if phase.starts:
        yield Text("say.phase.turn_goes", a=say.phrase(phase.starts))
    if not phase.do:
        return
    sentences, how = list(_doings(phase.do, say)), []
    if phase.by:
        key = "say.phase.for_one" if _is_one_seat(phase.by) else "say.phase.for_each"
        how.append(Text(key, a=_seats(phase.by, say)))
    if phase.rounds:
        key = say.for_arguments("say.phase.times", [phase.rounds])
        how.append(Text(f"{key}.at_most" if phase.until else key, a=say.phrase(phase.rounds)))
    if phase.until:
        how.append(Text("say.phase.repeated", a=say.phrase(phase.until)))
    if how:
        yield Text("say.phase.how", how=how, a=_paragraph(sentences))
    else:
        yield from sentences


def _doings(step: CheckedStep, phraser: StepPhraser) -> Iterator[Text]:
    settled = phraser.settler.step(step)
    yield from Teller(speaker_of(settled, phraser), "").sentences(settled.consequences)


def _leads_on(done: Sequence[Consequence]) -> bool:
    """Whether they name the next phase, come what may."""
    return any(
        each.effect.name == "go_to" or (_leads_on(each.then) and _leads_on(each.otherwise))
        for each in done
    )


def _is_one_seat(seats: Term) -> bool:
    return seats.op == "alone" or (seats.type is SEAT and not seats.is_group)


def _may_run_out(by: Term | None) -> bool:
    return by is not None and by.op != "seats" and not _is_one_seat(by)


def _seats(by: Term, say: StepPhraser) -> Text:
    return say.phrase(by) if _is_one_seat(by) else loops.group(say, plain(by, say.known), "each")


def _ends_after_one_turn(phase: CheckedPhase) -> bool:
    until = phase.until
    if not until or until.op not in ("==", ">=") or phase.by or phase.written.sealed:
        return False
    return until.parts[0].fact is TURNS and figure(until.parts[1]) == 1


def _who(phase: CheckedPhase, say: StepPhraser, is_one_turn: bool) -> Iterator[Text]:
    by, first = phase.by, phase.starts and say.phrase(phase.starts)
    if phase.written.sealed:
        yield Text("say.phase.sealed", a=_seats(by, say) if by else Text("say.each.everyone"))
    elif by and _is_one_seat(by):
        yield Text("say.phase.alone", a=say.phrase(by))
    elif is_one_turn and not by:
        yield Text("say.phase.one_turn", a=first or Text("say.phase.whoever"))
    else:
        yield _turns_of(plain(by, say.known), say) if by else Text("say.phase.turns")
        if _may_run_out(by) and any(action.written.keeps_turn for action in phase.actions):
            yield Text("say.phase.cut_short")
        if first:
            yield Text("say.phase.starts", a=first)
    if sum(not action.written.otherwise for action in phase.actions) > 1:
        yield Text("say.phase.one_of")


def _turns_of(by: Term, say: StepPhraser) -> Text:
    """What `by` asks of the table, and not of each seat, is said apart."""
    seats = by.parts[0] if by.op == "each" else by
    if seats.op == "where" and (test := seats.parts[1]).op in ("and", "or"):
        own = tuple(part for part in test.parts if any(t.op == "it" for t in part.walk()))
        rest = tuple(part for part in test.parts if part not in own)
        if own and rest:
            of_seat, of_table = (test._replace(parts=p) if p[1:] else p[0] for p in (own, rest))
            some = _seats(seats._replace(parts=(seats.parts[0], of_seat)), say)
            values = {"all": _seats(seats.parts[0], say), "b": say.phrase(of_table)}
            return Text(f"say.phase.turns_of.{test.op}", a=some, **values)
    return Text("say.phase.turns_of", a=_seats(by, say))


def _action(
    action: CheckedAction, phraser: StepPhraser, is_forced: bool, has_above: bool
) -> Iterator[Text]:
    step = phraser.settler.step(action.step)
    say = speaker_of(step, phraser)
    clauses = [c for c in step.condition.clauses() if not truth_of(c)]
    limits = [c for c in clauses if any(term.fact in _OF_THE_ANSWER for term in c.walk())]
    state = [clause for clause in clauses if not any(clause is limit for limit in limits)]
    text = Text(
        "say.action.must" if is_forced else "say.action.may",
        word=Text(f"verb.{action.word}"),
        answer=offers.answer(step, say),
    )
    if limits:
        limit = say.whole(all_of(limits))
        text = Text(
            "say.action.cases" if limit.key.endswith(".whole") else "say.action.such",
            a=text,
            condition=limit,
        )
    if action.written.otherwise and has_above:
        key = "say.action.otherwise.if" if state else "say.action.otherwise"
        text = Text(key, a=text, condition=say.phrase(all_of(state)) if state else "")
    elif state:
        text = Text("say.action.if", a=text, condition=if_all(state, phraser))
    yield Text("say.sentence", a=text)
    yield from Teller(say, action.word).sentences(step.consequences)
    if action.written.keeps_turn:
        yield Text("say.action.keeps_turn")
    if action.step.reveals:
        yield Text("say.reveals")


def _ending(phase: CheckedPhase, say: StepPhraser) -> Iterator[Text]:
    ends = []
    if phase.until:
        due = replace(say, me="say.phase.due")
        ends.append(Text("say.phase.when", a=due.phrase(phase.until)))
    if phase.rounds:
        key = say.for_arguments("say.phase.rounds", [phase.rounds])
        key = say.first_known(f"{key}.{figure(phase.rounds)}", key)
        ends.append(Text(key, a=say.phrase(phase.rounds)))
    elif _may_run_out(phase.by):
        ends.append(Text("say.phase.nobody_left"))
    if ends:
        yield Text("say.phase.ends", a=joined("phase.either", ends))
