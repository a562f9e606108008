"""Merging tally files, against statistics computed from the samples themselves."""

import re
import tracemalloc

import numpy as np
import pytest

from deckwright.errors import DeckwrightError
from deckwright.phits import read_tally
from deckwright.phits.output.pooling import pool


def statistics(scores, weights):
    """The mean and its relative error, by equations 1 and 2 of the manual."""
    weighted = scores * (weights / weights.mean())[:, None]
    mean = weighted.mean(axis=0)
    return mean, weighted.std(axis=0, ddof=1) / np.sqrt(len(scores)) / np.where(mean, mean, 1)


def write(path, values, errors, weights, batch=None, output="dose"):
    bins = len(values)
    rows = "".join(f"{z:13.4E}{z + 1:13.4E}{values[z]:15.7E}{errors[z]:11.7f}\n" for z in range(bins))
    path.parent.mkdir()
    path.write_text(
        f"[ T-Deposit ]\n mesh = r-z\n r-type = 1\n nr = 1\n 0 5\n z-type = 2\n zmin = 0\n zmax = {bins}\n"
        f" nz = {bins}\n output = {output}\n axis = z\n file = t.out\n#newpage:\n#   no. =  1\n\n"
        f"#  z-lower      z-upper      all       r.err\n{rows}\n#   sum over   {values.sum():.7E}\n\n"
        f"# Information for Restart Calculation\n# istdev = {1 if batch else 2} \n"
        f"# resc2 = {weights.sum():.17E} \n# resc3 = {len(weights)} \n# maxcas = {batch or 10} \n"
    )
    return path, len(weights) * (batch or 1)


def merged(runs, folder):
    for name, content in pool(runs).items():
        (folder / name).write_bytes(content)
    return read_tally(folder / runs[0][0].name)


@pytest.mark.parametrize("batch", [None, 500], ids=["by history", "by batch"])
def test_it_equals_the_statistics_of_all_samples(tmp_path, batch):
    random = np.random.default_rng(1)
    scores = random.exponential(size=(40, 6)) * (random.random((40, 6)) < [1, 0.5, 0.2, 0.05, 0, 0])
    scores[17, 4], weights = 3, random.uniform(0.2, 3, 40)
    runs = [
        write(tmp_path / str(at) / "t.out", *statistics(scores[part], weights[part]), weights[part], batch)
        for at, part in enumerate(np.split(np.arange(40), [2, 9, 25]))
    ]
    tally, (mean, errors) = merged(runs, tmp_path), statistics(scores, weights)
    assert tally.series[0].values == pytest.approx(mean, rel=1e-6)
    assert tally.series[0].errors == pytest.approx(errors, abs=1e-6)
    assert tally.histories == 40 * (batch or 1)
    assert float(re.search(r"sum over(.*)", tally.path.read_text())[1]) == pytest.approx(mean.sum())


def test_pulse_heights_keep_the_errors_of_their_counts_under_batch_variance(tmp_path):
    counts = np.array([[100, 4, 0], [300, 5, 1]])
    errors = np.where(counts, 1 / np.sqrt(counts.clip(1)), 0)
    runs = [
        write(tmp_path / str(at) / "t.out", counts[at] / 1000, errors[at], np.ones(2), 500, "deposit")
        for at in (0, 1)
    ]
    assert merged(runs, tmp_path).series[0].errors == pytest.approx([1 / 20, 1 / 3, 1], abs=1e-6)


def test_runs_that_do_not_belong_together_are_refused(tmp_path):
    def run(name, bins=3, batch=None):
        return write(tmp_path / name / "t.out", np.ones(bins), np.ones(bins) / 10, np.ones(10), batch)

    first = run("first")
    for other, said in [
        (run("finer", bins=4), "other bins"),
        (run("batches", batch=5), "other bins or batches"),
        ((first[0], 11), "holds 10 histories, but its run had 11"),
    ]:
        with pytest.raises(DeckwrightError, match=said):
            pool([first, other])


@pytest.mark.slow
def test_memory_does_not_grow_with_the_number_of_runs(tmp_path):
    run = write(tmp_path / "run" / "t.out", np.arange(5000.0), np.full(5000, 0.1), np.ones(10))
    pool([run])
    peaks = []
    for count in (3, 24):
        tracemalloc.start()
        pool([run] * count)
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[1] < 1.2 * peaks[0]


@pytest.mark.slow
def test_real_files_keep_their_means_and_layout_and_gain_the_statistics(real, tmp_path):
    def wording(path):
        lines = path.read_text(encoding="latin-1").splitlines()
        return [line for line in lines if not re.match(r" *[-0-9]|set: c3|# (resc|Merged|  sum over)", line)]

    tried = 0
    for path in (path for path in real("tally") if b"newpage:" in path.read_bytes()):
        tally = read_tally(path)
        if not (tally.series and tally.histories) or tally.path != path or tally.spec.axes == ["dchain"]:
            continue
        (folder := tmp_path / str(tried := tried + 1)).mkdir()
        twice = merged([(path, round(tally.histories))] * 2, folder)
        samples = float(re.search(r"resc3 *= *(\S+)", path.read_text(encoding="latin-1"))[1])
        before, after = tally.frame(), twice.frame()
        assert after.drop(columns="rel_err").equals(before.drop(columns="rel_err")), path
        gain = np.sqrt((samples - 1) / (2 * samples - 1))
        assert np.allclose(after.rel_err, before.rel_err * gain, rtol=1e-3, atol=6e-5, equal_nan=True), path
        assert twice.histories == 2 * tally.histories and wording(twice.path) == wording(path)
    assert tried > 40


def test_two_real_runs_of_one_deck(real, tmp_path):
    """They differ in their source, which merging cannot know."""
    paths = [path for path in real("tally") if path.name == "cross_eng-w.out" and path.parent.name[1] in "13"]
    runs = [read_tally(path) for path in paths]
    weights = [float(re.search(r"resc2 *= *(\S+)", path.read_text())[1]) for path in paths]
    both = merged([(run.path, round(run.histories)) for run in runs], tmp_path)
    expected = np.average([run.frame().value for run in runs], axis=0, weights=weights)
    assert len(runs) == 2 and both.frame().value.tolist() == pytest.approx(expected, rel=1e-4)
