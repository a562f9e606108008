# The words of an instruction that edits a deck. The layout is explained in request/vocabulary.yaml.
borrows: {transport/vocabulary: [units]}
skippable: []
separating: []
never_names: []
typical: []
refusals: {}
named_in:
  material: [transport/materials, entries]
  particle: [transport/particles, entries]
  named: [transport/sources, entries]

terms:
  verb:
    set: [set, setting, change, changing, changed, make, making, adjust, update, modify, alter, edit, switch, give,
          turn, convert, bring, become, take, resize, redefine, restrict, zoom, zoom in, zoom in on, crop, rebin, re bin,
          correct, fix, revise, reset, recompute, recalculate, reshape, tune, dial, confine, adapt, apply, assign, aim, send]
    use: [use, using, try, irradiate with, bombard with, model, assume, consider, run, simulate, rerun, re run, shoot, fire, go with]
    fill: [fill, filled]
    replace: [replace, replaced, replacing, swap, swap out, exchange]
    substitute: [substitute]
    up: [increase, increased, increasing, raise, raised, boost, bump, bump up, up, enlarge, extend, extended, expand,
         grow, stretch, add, scale up, lift, crank up, turn up, ramp up, step up, broaden, inflate]
    down: [decrease, decreased, decreasing, reduce, reduced, reducing, lower, lowered, shrink, cut, drop, down, trim,
           subtract, scale down, turn down, lessen, shave]
    times: [multiply, multiplied, scale, scaled, rescale]
    divide: [divide, divided]
    move: [move, moved, moving, shift, shifted, translate, displace, put, place, relocate, push, pull, offset, slide,
           reposition, nudge, recentre, recenter]
    keep: [keep, keeping, leave, leaving, preserve, preserving, retain, maintain, maintaining, hold, unchanged, same,
           as it is, as is, as they are, untouched, alone, fixed, constant, without changing, without touching,
           don't change, do not change, don't touch, do not touch, don't alter, do not alter, stay, remain, intact, where it is,
           where they are, in place]
    score: [score, record, calculate, compute, measure, include, append, insert, create]
  factor:
    2: [double, doubled, twice, twofold, two fold]
    3: [triple, tripled, treble, thrice, threefold]
    4: [quadruple, quadrupled, fourfold]
    10: [tenfold, ten fold, order of magnitude]
    0.5: [halve, halved, half, in half, one half]
    0.3333333333333333: [a third, one third]
    0.25: [quarter, one quarter]
    0.1: [a tenth, one tenth]
  times: [times, ×, fold]
  factor_of: [factor, factor of]
  by: [by]
  to: [up to, down to, out to, back to, over to]
  with: [made of, made from, out of, made out of, composed of, consist of]
  # What is said to be amiss, by the property that the next clause then gives.
  complaint:
    "": [wrong, incorrect, too high, too low, too small, too large, too big, too few, too many]
    thickness: [too thin, too thick]
    width: [too wide, too narrow]
    length: [too long, too short]
    density: [too dense]
    resolution: [too coarse, too fine]
  instead: [instead of, rather than, in place of]
  pronoun: [that to, this to, it, its, their, them, "it's"]
  accordingly:
    headroom: [accordingly, correspondingly, proportionally, in proportion, to match, to suit, to follow, to fit, follow,
               consistent, consistently, in step, likewise]
    cover: [if needed, if necessary, if required, as needed, as necessary, as required, where needed, where necessary]
  cover: [cover, covering, covered, span, spanning, contain, reach, reaches, encompass, enclose, accommodate]
  whole: [whole, entire, full, still]
  rest: [everything else, the rest, anything else, all else, all other settings, all other parameters, other settings]

  # What is changed. Each is a `what` of an edit in the spec.
  what:
    energy: [energy, e, energies, kinetic energy, mean energy, central energy]
    spread: [energy spread, energy width, energy fwhm]
    particle: [particle type, projectile, species, particle species]
    material: [material, composition, medium]
    density: [density, densities, mass density, dense, rho]
    thickness: [thickness, thicknesses, thick, depth, deep]
    wall: [wall thickness]
    length: [length, long]
    width: [width, wide]
    height: [height, high, tall]
    radius: [radius, radii, outer radius]
    diameter: [diameter, outer diameter, across]
    inner_radius: [inner radius, bore radius]
    inner_diameter: [inner diameter, bore diameter]
    fwhm: [fwhm]
    volume: [volume]
    size: [size, side, side length, edge length, dimension, on a side, large, big]
    position: [position, location, coordinate, starting point, start]
    bins: [bin, binning, number of bins, bin count, division, mesh point, channel, group, interval, voxel, pixel, slice,
           step]
    bin_width: [bin width, bin size, voxel size, pixel size, mesh spacing, grid spacing, spacing, mesh width, step size]
    resolution: [resolution]
    range: [range, extent, window, limit, bound]
    low: [start from, bottom of, starting at, begin, begin at, minimum, min, lower limit, lower bound, lower edge, lower end, lowest,
          start at]
    high: [maximum, max, upper limit, upper bound, upper edge, upper end, upper, highest, end at, stop at,
           end, top of, ceiling, top end]
    histories: [history, histories, primary, primaries, event, number of particles, source particles, statistics, nps]
    batches: [batch, batches]
    batch_size: [per batch, batch size, in each batch, / batch]
  particles: [particle]  # histories after a number, and otherwise the source's kind
  # Comparatives, by what they change and which way.
  more:
    " +": [more, higher, greater, as many, as high]
    " -": [less, fewer]
    thickness +: [thicker, deeper, thicken]
    thickness -: [thinner, shallower, as thin, thin, thin down]
    length +: [longer, lengthen]
    length -: [shorter, shorten]
    width +: [wider, widen]
    width -: [narrower, narrow]
    height +: [taller]
    density +: [denser, heavier]
    density -: [lighter]
    size +: [larger, bigger]
    size -: [smaller]
    resolution +: [finer, refine, as fine]
    resolution -: [coarser, coarsen, as coarse]
  axis:
    x: [x]
    "y": ["y"]
    z: [z]
    r: [r, radial, radially]
    t: [time]
    beam: [along the beam, along the beam axis, in the beam direction]
    each: [each axis, every axis, all axes, both axes, each direction, both directions, all directions]
  way:
    beam +: [downstream, forward, away from the source, further from the source, farther from the source,
             further away from the source]
    beam -: [upstream, towards the source, toward the source, closer to the source]
    source +: [closer, nearer]
    source -: [back, backward, further back, farther back, away, further away, farther away]
    x +: [+x, positive x]
    x -: [-x, negative x]
    y +: [+y, positive y]
    y -: [-y, negative y]
    z +: [+z, positive z]
    z -: [-z, negative z]
  # These take the name of a body, which the source is taken to aim at.
  approach:
    source +: [closer to, nearer to, towards, toward]
    source -: [away from, further from, farther from, further away from, farther away from]
  beside:
    before: [in front of, upstream of, upstream from, before, ahead of]
    behind: [behind, downstream of, downstream from, after, beyond, past]
  reverse: [reverse, flip, opposite]
  anchor:
    centre: [centre, center, centred, centered]
    front: [front face, entrance face, upstream face, front surface, entrance surface, entrance plane]
    back: [back face, rear face, exit face, downstream face, far face, back surface, rear surface, exit surface]
  per_nucleon: [/u, /n, / nucleon, /amu, per nucleon, per u, per amu]
  total: [total, in total, in all]
  mono: [monoenergetic, mono energetic, monochromatic, single energy, single line]
  flavour: [thermal, epithermal, fast, slow, cold, d t, d d, dt, dd, fusion]  # an energy says which
  pointlike: [pencil beam, point source]
  cutoff: [cutoff, cut off, cutoff energy, cut off energy, energy cutoff, transport cutoff]
  only: [only, just]
  each: [everywhere, throughout]
  isotropic: [isotropic, isotropically]
  scale:
    log: [log, logarithmic, logarithmically, log spaced, log scale, logarithmic scale]
    linear: [linear, linearly, linearly spaced, linear scale]

  # Names of things in the deck. Any unknown word may be one too, and must then be found in its comments.
  source: [source, beam, incident, primary beam, beam spot, spot]
  ion: [ion, nucleus, nuclei]
  cell: [cell, region, reg]
  surface: [surface, plane]
  mat: [mat]
  body:
    # The only body of matter, where no comment names one.
    any: [target, shield, shielding, absorber, phantom, sample, body, object, geometry, slab, layer, plate, block, foil,
          sheet, wall, moderator]
    named: [detector, crystal, collimator, filter, reflector, tank, room, gap, core, case, chain, card, stage]
    box: [box, cube, cuboid, brick]
    cylinder: [cylinder, cylindrical, rod, disc, disk, tube, pipe]
    sphere: [sphere, spherical, ball]
    shell: [shell]
    world: [world, surroundings, surrounding, outer boundary, universe]
  tally:
    any: [tally, tallies, mesh, meshes, grid, scoring, scorer, output, histogram]
    spectrum: [spectrum, spectra]
    map: [map, 2d]
    profile: [profile, depth profile, distribution, curve]
    xy: [xy, x y]
    xz: [xz, zx, x z]
    yz: [yz, y z]
    rz: [rz, r z]
    T-Track: [t track, track, track length, fluence, flux]
    T-Cross: [t cross, cross, crossing]
    T-Deposit: [t deposit, deposit, deposition, dose, depth dose, energy deposit, energy deposition, deposited energy,
                energy deposited,
                pulse height, heating, bragg curve]
    T-Product: [t product, product, production]
    T-LET: [t let]
    T-Point: [t point]
    T-Yield: [t yield, yield]
    T-Interact: [t interact, interaction]
    T-Gshow: [t gshow, gshow]
  ordinal:
    0: [first, 1st, innermost, inner]
    1: [second, 2nd]
    2: [third, 3rd]
    3: [fourth, 4th]
    -1: [last, final, outermost, outer]
  # Harmless in a request, but here they ask for something that nothing reads.
  unread: [default, around, again, next, enable, activate, respectively, normal, typical, usual, standard, small,
           short]

