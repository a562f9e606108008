# The words of a scan. While a request is searched for scans, they win over every vocabulary.
# Brackets hold alternatives, of which one may be empty.
scan: [scan, scanning, scanned, sweep, sweeping, swept, vary, varying, varied, varies, variate, variated, variating,
       (parameter|grid) scan, (loop|looping|iterate|iterating|sweep) over, (step|stepping|cycle|cycling|loop) through,
       compare, comparing, comparison, (separate|independent|different|individual) runs, (one|a) (run|job) each,
       separate (samples|jobs|simulations|calculations), (all|every|all possible|all the) combination, run (both|each), repeat, repeated, repeating]
# These stand beside a list.
each_of: [each of, for each of, at each of, one run for each of, separate runs for, separate runs at]
in_turn:
  order: [in turn, one at a time, one by one, each on its own, in succession, in sequence, successively, sequentially, consecutively]
  # These also work from afar.
  runs:
    - (each|each one|) (as|in) (a separate|its own|an individual) (run|job|simulation|calculation)
    - (each|each one|) (as|in) (separate|individual|independent) (run|job|simulation|calculation)
    - (one|a|one separate|a separate) (run|job|sample|simulation|calculation) (apiece|for each)
    - (one|a separate) (run|job|sample|simulation|calculation) (per|for each)
      (energy|value|mass|point|thickness|material|distance|particle|cut|case|setting)
    - one (|energy|value|mass|thickness|material|distance|particle) per (run|job|simulation)
    - one (energy|value|mass|thickness|material|distance|particle) at a time
    - one sample each
    - (one|a|a separate) (curve|plot|graph|result|number|row) (per|for each) (thickness|material|case|value|mass)
    - (one|a|a separate) (curve|plot|graph|result|number|row) (per|for each) (beam energy|energy|distance|particle)
    - (run|simulated|calculated|computed|generated|done|tested|taken) (separately|individually|one at a time)
    - (run|simulate|generate|do|test) (them|each|each one|these|both) (separately|individually|one at a time)
between: [(running|runs|run|ranging|ranges|range) over, ranging, ranges, going from, spanning, in the diapason, diapason]
from: [form, (starting|beginning) (at|from|with)]
step: [step, in steps of, step size, stepsize, step width, increment, interval, spacing, stepping, pace, stride, jump,
       granularity, (at|with|in) (an interval|intervals) of, (spaced|separated) (by|at), delta =, going (up|down) (by|in steps of|),
       (increasing|increased|incrementing|incremented|rising|growing|decreasing|decreased|stepping|stepped) by]
every: [every]
apart: [apart, at a time]
points: [point, value, values, hypothesis, hypotheses, (scan|grid|mass|energy) point, runs, pts, npoints, n_points, num_points, npts,
         (number of|n|no. of) (points|values)]
ratio: [factor, ratio]
doubling: [doubling, doubling each time]
per_decade: [per decade, / decade]
log: [log, logarithmic, logarithmically, log spaced, logarithmically spaced, spaced logarithmically, log scale,
      logarithmic scale, log grid, logarithmic grid, log spacing, logarithmic spacing, geometric, geometrically,
      evenly in log, equally spaced in log, evenly spaced in log]
linear: [linear, linearly, linearly spaced, equally spaced, evenly spaced, equidistant, equal, evenly, linear scale,
         equal distance, equal distances, equally distant, equal spacing, uniformly, uniformly spaced, uniform,
         regularly spaced, equal spaced, at equal intervals, evenly distributed, equally distributed, equispaced]
versus: [vs, vs., versus, (as a|as|in|like a) function of, in dependence (on|of|from), against]
per_point:
  - (per|/|for each|at each|in each|for every|at every|in every)
    (point|run|job|value|setting|step|case|sample|slice|combination|configuration|hypothesis|simulation|calculation)
  - (per|for each|at each|for every|at every) (scan|grid|mass|energy) (point|step|value)
  - (per|/|for each|at each|for every|at every) (energy|mass)
  - (for|in) each of the (case|run|point)
  - (per|for each|at each|for every) (thickness|material|cut|threshold|scale|factor|distance|width|radius|density)
  - (for|at|in) (each|every) one
  - (for|at|in) each of (them|these|the points|the combinations|the energies|the masses|the values|the runs)
  - (each|a|for) point
  - (each|a) run
  - (per|/) pt
  - each time
  - a (go|pop)
in_all: [total, in total, in all, overall, altogether, a total of, split, shared, divided]
paired: [respectively, pairwise, in step, in lockstep]
to: [down to]
add: [add, also, include, append, add also, also add, also run, and also, too, as well, additionally,
      in addition, another, one more, (add|also) (another|one more|an extra|an additional|a further)]
extend: [extend, continue, extend it, go on]
