"""How the reader does on the labelled requests, with no model and no engine.

Usage: python benchmarks/request_reading.py [FILE OR FOLDER ...]
"""

import sys
from collections import Counter
from pathlib import Path

from deckwright.bench import requests

if __name__ == "__main__":
    counts: dict[str, Counter[str]] = {}
    for case in requests.load(*map(Path, sys.argv[1:] or [Path(__file__).with_name("requests")])):
        outcome, details = requests.judge(case, requests.plan(case.text))
        counts.setdefault(case.name.partition(":")[0], Counter())[outcome] += 1
        if outcome not in ("right", "stopped"):
            print(f"{outcome.upper()} {case.name} ({case.stop or case.voice}): {case.text.strip()}")
            print(*(f"    {detail}\n" for detail in details), sep="")
    print("| set | valid | right | wrong | asked | must stop | stopped |\n" + "|---" * 7 + "|")
    for name, count in counts.items():
        valid = [count[outcome] for outcome in ("right", "wrong", "asked")]
        row = [name, sum(valid), *valid, count["stopped"] + count["passed"], count["stopped"]]
        print("|", " | ".join(map(str, row)), "|")
    sys.exit(any(count["wrong"] or count["passed"] for count in counts.values()))
