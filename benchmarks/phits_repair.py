"""Plant one fault at a time in sound decks, repair it with no model, and count the results by kind.

    python benchmarks/phits_repair.py DECK... [--tries 600] [--seed 0] [--log]

With `--log`, the repairer also gets the fault's message.
"""

import argparse
from collections import Counter
from pathlib import Path

from deckwright.bench.faults import planted
from deckwright.bench.repairs import RESULTS, expected, judge, sound_decks

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("decks", nargs="+", type=Path)
    parser.add_argument("--tries", type=int, default=600)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--log", action="store_true")
    options = parser.parse_args()
    decks = sound_decks(options.decks)
    counts: dict[tuple[str, str], Counter[str]] = {}
    for deck, fault in planted(decks, options.tries, options.seed):
        result = judge(deck, fault, options.log)
        if not expected(fault, result):
            print(result, fault, flush=True)
        for row in (f"{fault.category}: {fault.kind}", f"{fault.category} (all)", "~all"):
            counts.setdefault((fault.information, row), Counter())[result] += 1
    print(f"\n{len(decks)} decks\n\n| information | fault | {' | '.join(RESULTS)} |")
    for (information, row), results in sorted(counts.items()):
        print(f"| {information} | {row.strip('~')} | {' | '.join(str(results[name]) for name in RESULTS)} |")
