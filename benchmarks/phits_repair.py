"""Plant one fault at a time in sound decks, repair it with no model, and count the results by kind.

    python benchmarks/phits_repair.py DECK... [--tries 600] [--seed 0] [--log]

With `--log`, the repairer also gets the fault's message.
"""

import argparse
from collections import Counter, defaultdict
from pathlib import Path

from deckwright.bench.faults import planted
from deckwright.bench.repairs import RESULTS, expected, is_restored, judge, sound_decks
from deckwright.transport.repair import repair

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("decks", nargs="+", type=Path)
    parser.add_argument("--tries", type=int, default=600)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--log", action="store_true")
    options = parser.parse_args()
    decks = sound_decks(options.decks)
    counts: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    unseen = 0
    for deck, fault in planted(decks, options.tries, options.seed):
        faulty = fault.planted(deck)
        result = judge(deck, repair(faulty, fault.message if options.log else ""))
        if not expected(fault, result):
            print(result, fault, flush=True)
        if is_restored(deck, faulty):
            unseen += 1
            print("the judge cannot see", fault, flush=True)
        for row in (f"{fault.category}: {fault.kind}", f"{fault.category} (all)", "~all"):
            counts[fault.information, row][result] += 1
    print(f"\n{len(decks)} decks. With no repair, {unseen} of the faults would pass as restored.\n")
    print(f"| information | fault | {' | '.join(RESULTS)} |")
    for (information, row), results in sorted(counts.items()):
        print(f"| {information} | {row.strip('~')} | {' | '.join(str(results[name]) for name in RESULTS)} |")
