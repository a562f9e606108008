"""One study: what was read, what is asked, and what can be done next."""

from typing import Any

import streamlit as st

from deckwright.llm import adoption
from deckwright.report.numbers import duration
from deckwright.request.questions import BLANK, Question
from deckwright.study import answering, approval, background, status
from deckwright.study.paths import Study
from deckwright.study.plan import Plan
from deckwright.study.requests import Options
from deckwright.web import details, parts
from deckwright.web.site import Site


def show(site: Site, study: Study) -> None:
    activity = background.activity(study)
    planning = activity is not None and activity.verb == "plan"
    described = status.describe(study) if status.is_planned(study) and not planning else None
    idle_state = described["status"] if described else "unplanned"
    parts.html(
        "heading", name=study.name, state="planning" if planning else "running" if activity else idle_state
    )
    plan = Plan.of(study) if described else None
    if plan:
        parts.html("request", ledger=adoption.shown(study), plan=plan)
    # One place on the page for all states, so that what follows it is not drawn twice while they change.
    with st.container():
        if activity:
            _progress(study)
        else:
            if trouble := background.trouble(study):
                parts.say(trouble, "warning")
            if plan and described:
                _next_step(site, study, plan, described)
            else:
                st.caption("This study is new, or has changed since it was planned.")
                st.button("Plan", type="primary", on_click=parts.action(site.start, study, "plan"))
    if plan and described:
        details.show(site, study, plan, reported=bool(described["report"]) and not activity)


@st.fragment(run_every=1)
def _progress(study: Study) -> None:
    if not (activity := background.activity(study)):
        st.rerun()
    with st.container(border=True):
        if activity.share:
            st.progress(activity.share)
        parts.html("progress", activity=activity, elapsed=duration(activity.seconds))
        if activity.verb:
            with st.container(horizontal=True, vertical_alignment="center"):
                st.button("Cancel", on_click=parts.action(background.cancel, study))
                st.caption("You can close this tab. The work goes on.")
        else:
            st.caption("It was started outside this page. To cancel it, press Ctrl-C there.")


def _next_step(site: Site, study: Study, plan: Plan, described: dict[str, Any]) -> None:
    if described["reasons"]:
        parts.html("reasons", reasons=described["reasons"], refused=plan.status == "refused")
    takes_answers = answering.takes_answers(study, plan.questions)
    for number, question in enumerate(plan.questions):
        _question(site, study, question, number, takes_answers)
    if plan.composable and Options.of(study).compose is None:
        _consent(site, study)
    if plan.status == "ready" and described["status"] != "done":
        with st.container(horizontal=True, vertical_alignment="center"):
            label = "Run" if described["approved"] else "Approve and run"
            st.button(label, type="primary", on_click=parts.action(_run, site, study, plan))
            st.caption("The approval covers exactly the files under Decks.")
    if takes_answers:
        stopped = plan.status in ("clarify", "refused")
        with st.container() if stopped else st.expander("Change the request"):
            _reply_form(site, study, plan.questions)


def _question(site: Site, study: Study, question: Question, number: int, takes_answers: bool) -> None:
    with st.container(border=True, gap="xsmall"):
        parts.html("question", text=question.text, quote="", choices=())
        for at, choice in enumerate(question.choices):
            with st.container(horizontal=True, vertical_alignment="center", wrap=False):
                if BLANK in choice:
                    label, chosen = "Fill in", parts.action(st.session_state.__setitem__, "reply", choice)
                else:
                    label, chosen = "Choose", parts.action(_answer, site, study, choice, [question])
                key = f"choice {number} {at}"
                st.button(label, key, on_click=chosen, disabled=not takes_answers, width=80)
                parts.say(choice)


def _reply_form(site: Site, study: Study, questions: list[Question]) -> None:
    def send() -> None:
        _answer(site, study, st.session_state.reply, questions)
        st.session_state.reply = ""

    with st.form("answer", border=False), st.container(horizontal=True, vertical_alignment="bottom"):
        hint = 'Your own words, or: replace "these words" with "those", ignore "these words", undo'
        st.text_input("Your answer" if questions else "A change", key="reply", placeholder=hint)
        st.form_submit_button(
            "Send", type="primary" if questions else "secondary", on_click=parts.action(send)
        )


def _answer(site: Site, study: Study, text: str, questions: list[Question]) -> None:
    background.require_idle(study)
    answering.answer(study, text, questions, site.config())
    site.start(study, "plan")


def _consent(site: Site, study: Study) -> None:
    def agree() -> None:
        site.intake.choose(study, compose=True, trial_runs=st.session_state.trial_runs)
        site.start(study, "plan")

    config = site.config()
    with st.form("consent"):
        st.write("This is beyond what code can write. May the language model write the deck?")
        trial = f"{config.trial.histories:,} histories, {config.trial.seconds:g} s at most"
        allowed = bool(Options.of(study).within(config).trial_runs)
        st.checkbox(f"Its decks may run briefly before I see one ({trial})", allowed, key="trial_runs")
        st.form_submit_button("Let the model write it", on_click=parts.action(agree))


def _run(site: Site, study: Study, shown: Plan) -> None:
    """The command refuses decks other than those that were on the page."""
    background.require_idle(study)
    approval.approve(study, shown)
    site.start(study, "run")
