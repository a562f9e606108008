"""What a language model adds on a sample of the blind requests, and what the checks around it add.

With no options, the recorded replies of SmolLM2-1.7B-Instruct are scored again, and no server is needed.
"""

import argparse
from collections import Counter
from pathlib import Path

from deckwright.bench import conditions, requests
from deckwright.bench.conditions import Trial
from deckwright.bench.requests import Case
from deckwright.llm.profiles import Profile
from deckwright.study import config, files

HERE = Path(__file__).parent
OUTCOMES = ("right", "wrong", "asked", "stopped", "passed")


def sample(cases: list[Case], folder: Path, each: int) -> list[Case]:
    """It is kept with the replies, since it depends on what the reader leaves open."""
    if not (listed := folder / "sample.json").is_file():
        files.write_json(listed, {"cases": [case.name for case in conditions.sample(cases, each)]})
    named = {case.name: case for case in cases}
    return [named[name] for name in files.read_json(listed)["cases"]]


def report(results: dict[str, list[tuple[Case, Trial]]]) -> None:
    rows = [["condition", *OUTCOMES, "no reply", "calls", "tokens read", "written", "seconds", "cost"]]
    for condition, trials in results.items():
        for case, (verdict, exchanges) in trials:
            if not verdict or verdict.outcome in ("wrong", "passed"):
                details = verdict.details if verdict else [each.problem for each in exchanges]
                print(f"{condition}: {verdict.outcome if verdict else 'no reply'}: {case.name}", *details[:1])
        counts = Counter(trial.verdict and trial.verdict.outcome for _, trial in trials)
        calls = [exchange for _, trial in trials for exchange in trial.exchanges]
        spent = ("prompt_tokens", "reply_tokens", "seconds", "cost")
        totals = [f"{sum(getattr(call, name) for call in calls):.6g}" for name in spent]
        rows.append([condition, *(str(counts[each]) for each in (*OUTCOMES, None)), str(len(calls)), *totals])
    rows.insert(1, ["---"] * len(rows[0]))
    print(*(f"| {' | '.join(row)} |" for row in rows), sep="\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--llm", help="a profile in config/config.yaml, which is asked for missing replies")
    parser.add_argument("--replies", type=Path, help="the folder that keeps the sample and the replies")
    parser.add_argument("--each", type=int, default=10, help="valid and problematic ones beside the open")
    given = parser.parse_args()
    if given.llm and not given.replies:
        parser.error("--llm needs a folder of its own in --replies")
    folder = given.replies or HERE / "replies" / "smollm2-1.7b"
    profile = config.load(Path()).profile(given.llm or "none") or Profile(replies=folder)
    profile = profile.model_copy(update={"replies": folder})

    everything = requests.load(HERE / "requests" / "blind")
    # By domain, so that a server can reuse the start of its last prompt.
    cases = sorted(sample(everything, folder, given.each), key=lambda case: case.name.partition("/")[2])
    whole = [(case, conditions.pipeline(case, profile)) for case in cases]
    results = {
        "no model": [(case, Trial(requests.judge(case, requests.plan(case.text)))) for case in cases],
        "A, native script": [(case, conditions.native(case, profile)) for case in cases],
        "B, first proposal unchecked": [(case, conditions.unchecked(case, c.exchanges)) for case, c in whole],
        "C, whole pipeline": whole,
        "C, most agreeable model": [(case, Trial(conditions.most_agreeable(case))) for case in cases],
    }
    report(results)
