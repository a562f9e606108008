# The words of a scan. While a request is searched for scans, they win over every vocabulary.
scan: [scan, scanning, scanned, sweep, sweeping, swept, vary, varying, varied, varies, parameter scan, grid scan,
       loop over, looping over, compare, comparing, comparison, separate runs, one run each, separate samples, separate jobs, separate simulations,
       independent runs, different runs, run both, one job each, step through,
       stepping through, sweep over, repeat, repeated]
# These stand right beside a list.
each_of: [each of, for each of, at each of, one run for each of, separate runs for, separate runs at]
in_turn: [in turn, one at a time, one by one, as separate runs, in separate runs, one per run, one run per energy,
          one run per value, one run per mass, one run per point, one sample per energy, one sample each,
          one run for each]
between: [ranging, ranges, going from, spanning, in the diapason, diapason]
from: [form]
step: [step, in steps of, step size, stepsize, step width, increment, interval, spacing, stepping, pace, stride]
every: [every]
apart: [apart, at a time]
points: [point, value, scan point, grid point, mass point, energy point, runs, pts]
ratio: [factor, ratio]
doubling: [doubling, doubling each time]
per_decade: [per decade, / decade]
log: [log, logarithmic, logarithmically, log spaced, logarithmically spaced, spaced logarithmically, log scale,
      logarithmic scale, log grid, logarithmic grid, log spacing, logarithmic spacing, geometric, geometrically,
      evenly in log, equally spaced in log, evenly spaced in log]
linear: [linear, linearly, linearly spaced, equally spaced, evenly spaced, equidistant, equal, evenly, linear scale,
         equal distance, equal distances, equally distant, equal spacing, uniformly, uniformly spaced, uniform,
         regularly spaced, at equal intervals, evenly distributed, equally distributed, equispaced]
versus: [vs, vs., versus, as a function of, as function of, against]
per_point: [per point, per run, per value, per scan point, per setting, at each point, for each point,
            at every point, in each run, for each run, for each value, per energy, at each energy, for each energy,
            at every energy, per mass, per mass point, for each mass, at each mass, per thickness,
            for each thickness, per material, for each material, per step, at each step, / point, / run,
            for every value, for every energy, for every mass, for every point, each point, for each combination,
            per combination, for every combination, at each combination, for each one, for each case, in each case,
            for each of them, for each setting, per grid point, at each grid point, for each mass point,
            at each mass point, per energy point, at each value, for each cut, per cut, per threshold,
            for each threshold, at each threshold, for each step, a point, a run, at every step, / pt, / energy,
            / mass, per pt, for each of the combinations, for each of these, for each of the points,
            at each of them, at each one, each time, per sample, in every point, in each point, for every case,
            per configuration, per hypothesis, per scale, for each factor, per factor, per energy step,
            at each setting, for each of the energies, for each of the masses, at every mass, at every value,
            in each of them, each run, for every one, in each one, a go, a pop]
in_all: [total, in total, in all, overall, altogether, a total of, split, shared, divided]
paired: [respectively, pairwise, in step, in lockstep]
to: [down to]
add: [add, also, include, append, add also, also add, also run, and also, too, as well]
extend: [extend, continue, extend it, go on]