# What a new tally scores when only its PHITS name is given.
usual_quantities: {track: fluence, deposit: energy deposition, cross: current, let: LET spectrum}

short_for:
  keep the rest: [nothing else, change nothing else, touch nothing else, nothing else changes, no other change,
                  nothing else should change, otherwise unchanged, otherwise identical, all else being equal]
  minimum energy: [lower energy limit, lower energy bound, lower energy edge]
articles: ["[", "]", "'s", pure, natural]
filler: >-
  phits number count amount axis direction current currently present existing original previous old new instead
  parameter keyword setup circular ought mean average nominal kinetic
  actual real true measured measurement further farther bit slightly somewhat significantly considerably another simulation exactly such
filler_phrases: [so that its, so that it, so that they, so it, number of, in this deck, in the deck, in the input, in my deck, of the deck,
                 make sure, be sure to, ensure, remember to, don't forget to, do not forget to, what if, what happens,
                 redo, repeat, same thing, same setup but, same run but, same deck but, same again but, this time,
                 already defined, that is already defined]

# How a reason for an edit opens. It is passed over to the end of its clause, unless it holds one of `never_reasons`.
reasons:
  - '\b(?:in order )?to (?:see|check|test|compare|study|explore|investigate|improve|mimic|imitate|represent|reflect)\b'
  - '\b(?:in order )?to (?:avoid|resolve|speed|save time|smooth|beat down|get (?:a |an )?(?:better|smoother|smaller|quick))\b'
  - '\b(?:because|since|given that|as (?:we|I|the \w+ says)|so (?:that )?(?:I|we))\b'
  - '\b(?:so (?:that )?(?:it|the \w+) (?:\w+ly )?(?:runs|finishes|stops|matches|transports|resolves))\b'
  - '\bfor (?:an? |our |my |some )?(?:\w+ )?(?:test|check|comparison|study|look|statistics|paper|thesis|report)\b'
  - '\b(?:we|I)(?: are| am|.re|.m) (?:moving|working|writing|testing|debugging|studying|comparing|designing|checking)\b'
never_reasons: '\d|\b(?:keep|stay|remain|same|fixed|unchanged|still|cover|not?\b|only|also|and|but|twice|half|double|set|make|use)'
# A wish that a range cover what it should.
uncut: '\bso (?:that )?(?:nothing|(?:[a-z]+ ){1,4}?\w*(?:not|n.t)) (?:is |gets? |be )?(?:cut off|truncated|clipped|lost|missed)\b'
# Other words that ask for nothing.
asides:
  - '\b(?:at|in|for) (?:our|my) (?:site|lab|laboratory|facility|hospital|clinic|institute|experiment|case)\b'
  - '\b(?:we|I) (?:need|want) (?:much )?(?:better|more) statistics(?:,? so)?\b'
  - '\b(?:the |my )?(?:statistics|error bars|errors|results?|runs?) (?:is|are|takes?) (?:\w+ ){0,2}(?:poor|bad|noisy|large|long|slow)(?:,? so)?\b'
