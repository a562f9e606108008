# The words of transport requests. The layout is explained in request/vocabulary.yaml.
skippable: [by, total, only, placed, produced, ordinal, verb, adjective]
separating: [onto, then]
never_names: [quantity, figure, spectrum, curve]
# Words that decide for this domain when another knows as much of a request.
typical: [mev, kev, neutrons, source]

# Kinds of term whose phrases are the `names` of the entries in a table of another catalog.
named_in:
  material: [transport/materials, entries]
  particle: [transport/particles, entries]
  named: [transport/sources, entries]
  interaction: [transport/observables, interactions]

# These replace shared units of the same dimension. Each is in the unit of the spec.
units:
  energy:
    "1": [MeV, megaelectronvolt, megaelectronvolts]
    "1e-6": [eV, electronvolt, electronvolts]
    "1e-3": [keV, kiloelectronvolt, kiloelectronvolts]
    "1e3": [GeV]
    "1e6": [TeV]
  nucleon_energy:
    "1": [AMeV, A MeV]
    "1e3": [AGeV, A GeV]
  momentum:
    "1": [MeV/c, GeV/c, keV/c]
  voltage:
    "1": [MV, kV, kVp]
  length:
    "1": [cm, centimetre, centimetres, centimeter, centimeters, cms]
    "0.1": [mm, millimetre, millimetres, millimeter, millimeters]
    "1e-4": [um, µm, micron, microns, micrometre, micrometres, micrometer, micrometers]
    "1e-7": [nm, nanometre, nanometres, nanometer, nanometers]
    "10": [dm]
    "100": [m, metre, metres, meter, meters]
    "1e5": [km, kilometre, kilometres, kilometer, kilometers]
    "2.54": [inch, inches, '"', "''"]
    "2.54e-3": [mil, mils, thou]
    "30.48": [ft, foot, feet]
  # As in "10 x 10 cm²", so each has the size of its side.
  sides:
    "1": [cm2, cm^2, cm3, cm^3]
    "0.1": [mm2, mm^2, mm3, mm^3]
    "100": [m2, m^2, m3, m^3]
  mass_thickness:
    "1": [g/cm2, g/cm^2, g cm^-2, g cm-2, g·cm-2, '\mathrm{g\,cm^{-2}}', '\mathrm{g/cm^{2}}']
    "1e-3": [mg/cm2, mg/cm^2]
  density:
    "1": [g/cm3, g/cm^3, g/cc, g/ml, g cm^-3, g cm-3, g·cm^-3, g per cm3, g per cc, grams per cc, kg/l, t/m3,
          grams per cubic centimetre, grams per cubic centimeter, g·cm-3, g×cm^-3, '\mathrm{g\,cm^{-3}}',
          '\mathrm{g/cm^{3}}', '\mathrm{g\cdot cm^{-3}}']
    "1e-3": [kg/m3, kg/m^3, kg m^-3, mg/cm3, mg/cm^3, mg/cc, g/l]
  activity:
    "1": [Bq, becquerel, becquerels]
    "1e3": [kBq, kilobecquerel, kilobecquerels]
    "1e6": [MBq, megabecquerel, megabecquerels]
    "1e9": [GBq, gigabecquerel, gigabecquerels]
    "1e12": [TBq, terabecquerel, terabecquerels]
    "1e15": [PBq]
    "37": [nCi]
    "3.7e4": [uCi, µCi, microcurie, microcuries]
    "3.7e7": [mCi, millicurie, millicuries]
    "3.7e10": [Ci, curie, curies]
    "3.7e13": [kCi]
  current:
    "1": [amp, amps, ampere, amperes]
    "1e-3": [mA, milliamp, milliamps, milliampere, milliamperes]
    "1e-6": [uA, µA, microamp, microamps, microampere, microamperes]
    "1e-9": [nA, nanoamp, nanoamps, nanoampere, nanoamperes]
    "1e-12": [pA, picoamp, picoamps, picoampere, picoamperes]
  rate:
    "1": [n/s, p/s, pps, n/sec]
  angle:
    "1": [°, deg, degree, degrees]
    "57.29577951308232": [radian, radians]
    "0.05729577951308232": [mrad]
  percent:
    "1": ["%", percent, per cent]
  mass_percent:
    "1": [wt%, wt.%, w%, w/w%, weight percent, mass percent, weight%, mass%]
  let:
    "1": [keV/um, keV/µm, keV/micron]

terms:
  # The source
  particle:
    muon: [muon, muons]  # of either sign
    muon+: [positively charged muon, muon plus, mu plus, anti muon]
    muon-: [negatively charged muon, muon minus, mu minus]
    proton: [p+, h+]
    alpha: [alfa, alfas, alfa particle]
    photon: [gamma photon, gamma ray photon, x ray photon, gamma quantum, gamma particle, g ray, foton, fotons, gama,
             gamas]
  # Cut short, or in the word order of other languages.
  material:
    cortical bone: [bone cortical]
    compact bone: [bone compact]
    soft tissue: [tissue soft]
    adipose tissue: [tissue adipose]
    stainless steel: [steel stainless, inox, inox steel]
    borated polyethylene: [polyethylene borated]
    plastic scintillator: [scintillator plastic]
    liquid argon: [argon liquid]
    vacuum: [vac, vac., vacuo]
    concrete: [conc., beton]
  named:
    U-235 fission: [u-235 (thermal|prompt|thermal neutron) fission, thermal fission of u-235]
  fission: [fission, spontaneous fission, fission spectrum, watt spectrum, watt fission spectrum, watt,
            spontaneous fission spectrum]
  named_word: [nuclide, radionuclide, isotope, radioisotope]
  sign:
    +: [positive, positively charged, positive charge]
    "-": [negative, negatively charged, negative charge]
  ion: [ion, nucleus, nuclei, heavy ion]
  beam: [beam, beamlet, field, beam spot, spot, bunch]
  source: [source, generator, apex, emitter, projectile, particle type, source particle, incident particle, radiation,
           emitting, emit, emitted, check source, emission, button source, point emitter, gun, particle gun, spraying,
           radiating, giving off, incident radiation, primary radiation, species, particle species, projectile type,
           src, proj, incident beam particle, emitted particle, beam particle, beam type, radiation type, source type,
           pumping out, putting out, kicking out, throwing out, spitting out, puts out, pumps out, gives off,
           sends out, sending out, ptcl, modality, beam quality, radiation quality, primary beam particle,
           incoming particle, bombarding particle, radiates, radiate, emits, emiting, shines, font, fonte, fuente]
  beam_shape:
    pencil: [pencil, pencil like, narrow, monodirectional, needle, pencil shaped, line beam, unidirectional,
             mono directional, infinitely narrow, infinitely thin, zero width]
    isotropic: [isotropic, isotropically, 4pi, 4π, 4 pi, in all directions, in every direction,
                equally in all directions, uniformly in all directions, omnidirectional, in 4pi, into 4pi,
                full solid angle]
    disc: [over a circle, over a disc, over a disk, uniform over a circle, uniform over a disc, uniform over a disk]
    square: [over a square, uniform over a square]
    point: [point, punctual, point like, pointlike, pt source, piont, pt src, pt. source, point src, as point]
    gaussian: [gaussian, gauss, gaussian profile, gaussian shape, gaussian distribution, gaussian shaped]
    cone: [cone, divergent, diverging, conical, cone shaped, fanning out]
  outline:
    disc: [disc, disk, circular, round, disc shaped, disk shaped, flat disc, uniform disc, uniform disk,
           uniform circular, circle, top hat disc]
    rectangle: [rectangular, rectangle]
    square: [square]
  broad:
    narrow: [collimated]
    parallel: [parallel, plane parallel, plane beam]
    large: [broad, wide beam, uniform beam, uniform field, entire face, whole face, entire front face,
            whole front face, entire surface, whole surface, uniformly irradiated, uniform irradiation]
  thermal: [thermal]
  lines: [line, discrete, line spectrum]
  flat: [flat, uniformly distributed, uniform spectrum, flat spectrum, uniform energy, uniform in energy, white,
         uniform energy distribution, uniformly, (distributed|spread) (uniformly|evenly) (in energy|),
         (evenly|equally) (distributed|spread), uniform distribution, flat distribution, flat in energy]
  weights: [weight, weighted, intensity, intensities, relative intensity, relative intensities, relative weight,
            probability, probabilities, ratio, intensity ratio, in the ratio, relative probability,
            relative probabilities, weighting, branching ratio, relative strength, relative yield, share, abundance]
  equal_weights: [equal weight, equal intensity, equal intensities, equally weighted, equally likely,
                  equal probability, equally probable, equally intense, same intensity, equal yield, 50/50,
                  equal weighting, equal in intensity, equal parts, equal numbers, equal proportion, equal amounts,
                  same weight, same probability, half and half, "50:50", equal strength, equal share]
  edges: [edge, bin edge, energy edge, energy bin edge, bin boundaries, boundaries, group boundaries]
  histogram: [histogram, histogrammed, binned spectrum, histogram spectrum]
  energy_word: [energy, energies, kinetic energy, initial energy, e0, ekin, e_kin, E, e_k, ek, e_0, ke, t_kin, e_beam,
                ebeam, e_in, energie, incident energy, primary energy, nominal energy]
  total_energy: [total energy, total kinetic energy, in total kinetic energy, total ion energy, for the whole ion,
                 of the whole ion, whole ion, for the whole nucleus, not per nucleon, not mev/u,
                 rather than per nucleon]
  per_nucleon: [/u, /n, / nucleon, /amu, /nuc, /nucl, per nucleon, per u, per amu, a nucleon, each nucleon,
                for each nucleon, per atomic mass unit, u^-1, u-1, ·u-1, ·u^-1, for nucleon, by nucleon,
                per each nucleon, for every nucleon, per a.m.u.]
  spread: [spread, energy spread, energy width]
  strength: [activity, strength, beam current, source strength, emission rate, beam intensity]
  histories: [history, histories, primary, primaries, event, particle, source particles, primary particle, nps,
              shower, sample size, number of histories, number of particles, number of primaries, number of events,
              statistics, track, particle histories, trial, n, source histories, incident particles,
              number of source particles, hist, prim, evt, nhist, n_hist, nprim, n_prim, nevents, nevt, npart,
              nparticles, maxcas, stats, stat, primary histories, simulated particles, source events, shot,
              incident particle, primary events, amount of particles, quantity of particles, monte carlo histories,
              history number, particle number, event number, n_events, num particles, ncase, nhistories, sample count]
  number_of: [number of, count of, how many, count the, count, fraction of, what fraction of, proportion of,
              percentage of, amount of, quantity of, total number, total number of, total count,
              tally of the number of, counting, (what|which) (share|portion|part|proportion|percentage|percent) of,
              share of the, portion of, (what|which) (share|portion|proportion|percentage), no. of, nr of, num of]
  engine:
    phits: [phits]
    geant4: [geant4, geant, geant 4, g4]

  # Bodies
  shape:
    slab: [slab, layer, plate, sheet, foil, wall, film, wafer, window, entrance window, screen, paddle, panel, tile,
           cover, lid, door, blanket, coating, liner, lining, chip, pad, board, partition, planar, die, apron, pane,
           stratum, slab shaped, leaf, strip, shutter, floor, ceiling, roof, hull, substrate, backing, bolus,
           scatterer]
    cube: [cube, cubic, cubical, cube shaped]
    box: [box, cuboid, parallelepiped, rectangular prism, rectangular parallelepiped, box shaped]
    hollow: [hollow]
    block: [block, brick, bar, ingot, piece, chunk, lump]  # a box or a slab, as its sizes say
    cylinder: [cylinder, cylindrical, rod, right circular cylinder, pellet, puck, cylinder shaped, column, drum,
               right cylinder, cyl, "cyl.", cylindric, cilindrical, cilindric, cylindrically shaped]
    tube: [tube, pipe, hollow cylinder, cylindrical shell, ring, annulus]
    sphere: [sphere, spherical, ball, bead, sphere shaped, globe]
    shell: [shell, spherical shell, hollow sphere, concentric shell, concentric spherical shell]
    casing: [casing, housing, cladding, jacket, encapsulation, wrapping, skin layer, endcap, container, canning,
             capsule, enclosure, wrap, wrapper, sheath, pot, pig]
  role:
    target: [target, dump, beam dump, sample, medium, object, body, material, geometry, volume, cell, region,
             beam stop, beamstop, beam stopper, stopper, matter, absorbing medium, specimen, radiator, tgt, mat, geom,
             materiel, substance, slab material]
    phantom: [phantom, tank, bath, basin, fantom, fantoma, phantome]
    detector: [detector, crystal, scintillator, scintillation detector, sensor, diode, counter, spectrometer,
               scintillator crystal, sensitive volume, active volume, sensitive layer, active layer, scint, det,
               calorimeter, dosimeter, dosemeter, tld, probe, gamma camera, photodiode, pin diode, radiation detector,
               sensitive region, detection volume]
    shield: [shield, shielding, absorber, barrier, attenuator]
    stack: [stack, sandwich, multilayer, multi layer, layered, laminate, assembly, laminated]
    filter: [filter]
    collimator: [collimator]
    moderator: [moderator]
    reflector: [reflector]
    degrader: [degrader, range shifter]
    converter: [converter]
    insert: [insert, inhomogeneity, heterogeneity, inclusion, core, cavity, tumour, tumor]
  gap: [gap, spacing, separated by, separation]
  surroundings: [surroundings, room, hall, background, surrounding medium, environment, world, ambient medium,
                 outside medium, everything else, elsewhere, everywhere else, all around, surrounding material,
                 atmosphere, surrounding space, world material, world volume, ambient material, all else, the rest,
                 rest of the world, rest of the space, around it all, around everything, whole problem, fill material,
                 background material, background medium, outside material, everywhere, around is, around there is,
                 around it is, all around is, around them]
  ordinal:
    0: [first, 1st, first one]
    1: [second, 2nd]
    2: [third, 3rd]
    3: [fourth, 4th]
    -1: [last, final]
  another: [another, a further, one more, one further, an additional]
  # They tell bodies apart, but not so that the reader could.
  adjective:
    large: [large, big, uniform, outer, outermost, massive]
    small: [small, thin, little, inner, innermost, central, tiny]
    metal: [metal, metallic]
  aimed: [normal incidence, normally, normally incident, perpendicular, perpendicularly, head on, at normal incidence,
          normal to the surface, perpendicular to the surface, perpendicular to its surface, perpendicular incidence,
          at right angles, square on, squarely, face on, straight on, normal to it, normal to its face,
          normal to the face, orthogonally, at zero degrees]
  solid: [solid]
  bare: [bare, unshielded, naked, no shielding, without shielding, without any shielding, no shield, without a shield,
         with no shielding, with no shield, nothing in between, with nothing in between]
  incident: [incident, incoming, initial, original]
  there: [there]
  # Ordinary words that change a transport study, and that nothing reads.
  square_on: [perpendicular to the beam, normal to the beam]
  unread: [in a bunker, in a vault, in the bunker, in the vault, ti6al4v, li6f, spontaneous fission neutron, graze,
           grazing, glancing, skimming, miss, missing, linac, again, respectively, year, annual, week, month, day,
           hour, time, log scale, logarithmic scale, user defined, make clean, and so on, etc, et cetera,
           and so forth, simultaneously, at once, in one beam, cost estimate, chop, chopped, decelerate, accelerate,
           soak, straggling, underwater, denominator, numerator, logs, the inside of, a few other, a few others,
           some other, some others, several other, several others, and others, other materials, a few more,
           or similar, and similar, and the like, a couple of other, a couple of others, well type, well counter,
           well detector, well crystal, pinhole, fan beam, fan shaped, honeycomb, bowtie, bow tie, marinelli,
           multileaf, ridge filter, flattening filter, phoswich, segmented, pixelated, curving, bending, spiralling,
           spiraling, circling, channelling, channeling, decaying, sawtooth, double differential, doubly differential,
           concave, convex, stepped, corrugated, slotted, sloping]
  dimension:
    thickness: [thick, thickness, thicknesses, wall thickness, thk, t, thickn, thicknes, thik, thck, spessor, espesor,
                epaisseur, épaisseur, dicke, thickness value, (areal|area|surface) density, mass thickness,
                areal mass]
    radius: [radius, outer radius, outside radius, external radius, r, r_out, radii, outer r, r_outer, rout,
             r_max]
    diameter: [diameter, dia, "dia.", diam, outer diameter, outside diameter, external diameter, od, across, diametre,
               o.d., varnothing, diametr, diam.]
    inner_radius: [inner radius, bore radius, inside radius, internal radius, r_in, r_inner, rin, cavity radius, r_min]
    inner_diameter: [inner diameter, bore diameter, inside diameter, internal diameter, bore, cavity diameter, i.d.]
    length: [long, length, l, len, in length]
    width: [wide, width]
    height: [high, height, tall, h]
    depth: [deep, depth, deepness, profundity, depths]
    side: [side, side length, edge length, on a side, on each side, per side, a side, each side, on edge, per edge,
           on an edge, along each side, along each edge, on every edge, each edge, edge size, of edge, of side, rib,
           edges of length, sidelength, in (each|every) (direction|dimension), in all (three |)dimensions, each way,
           on all three sides]
    size: [size, dimension, sized, measuring, cross section, lateral size, laterally, extent, transverse size,
           transverse dimension, lateral dimension, lateral extent, cross sectional size, covers an area of,
           covering an area of, cover an area of, with an area of, area of, footprint, face area,
           cross sectional area]
    fwhm: [fwhm, full width at half maximum, full width half maximum]
    sigma: [sigma, rms, standard deviation, 1 sigma, one sigma]
    half_angle: [half angle, half opening angle, opening half angle, semi angle, half aperture, half cone angle,
                 cone half angle, semi aperture, half opening, half apex angle, semi opening angle]
    full_angle: [full angle, full opening angle, apex angle, full aperture]
  over: [faster than, more energetic than]
  under: [slower than, less energetic than]
  below: [out to, down to a depth of]
  times: [x, ×]
  density_word: [density, densities, rho, mass density, dens, ϱ, bulk density]
  by_mass: [by mass, by weight, mass fraction, weight fraction, w/w, in mass, in weight, mass fractions,
            weight fractions, by wt, mass composition, mass percentage, weight percentage, percent by weight,
            percent by mass]
  mixture: [mixture, mix, composition, alloy, heavy alloy, blend, composite, ceramic]

  # Places
  relation:
    centre: [at the centre of, at the center of, in the centre of, in the center of, in the middle of, at centre of,
             at center of, in centre of, in center of, centred in, centered in, centred inside, centered inside,
             at the middle of, at the centre, at the center, in the centre, in the center, at its centre,
             at its center, in its centre, in its center, in the middle, at centre, at center, centred, centered,
             at the very centre of, at the very center of, at the exact centre of, at the exact center of,
             in the very centre of, in the very center of, dead centre in, dead center in, in middle of,
             at the core of, at the heart of, in its middle, in middle, at whose centre, at whose center,
             in whose centre, in whose center, centrally in, centrally inside, centrally, at the geometric centre of,
             at the geometric center of, centred within, centered within, in the centre point of, at its heart,
             at its core, in its heart, in the heart of, dead centre, dead center, at the very centre,
             at the very center, smack in the middle of, in the exact middle of, at its very centre,
             at its very center, in centre, in center, (in|at) the (very |)middle of it,
             (in|at) (its|the) (geometric|geometrical|exact) (centre|center)]
    inside: [inside, embedded, embedded in, buried, buried in, inside of, inserted, inserted in, contained in,
             embedded inside, nested in, nested inside, immersed in, submerged in, suspended in, inserted into,
             embedded within, sunk in, submerged, immersed, implanted in]
    behind: [behind, after, beyond, downstream of, downstream, past, downstream from, on the far side of,
             on the other side of, at the back of, in back of, to the rear of, on the opposite side of, underneath,
             beneath, behind of, after of, at the rear of, to the back of,
             (further|farther) (on|along|down|downstream), further back]
    before: [on top of, on top, on it, in front of, in front, before, upstream of, upstream, ahead of, preceding,
             in the front of, prior to, infront of, infront, in-front of, in front from, in front to]
    around: [around, on all sides, on every side, all round, surrounding, enclosing, surround, enclose,
             wrapped around, centred on, centered on, encasing, encase, wrapping around, wrapped round,
             concentric with, encircling, on all (its|their|six|the|) (faces|sides), on every face, round it,
             all around it]
    wrapped: [moderated by, surrounded by, surrounded with, enclosed in, enclosed by, encased in, wrapped in,
              wrapped with, clad in, clad with, coated with, encapsulated in, canned in, housed in, covered by,
              covered with, surround it with, surround it by, surround this with, surround that with,
              surround them with, wrap it in, wrap it with, enclose it in, encase it in, clad it in, clad it with,
              sealed in, encased by, wrapped by, jacketed in, jacketed with, sheathed in, enclosed within,
              enclosed inside, encapsulated by, packed in, put it inside]
    containing: [containing, contain, holding, hold]
    shielded: [shielded by, shielded with, attenuated by, filtered by, filtered through, degraded by, shielded behind,
               protected by, screened by, screened with, filtered with]
    between: [between them, in between, between the two, between the source and the detector,
              between source and detector]
    touching: [at contact, on contact, on the face of, in contact with, touching, attached to, in direct contact with,
               directly against, pressed against, flush against, flush with, right against, adjacent to, glued to,
               abutting, up against, right up against, hard up against, butted against, butting against, stuck to,
               stuck on, bonded to, taped to, resting on, resting against, up against the inside of,
               right up against the inside of, against the inside of]
  then: [then, followed by, backed by, backed with, and then, after that, next comes, ">", next is, next there is,
         after which, afterwards, subsequently, after this, and finally, then finally, and lastly, followed with,
         following that, "=>", ⇒, ⟹, ▸, ►, ▶, ➜, ➔, ➝, ⟶, ↦, ›,
         before (entering|hitting|reaching|striking|meeting|stopping in|stopping inside|they enter|they hit|they reach|it enters|it hits|it reaches|going into),
         and (after|behind) (it|that|this) (comes|there is), and next, thereafter, after them]
  onto:
    through: [through, thru, traversing, traverse, crossing, cross, penetrating, penetrate, crosses, crossed,
              traversed, passes through, passing through, pass through, goes through, go through, going through,
              penetrates, punching through, moving through]
    hitting: [onto, upon, hit, hitting, strike, striking, struck, impinging, impinge, incident on, incident upon,
              irradiating, irradiate, irradiated, bombarding, bombard, bombarded, entering, enter, aimed at,
              directed at, towards, toward, facing, shining on, falling on, exposed to, illuminating, illuminated,
              viewed by, seen by, pointing at, pointed at, sent into, injected into, focused on, arriving at,
              reaching, reach, aimed, directed, meet, meeting, impact, impacting, impinges on, impinge on,
              impinging on, falls on, fall on, falling onto, falls onto, shines on, shine on, lands on, landing on,
              land on, arrives at, arrive at, incident onto, incident to, slam into, slams into, slamming into,
              smashing into, plough into, illuminate, reaches, encounter, encountering, directed onto, directed to,
              directed on, aimed into, aimed on, expose, exposing, under a beam of, irradiated by, irradiated with,
              bombarded with, bombarded by, hit by, struck by, looks at, looking into, dumped into, dumped in,
              run into, runs into, running into, moving towards, moving into, hiting, under irradiation by,
              under irradiation with, under irradiation of, under bombardment by, under bombardment with, fall, falls,
              falling, subjected to, blast, zap, pelt, pelted with, smack into, crash into, crashes into,
              bombarding on, is incident, strikes on, striking on, hitting on, hits on, entering in, entering into,
              enter in, enter into, enters in, enters into, enter to, enters to, penetrate into, penetrates into,
              penetrating into, come in from the front, comes in from the front, coming in from the front,
              enter from the front, entering from the front, come in, comes in, coming in, arrive to, arrives to,
              arriving to, arrive, arrives, arriving, come on, comes on, coming on, bombarded on, bombarded onto,
              is bombarded on, plough through, ploughs into, runs head on into, steered onto, steered into,
              trained on, sprayed onto, delivered to, delivered onto, injected in, dumped on, dumped onto,
              (incide|incides|inciding|incises) (on|in|upon|), impinges, impacts on, impact on, collide with,
              collides with, colliding with, injected to, irradiated (to|on|onto), radiated with, radiated by,
              shot at, shot into, shot onto,
              (impact|impacts|impacting|hit|hits|collide|crash|fired|shot|directed|launched|sent|thrown) against,
              under (the |)(action|influence|effect|impact) of, under (the |)beam of, under exposure to]
    stopping: [stop, stopping, stopped, slowing down, slowed down, transported, slow down, slows down, come to rest,
               comes to rest, coming to rest, ranging out, range out, propagating, propagate, propagated, land, lands,
               landing]
  placed: [placed, located, positioned, sitting, sit, situated, standing, stand, starting, start, place, lying, stay,
           staying, lie, set up at, mounted, kept, held, sat, begins, begin, beginning, resting, rests,
           standing off]
  away: [away, distance, distant, apart, far, stand off, standoff, stand off distance, dist]
  source_distance:
    first: [ssd, source to surface distance, source surface distance, source to phantom distance,
            source to target distance, source to shield distance, source shield distance, source target distance,
            source phantom distance, source to slab distance, source to wall distance, source to front face distance,
            source to face distance, source to skin distance]
    detector: [sdd, source to detector distance, source detector distance, source to crystal distance,
               source crystal distance, detector distance, detector to source distance]
  position:
    any: [position, coordinates, location]
    scored: [(dose|scoring|measurement|measuring|tally|observation|calculation|evaluation|reference|receptor|detector) point,
             (scoring|tally|measurement|operator|worker|work|working) (position|location|distance), point of interest,
             point of (measurement|observation|evaluation|calculation), point detector,
             where (i|we|people) (stand|sit|work)]
  face:
    exit: [exit, exit face, exit surface, exit side, exit plane, the back, rear, back face, rear face, back surface,
           rear surface, back side, rear side, far side, far face, downstream face, downstream surface,
           downstream side, the other side, other side, opposite side, opposite face, far end, back end, rear end,
           downstream end, exit end, output face, output surface, output side, back plane, rear plane, backside,
           distal face, distal surface, distal end, back of, exit boundary, far surface, far wall, the back side,
           the back end, the back wall, the back plane, the back face, the back surface, at the output, on the output,
           at the outlet, shielded side, protected side, operator side, operator's side, cold side, safe side,
           public side, on the way out, on exit,
           (downstream|rear|back|far|exit|distal|output|outgoing|outlet) (boundary|plane|edge|face|surface)]
    forward: [transmit, transmitted, get through, getting through, make it through, transmits, got through,
              gets through, makes it through, made it through, making it through, come through, comes through,
              coming through, punch through, forward, forward going, forward directed, in the forward direction,
              going forward, forwards, passed through it, which passed, that passed, which have passed,
              that have passed, that pass through it, which pass through it, passing it, that survive, which survive,
              surviving, forward direction, (transm|trans|fwd|xmit)(.|), after transmission,
              upon transmission, in transmission]
    leaving: [exiting, leave, leaving, emerge, emerging, outgoing, come out, comes out, coming out, get out, exits,
              leaves, emergent, emerged, came out, gets out, getting out, go out, goes out, going out, make it out,
              makes it out, out of the, out the, exited, out of its, out through the, out through its, out from the,
              out from its, streaming out, spilling out, pouring out]
    entrance: [entrance, front, entrance face, entrance surface, front face, front surface, upstream face, entry face,
               front side, entrance plane, entry, entry surface, entry side, entry plane, entrance side,
               upstream surface, upstream side, upstream end, near face, near side, near surface, input face,
               input surface, front plane, front end, incident face, incident surface, irradiated face, proximal face,
               (upstream|front|entrance|entry|proximal|input|incoming|inlet) (boundary|plane|edge|face|surface|end)]
    backward: [backscatter, backscattered, backscattering, back scattered, reflected, albedo, coming back, going back,
               scattered back, backward, backwards, backward going, backward directed, in the backward direction,
               going backward, going backwards, bounce back, bounces back, bouncing back, bounced back, come back,
               comes back, back scatter, back scattering, scatter back, scatters back, reflected back, reflection,
               returning, scattered backward, scattered backwards, come back out, coming back out, backward direction,
               (bwd|backscat|refl)(.|)]
    outer: [leakage, leaking, leak, leaking out, escaping, escape, outer surface, outside surface, outer face,
            outer boundary, external surface, leak out, leaks out, leaked, escaped, escapes, outer side, outside face,
            external face, exterior, outer wall, whole outside, all outer faces, all faces, outermost surface,
            outer skin, exterior surface]
  surface: [surface, face, boundary, flat face, end face, flat end, flat side, circular face, flat surface]
  body_centre: [centre, center, midpoint, middle point, centre point, center point]
  lengthwise: [along the beam, along the beam direction, in the beam direction, in beam direction, along beam,
               along the beam axis, parallel to the beam, along its axis, along its length, end on, axially,
               along the long axis, down the long axis, down its axis, down the axis, along the beam line,
               along beam direction, along beam axis, in the direction of the beam, in direction of beam,
               along the direction of the beam, in the beam's direction, along z axis, along the z axis,
               along the z direction, parallel to the axis, parallel to its axis, parallel to z,
               aligned with the beam, aligned along the beam, lengthwise, lengthways, along the rod axis,
               along the cylinder axis, along the axis of the cylinder, along the axis of the rod,
               along its long axis, along the same axis, along the track, along the path, along the beam path,
               on the cylinder axis, along the crystal axis, along the detector axis, coaxially, down the beam,
               along the length, along the whole length, along the thickness, through the thickness,
               through its thickness, through its depth, across the thickness]
  on_axis: [central axis, on axis, beam axis, the axis, along the axis, on the axis, centre line, center line,
            central ray, centreline, centerline, cax, on the central axis, on the detector axis, on the crystal axis,
            on the same axis, symmetry axis, axis of symmetry, along axis, along its own axis, by its axis,
            through its axis]

  # Observables
  quantity:
    some_dose: [dose, mean dose, average dose, doserate, radiation dose, dosage]  # which one follows from its unit and its place
    dose: [total ionising dose, total ionizing dose, tid, absorbed dose, physical dose, mean absorbed dose,
           average absorbed dose, absorbed radiation dose, ionising dose, ionizing dose, dose absorbed, energy dose,
           deposited dose, abs(.|) dose]
    fluence: [fluence, flux, track length fluence, flux density, cell flux, volume flux, particle fluence,
              particle flux, mean fluence, average fluence, mean flux, average flux, Φ, phi, fluency, scalar flux,
              volume fluence, cell fluence, fluences, fluxes,
              flu., fluenz, fluencia, flow]
    track_length: [track length, path length, tracklength, total path, summed path length]
    surface_current: [current, surface current, particle current, surface crossing, currents, crossing current,
                      boundary current, number current, boundary crossing]
    surface_flux: [surface flux, surface fluence]
    energy_deposit: [energy loss, energy deposit, energy deposition, deposited energy, energy deposited, edep,
                     heating, absorbed energy, energy absorbed, deposition, energy is deposited, deposit energy,
                     total energy deposit, total energy deposition, total energy deposited, total energy absorbed,
                     energy imparted, e_dep, e dep, energy dep, energy depo, energy lost, energy left, lost energy,
                     energy absorption, deposit of energy, deposition of energy, deposition of the energy,
                     heat deposition, heat load, imparted energy, energy dumped, energy losses,
                     total deposited energy, total absorbed energy, energy gets deposited, energy that is deposited,
                     energy which is deposited, total energy loss, deltaE deposited, E deposited, heat deposited,
                     deposited heat, heat deposit, heat dumped, heat generated, energy left behind, energy dissipated,
                     dissipated energy, energy release, released energy, energy released,
                     (deposits|deposit|depositing|loses|lose|losing) energy,
                     energy (deposed|deposite|depositing|transferred|transfer|delivered), deposed energy,
                     heat release, energy dissipation, energy absorbtion, en(.|) dep(.|), energy dep., e dep., edep.,
                     dep(.|) energy, e loss, eloss]
    ambient_dose: [ambient dose equivelant, ambient dose equivilant,
                   ambient dose, ambient dose equivalent, h*(10), h*10, h * (10), ambient equivalent dose, ambient,
                   h*(10) dose, h star 10, hstar10, h10, ambient dose eq, ambient dose equiv, amb. dose, amb dose,
                   ambient dose equivalent h*(10)]
    effective_dose: [effective dose, eff. dose, eff dose]
    pulse_height: [pulse height, detector response, response function, response, phs, mca, pulseheight,
                   pulse height distribution, pulse amplitude, pulse height tally, detector spectrum,
                   measured spectrum, mca spectrum, spectral response, detector response function, impulse height,
                   impulses height, pulses height, height of pulses, height of the pulses, amplitude of pulses,
                   pulse heights, spectrum of (the |)(pulses|impulses|amplitudes), amplitude spectrum, pulse spectrum,
                   energy deposition per event, ph (spectrum|spec|distribution), phd spectrum, pha, pulse ht,
                   p.h. spectrum]
    let_spectrum: [let spectrum, let spectra, let distribution, linear energy transfer, let histogram,
                   distribution of let, spectrum of let, spectrum of the let, distribution of the let, let tally,
                   let spec]
    production: [production, yield, particle production, multiplicity, multiplicities, (prod)(.|)]
    interactions: [interaction, interaction count, collision, reaction, collision count]
  # Figures that the report derives from an observable.
  figure:
    dose: [bragg peak, bragg peak position, bragg peak depth, peak depth, peak position, practical range,
           distal range, r80, penetration depth, depth of maximum dose, dmax, distal 80% depth, distal 80% range,
           distal falloff, distal fall off, depth of the bragg peak, position of the bragg peak, end of range,
           projected range, mean range, csda range, where they stop, stopping depth, how deep, how far they go,
           how far they get, how far they travel, distal edge, build up region, buildup region, brag peak, bragg peek,
           brag peek]
    uncollided_fluence: [attenuation, attenuation coefficient, linear attenuation coefficient, attenuation curve,
                         half value layer, hvl]
    pulse_height: [photopeak counts, photopeak, photo peak, full energy peak, compton edge, compton continuum,
                   photopeak position,
                   (single|double|x ray|) escape peak, backscatter peak, annihilation peak,
                   landau (peak|tail|distribution|curve), photopeaks, compton (shoulder|plateau),
                   full absorption peak, total absorption peak]
  transmission: [transmittance]
  uncollided: [uncollided, unscattered, un collided, non scattered, not interacted, without interacting,
               not scattered, without scattering, without collision, non interacting, unattenuated primary,
               without any interaction, without interaction, without any collision, without a collision,
               without colliding, without any scattering, without being scattered, without a single interaction,
               with no interaction, never interacted, never interact, do not interact, "don't interact",
               have not interacted, "haven't interacted", not collided, non collided, noncollided, uninteracted,
               un scattered, unattenuated, did not interact, no collision, never scattered, never collided,
               have not collided, have not scattered, first flight, virgin, (uncoll|unscat|unscatt|unc)(.|),
               (primary|direct|uncollided|unscattered) (component|part|contribution)]
  secondary: [secondary, secondaries]
  spectrum: [spectrum, spectra, energy spectrum, energy spectra, energy distribution, spectral, spec, spectrums,
             distribution in energy, distribution of energy, distribution of energies, energy resolved,
             energy dependence, energy differential, energy histogram, energy dependent, distribution over energy,
             energy wise, energetic spectrum, energetic distribution, spectral distribution, spectral shape]
  curve: [plane, tally, tallies, scoring, plot, graph, mesh, grid, binned, resolved]
  profile: [profile, curve, distribution, fall off, falloff, falls off, drop off, drops off, dependence, variation,
            shower profile, shower development, shower shape, course of the, evolution]
  map: [map, 2d, 2 d, two dimensional, colour map, color map, heat map, heatmap, colormap, 2 dimensional, image,
        contour plot, contour map, isodose map, 2dim]
  plane:
    x y: [xy, x y, x-y, (transverse|lateral|transversal|cross sectional) plane,
          plane (perpendicular|normal|transverse) to the beam]
    x depth: [xz, x z, zx, z x, x-z, (longitudinal|beam) plane, plane (of|containing) the beam, longitudinal section]
    y depth: [yz, y z, zy, z y, y-z]
    radius depth: [rz, r z, r-z]
  axis:
    depth: [longitudinal, axial, depth resolved, depthwise, depth wise, depth dependent, longitudinally,
            depth dependence]
    x: [lateral, transverse, off axis, lateral position, cross beam, crossline, cross profile, transversal, sideways,
        across the beam]
    y: ["y"]
    radius: [radial, radially, radial distance, distance from the axis, distance from the beam axis,
             distance from axis, distance from the centre, distance from the center, distance from centre,
             distance from center, distance to the centre, distance to the center, radial position, radial dependence,
             distance (from|to) the (beam|central axis|beam centre|beam center|beam line|centreline|centerline),
             off axis distance, distance off axis]
    region: [per region, by region, per layer, by layer, layer by layer, region by region, per body, per cell,
             region wise, per slab, by slab, slab by slab, by body, by cell, layerwise,
             layer wise, per zone]
  z: [z]
  with: [w/]
  errand: [e-mail me, e-mail us, e-mail the, e-mail it, e-mail them, by e-mail, email me, email us, email the, by email]
  "on": [on its]  # no plural of "on it"
  each: [every]
  bracket: ["[", "]"]
  equals: [amount to, amounts to, amounting to, comes to, kept as, taken as, kept equal to, set equal to, fixed as,
           fixed to]
  equivalent: [equivalent]
  axis_word: [axis, axes, coordinate]
  direction: [direction]
  window_word: [energy window, energy range, energy interval, energy cut, energy band, energy limits]
  touch: [no gap, no gaps, without gap, without a gap, without gaps, with no gap, no air gap, no space between them,
          in contact,
          touching each other, contiguous, stacked, no gap between them, no gaps between them, no gap in between,
          (layers|slabs|they|bodies) touch, touch each other, in direct contact, directly adjacent, butted together,
          pressed together]
  outside: [outside, outside of]
  versus: [vs, "vs.", versus, as a function of, as function of, in function of, in dependence on, depending on,
           with respect to, function of, against, along, differential in, as functions of, as a function from,
           as function from, in function from, function from, as a func of, as fn of, as a fn of, in dependence of,
           in dependence from, in dependency of, in dependency on, in dependency from, dependence on, dependent on,
           dependency on, depending of, depending from, depends on, depend on, according to, in relation to,
           in terms of, wrt, w.r.t., v., v/s, varies with, vary with, varying with, variation with, changes with,
           change with, changing with, falls off with, fall off with, falls with, drops with, drops off with,
           decreases with, decrease with, increases with, builds up with, evolves with, goes with, goes down with,
           dies away with, decays with, binned in, binned by, binned along, resolved in, resolved by, broken down by,
           distributed in, distributed over, distributed along, distributed with, moving along, go out in,
           going out in, move out in, outwards in, outward in, v, depends from, depend from, is depending on,
           is depending from, in dependence with, in function with, in respect to, respect to, in dependance on,
           in dependance of, in the function of, in the dependence on, in the dependence of,
           varying along, function to]
  bins: [bin, binning, bin width, bin size, channel, channel width, step, voxel, pixel, slice, group, interval, nbins,
         number of bins, in steps of, step size, mesh size, voxel size, nbin, no. of bins, num bins, bin count,
         number of channels, number of steps, bin spacing, grid spacing, mesh spacing, grid size, pixel size,
         step width, increment, division, segment, slice thickness, slice width, sampling, in increments of,
         at intervals of, mesh cells, bin number, ch, chan, width of bin, width of the bin, size of bin,
         size of the bin, size of step, size of the step, width of each bin, width of channel, number of the bins,
         pitch, mesh width, mesh pitch, mesh interval, mesh number, number of meshes, bin pitch, granularity,
         bin length, slice size, n_bins, n_bin, n_ch, n_chan, n_channels, nch, nz, n_z, n_steps, nsteps, num_bins]
  trend: [decreases, increases, declines, drops, diminishes, attenuates, evolves, behaves, builds up, dies away, fades,
          is decreasing, is reduced, attenuated, is attenuated, gets attenuated, weakens, is weakened]
  per_decade: [per decade, / decade]
  scale:
    log: [log, logarithmic, logarithmically, log spaced, logarithmically spaced, equal lethargy,
          log10, lethargy spaced, logarithmic spacing, log spacing]
    linear: [linear, linearly, linearly spaced, lin, equally spaced, evenly spaced, equal width, linear scale, equal,
             equal sized, equal size, equidistant, uniformly spaced, regular, linear spacing]
  resolution: [resolution, energy resolution, broadening, gaussian broadening, broadened, smearing, smeared,
               detector resolution, res, energy res, energy broadening, peak width, broaden, smear, gaussian smearing,
               fold with, folded with, convolved with]
  let_weight:
    dose: [dose weighted, d(l), dose distribution of let, weighting = dose, "weighting: dose", "weight: dose",
           weighted by dose, dose weighting, weighted with dose, weighted with the dose, weighted by the dose]
    track: [track weighted, fluence weighted, frequency weighted, track length weighted, f(l), weighting = track,
            "weighting: track", "weight: track", weighted by track length, track weighting, weighted by fluence,
            track averaged, fluence averaged]
  let_form:
    dose: [l d(l), ld(l), l·d(l), l*d(l), l×d(l), l x d(l), l.d(l)]
    track: [l f(l), lf(l), l·f(l), l*f(l), l×f(l), l x f(l), l.f(l)]
  irradiation:
    AP: [ap, antero posterior, anterior posterior, anteroposterior, ap geometry, ap irradiation, front to back,
         anterior to posterior, frontal irradiation, ap exposure, front on,
         geometry ap, irradiation ap, irradiation from the front]
    PA: [pa, postero anterior, posterior anterior, posteroanterior, pa geometry, pa irradiation, back to front,
         posterior to anterior, pa exposure, geometry pa, irradiation pa, irradiation from (behind|the back)]
    ISO: [iso, iso geometry, iso irradiation, isotropic irradiation, isotropic (iso) irradiation, isotropic (iso),
          isotropic geometry, isotropic exposure, iso exposure, geometry iso, irradiation iso]
  # Parts of the unit of a result.
  measure:
    gray: [gy, mgy, ugy, µgy, ngy, pgy, cgy, gray, mev/g, grays, milligray, microgray, j/kg, gray units]
    sievert: [sv, msv, usv, µsv, nsv, psv, sievert, microsievert, millisievert, mrem, rem, dose equivalent, sieverts,
              nanosievert, picosievert]
    area: [/cm2, /cm^2, 1/cm2, 1/cm^2, per cm2, per cm^2, cm^-2, cm-2, per unit area, per area,
           per square centimetre, per square centimeter, per square cm, n/cm2, n/cm^2, particles/cm2,
           particles/cm^2]
    volume: [/cm3, /cm^3, 1/cm3, 1/cm^3, per cm3, per cm^3, cm^-3, per unit volume, per volume, per cc,
             per cubic centimetre, per cubic centimeter]
    energy: [/mev, 1/mev, per mev, mev^-1, per unit energy, per energy]
    lethargy: [/ lethargy, per lethargy, per unit lethargy, lethargy, /lethargy]
    bin: [per bin, /bin, per energy bin, per channel]
    time: [/s, /sec, /h, /hr, /hour, /min, 1/s, per second, per sec, per s, per hour, per h, per minute, s^-1, h^-1,
           rate, per unit time, hr^-1, s-1, h-1, per hr, a second, each second, every second, an hour, count rate,
           counting rate, counts per second, cps]
    source: [/ source, per source, / primary, / particle, / history, per primary, per particle, per history,
             per source particle, per incident particle, per primary particle, / event, per event, per incident,
             per primary history, per emitted particle, per starting particle, per simulated particle,
             per beam particle, event by event, for each event, in each event, per shot, / prim, / incident particle]
  per: [per, /]
  including: [including, include, included]
  deposit: [deposit, deposited, depositing, lose, lost, absorb, absorbed, left, dumped, loses, losing, deposits,
            imparted, impart, ends up, end up, leave behind, leaves behind, left behind, give up, gives up,
            transferred, captured, is remained, is left, deposed, is released, released inside, depose, deposing,
            deposes, deposite, deposites, dump in, dissipated, dissipate, dissipates, absorbing, absorbs, is given,
            given up]
  mean: [mean, average, nominal, averaged, on average, on the average, avg, volume averaged]
  # Particles that a source is never taken to emit.
  product:
    photon: [bremsstrahlung, bremsstrahlung photon, capture gamma, capture photon, prompt gamma, brem, brems, bremss,
             brems., bremsstrahlung (gamma|x ray|radiation)]
    neutron: [photoneutron, photo neutron, spallation neutron]
    proton: [recoil proton, recoil p, knock on proton]
    triton: [tritium]
  interaction:
    annihilation: [annih(.|), annihilation count, positron annihilation]
    nuclear: [(inelastic|non elastic|nonelastic|hadronic) (nuclear|) (reaction|interaction|collision),
              nuclear collision]
    elastic: [elastic (nuclear|neutron|) (scatter|scattering|scattering event|collision|reaction), elastic, elastics]
    compton: [compton (scatter|collision|effect|scattering event), incoherent scattering]
    photoelectric: [photoabsorption, photo absorption, photoeffect, photo effect,
                    photo electric (effect|absorption|interaction|event)]
    pair production: [pair (creation|conversion), pairs (created|produced), pair prod(.|)]
    absorption: [absorption event, capture event, capture, neutron capture, capture reaction]
  by: [by, due to]
  total: [total, integrated, overall, summed, integral, summed up, sum, in sum, integrated value]
  only: [only, separately, individually, alone, separate, apart from each other]
  produced: [produced, created, generated, produces, born, made, released,
             liberated, knocked out, are made, get made, formed, arise, arising]
  verb: [score, scored, record, recorded, measure, measured, output, show, draw, display, tallied, reported, plotted,
         print, list, histogramming, cause, caused, induce, induced, undergo, obs, qty, scorer, estimator,
         deliverable, quantity scored, scored quantity, result wanted, trace, chart, register, registered, deduce,
         derive, derived, shown, monitor, accumulate, statistic, magnitude, observe, observed, visualise,
         visualize, plotting, displayed, listed, measurement]

  refused:
    field: [magnetic, magnet, tesla, electric field, b field, solenoid, dipole, quadrupole]
    voxels: [voxel phantom, ct scan, ct image, ct data, dicom, patient, anthropomorphic, mesh phantom, lattice, cad,
             stl, tetrahedral, human phantom]
    activation: [activation, induced activity, induced radioactivity, residual activity, residual dose, dchain,
                 cooling time, decay heat, burnup, burn up]
    time: [time of flight, tof, time dependent, time dependence, versus time, vs time, as a function of time,
           time structure, pulsed, time spectrum]
    criticality: [keff, k eff, k_eff, criticality, k effective]
    oblique: [the side of, from the side, side on, curved side, perpendicular to the axis, perpendicular to its axis,
              oblique, obliquely, tilted, rotated, angle of incidence, incidence angle, inclined, at a slant, slanted,
              at an angle, angled]
    other_tool: [mcnp, mcnpx, mcnp6, fluka, egsnrc, egs, penelope, topas, gate, openmc, serpent, srim]
    other_quantity: [energy fluence, energy flux, energy current, stopping power, dpa, kerma, air kerma, rbe,
                     lineal energy, microdosimetric, dna damage, scintillation light, optical photon, cherenkov,
                     angular distribution, build up factor, buildup factor, organ dose, dose averaged let,
                     cell survival, skyshine, isotope production, radionuclide production, nuclide production,
                     thyroid dose, dose to the thyroid, lens dose, equivalent dose to, biological dose,
                     temperature rise]
    other_source: [irradiated isotropically, isotropically irradiated, irradiated on all sides, from all sides,
                   isotropic field, isotropic flux, sobp, spread out bragg peak, cosmic ray, cosmic, gcr,
                   solar particle event, phase space,
                   x ray tube, volume source, line source, plane source, planar source, surface source,
                   area source, extended source]
    other_shape: [torus, ellipsoid, pyramid, wedge, maze, hemisphere]
    electronics: [pile up, pileup, dead time, (true |)coincidence summing, sum peak, electronic noise, quenching, birks]
    variance: [variance reduction, weight window, importance sampling, russian roulette]

# Phrases that stand for several terms.
short_for:
  longitudinal absorbed dose: [depth dose, bragg curve, brag curve, pdd, percentage depth dose, percent depth dose,
                               idd, integrated depth dose, integral depth dose, dose depth, curve of bragg,
                               bragg's curve, in depth dose, bragg, bragg plot, bragg profile, depthdose, pdd curve]
  transmitted transmittance: [transmission, transmitted fraction, transmission coefficient, transmission factor,
                              transmission probability, transmission ratio, transmission fraction, transmitted frac,
                              transmitted frac.]
  versus depth: [with depth, as you go deeper, as they go deeper, as it goes deeper, going deeper, at each depth,
                 at every depth, at different depths, at various depths, along the way, as it goes in, as they go in,
                 on the way through, all the way through, in each depth, for each depth, by each depth,
                 of depth direction, in depth direction, in the depth direction, along the depth direction,
                 along depth direction, of the depth direction, for every depth, per depth, with increasing depth,
                 at increasing depth, at increasing depths, as you go in, as you go through, as they go through,
                 as it goes through, as you move in, deeper and deeper, along their path, along their way,
                 along its path]
  versus distance: [with distance]
  14.1 MeV: [d t, dt, deuterium tritium]
  2.45 MeV: [d d, dd, deuterium deuterium]
  14.1 MeV neutron source: [d t generator, dt generator, d t source, dt source, d t fusion source, dt fusion source]
  2.45 MeV neutron source: [d d generator, dd generator, d d source, dd source, d d fusion source, dd fusion source]
  energy deposit spectrum: [deposited energy spectrum, energy deposition spectrum, energy loss distribution,
                            energy loss spectrum]
  energy spread sigma: [sigma_E/E, sigma/E]
  energy spread: [deltaE/E, dE/E]
  beam size: [field size, spot size]
  absorbed dose versus depth: [D(z), D(d)]
  absorbed dose versus radius: [D(r)]
  absorbed dose versus x: [D(x)]
  absorbed dose r-z map: ["D(r,z)", "D(z,r)"]
  fluence versus depth: [Φ(z), phi(z)]
  fluence versus radius: [Φ(r), phi(r)]
  fluence spectrum: [Φ(E), phi(E)]
  fluence spectrum per MeV: [dΦ/dE, dphi/dE]
  energy deposit versus depth: [dE/dz, E_dep(z), edep(z)]
  spectrum per MeV: [dN/dE]
  energy deposit profile: [where the energy goes, where the energy ends up, where the energy is deposited,
                           where they deposit their energy, where do they dump their energy,
                           where they dump their energy, where do they deposit their energy,
                           where do they lose their energy, where they lose their energy, where does the energy go,
                           where does the energy end up, where is the energy deposited]
  lateral profile: [lateral spread, lateral spreading, transverse spread, sideways spread, lateral broadening,
                    beam broadening, lat. profile, lat profile]
  energy deposit rate: [deposited power, power deposited, power deposition, absorbed power, power absorbed]
  energy per nucleon: [E/A, T/A, E/u, specific energy]
  backward transmittance: [backscatter coefficient, backscattering coefficient, backscatter fraction,
                           backscattered fraction, reflection coefficient, reflected fraction, number albedo]
  longitudinal profile: [long. profile, long profile]
  dose weighted let spectrum: [letd spectrum, let_d spectrum, letd distribution]
  track weighted let spectrum: [lett spectrum, let_t spectrum]
  log bins spectrum: [log binned spectrum, logarithmically binned spectrum]
  along the central axis: [down the middle, down the centre, down the center]
  depth bins: [deltaz, dz]
  radial bins: [deltar]
  proton energy: [E_p, Ep, T_p]
  electron energy: [E_e, Ee, T_e]
  neutron energy: [E_n, T_n]
  photon energy: [E_gamma, Egamma]
  alpha energy: [E_alpha, Ealpha, T_alpha]
  muon energy: [E_mu, Emu, T_mu]
  with casing: [in a can]
  50 cm: [half a metre, half a meter, half metre, half meter]
  150 cm: [a metre and a half, a meter and a half]
  1 ft: [a foot]
  1 um: [a micron]
  0.25 inch: [a quarter inch, quarter inch, a quarter of an inch]
  1 m: [a metre, a meter]
  5 mm: [half a centimetre, half a centimeter, half centimetre, half centimeter, half a cm]
  1 cm: [a centimetre, a centimeter]
  0.5 mm: [half a millimetre, half a millimeter, half millimetre, half millimeter, half a mm]
  0.25 mm: [a quarter of a millimetre, a quarter of a millimeter, quarter millimetre, quarter millimeter]
  0.1 mm: [a tenth of a millimetre, a tenth of a millimeter]
  1 mm: [a millimetre, a millimeter]
  0.5 inch: [half an inch, half inch]
  1 inch: [an inch]

# Materials in which "the detector" can only mean that body, and "the spectrum" is one of pulse heights.
detecting: [sodium iodide, caesium iodide, germanium, silicon, BGO, lanthanum bromide, cerium bromide, CZT, LYSO, LSO,
            cadmium telluride, barium fluoride, lead tungstate, plastic scintillator, stilbene, anthracene]

# What the unit of each quantity may hold. `deposit` is an energy on top.
measures:
  fluence: [area, energy, lethargy, bin]
  uncollided_fluence: [area, energy, lethargy, bin]
  track_length: [energy, lethargy, bin, length]
  surface_current: [area, energy, lethargy, bin]
  surface_flux: [area, energy, lethargy, bin]
  energy_deposit: [deposit, volume, bin]
  dose: [gray, bin]
  ambient_dose: [sievert, energy, lethargy, bin]
  effective_dose: [sievert, energy, lethargy, bin]
  pulse_height: [bin, energy]
  let_spectrum: [bin, let]
  production: [volume, energy, lethargy, bin]
  interactions: [volume, bin]

# What may be the mere topic of a thesis or a project: kinds of term, and kinds of refusal.
topical: [role, beam, source, lines, unread, surroundings, other_tool, other_source, voxels]
# Words that tell why someone simulates, with any ending. See transport/reading/stories.py and background.py.
background:
  doing: >-
    commission plan prepare test study studying investigate develop calibrate characterise work teach learn review
    renew document evaluate assess buy bought purchase treat qualify qualifying validate benchmark help supervise
    scope compare check crosscheck verify verifying illustrate demonstrate convince decide confirm reproduce
    understand justify satisfy settle explore research propose apply license certify audit troubleshoot debug revisit
    interpret support inform lack organise update advise survey measure inherit rule recertify substantiate estimate
    assemble shield protect monitor inspect analyse analyze simplify publish present defend argue prove show explain
    fly launch ship store relocate decommission procure specify budget
  # After the request has begun, these may well be a part of it.
  changing: design build built size upgrade write refurbish order move install match prototype construct replace select choose tune
  reporting: >-
    told tell hear heard argue discuss debate claim bet remember forget suspect doubt disagree worry worried trust
    swear reckon ask say said think believe wonder curious bothered puzzle guess insist
  ordering: >-
    please pls kindly simulate run score tally give compute calculate shoot fire send take assume consider plot model
    find determine evaluate apply put
  # Words that can matter in a request, and that tell a story just as often.
  beside: >-
    beside between near more less several different same various extra half move forward share left rather instead
    heavier lighter bigger smaller larger higher lower thicker thinner shorter longer deeper closer faster slower
    stronger weaker fewer twice double horizontal vertical floor ceiling roof ground nearby adjacent outside inside
    above below behind apart aside either otherwise hard soft cool light heavy middle corner edge replace
    swap tune tweak adjust limit central opening rest track phone email slack push spreadsheet excel excluding avoid
    reduce raise increase provided separate until frame channel gap slot shift fraction random trigger veto tracker
    glass plastic metal opposite alternative
  before_orders: let's we i you please to just and so but then also now kindly someone u
  everyday_results: current production reaction response interaction collision yield
  works: run job estimate setup version plan model
  titles: physics check test problem question scoping estimate calc calculation job request task query puzzle
  vague: transmission attenuation response leakage  # results that a precise one may stand for
  adopting: >-
    use include account apply model incorporate simulate allow enable add assume activate switch turn mind
  having: have has had got put add use place mount
  asking: >-
    want need wish like love please pls kindly could would can should must let let's lets i'd we'd simulate run ran
    score tally give compute calculate shoot fire send use take assume consider plot interested care interest
  places: >-
    linac cyclotron synchrotron accelerator beamline bunker vault facility clinic hospital reactor cubesat satellite
    spacecraft mission payload probe rover habitat telescope therapy radiotherapy treatment application room hall
    basement irradiator generator machine instrument scanner figure table licence line hutch cave station plant
    reference comparison suite theatre ward store storeroom shed site yard gauge department practice tunnel orbit
    rocket balloon camera

# See transport/reading/glue.py.
glue:
  standing_in: >-
    model treat approximate represent fake mimic emulate imitate idealise idealize mock simplify take regard picture
  only_as: take regard picture treat model  # "model it with a mask" adds a mask
  holding: is are has have uses use
  fittings: wall door window paddle panel screen foil
  before_verbs: and then so now please kindly just to you we i let's i'm we're am are i'll we'll could can would

# Regular expressions, in any case, for words that ask for a scan as "compare" does.
# Around a list of energies that one source emits.
one_source:
  before: '\b(?:emit(?:s|ting)|lines(?: at| of|:)?|(?:consisting|composed|made up|mix|mixture) of|containing) (?:\w+ (?:of|at) )?\Z'
  after: ' (?:\w+ )?(?:lines|together|simultaneously|at once|at the same time|in (?:a single|one|the same) (?:run|simulation|beam|source))\b'
several_runs:
  - '\bonce (?:each (?:for|with|at)|(?:for|with|at) each(?: of)?)\b'
  - '(?:^|(?<=[.;:,] ))step(?= (?:the|an?) )'
  - '\bper case\b'
  - '\brepeat(?:ing|ed)? (?:the|a|this) (?:run|simulation|calculation)\b'
  - '\b(?:(?:in|for|over) )?(?:all|every) (?:the |of the )?(?:(?:four|six|eight|nine|twelve|\d+) )?(?:possible )?combinations?\b'
  - '\b(?:one|a|a separate|separate) (?:run|simulation|job|calculation)s? (?:per|for each|for every) (?:energy|thickness|material|particle|value|distance|density|case)\b'
  - '\bone after another in separate runs\b'
  - '\b(?:with )?(?:one|a|a separate|separate) (?:run|simulation|job|calculation)s? (?:for )?each(?= *(?:[,.;:)\n]|$))'
  - '\b(?:one|two|2|multi)[ -]?(?:parameter|dimensional|d|way) (?:scan|sweep|grid)\b'
  - '\b(?:different|several|various|a series of) (?:beam )?(?:materials|energies|thicknesses|densities)(?= ?[:(])'

of_scans: [same, repeat, repeated, move, moving, different, various, series, family, lookup, table]
# Regular expressions for remarks on the order of a box's sides.
order_of_sides:
  - '\b(?:with )?(?:the )?(?:last|third)(?: one| number| dimension| side| value| figure)?(?: is| being| lies| runs| =|:)? (?:the )?(?:depth|thickness|length|along (?:the beam|z))\b'
  - '\((?:x ?[,x×] ?y ?[,x×] ?z|w ?[x×] ?h ?[x×] ?[dl]|width ?[,x×] ?height ?[,x×] ?(?:depth|length|thickness)|diameter ?[x×] ?(?:length|height)(?=\)))\)'

# Relations that need no object, so the noun that follows is what is placed.
adverbs: [downstream, upstream, in front, further on, farther on, along, further back, down, later]
# A count before one of these only sums up the bodies that are listed: "three materials".
any_bodies: [material, materials, bodies, regions, volumes, media]
# Before "transmitted" and its like, these ask for a number of particles.
counting: [number, fraction, share, proportion, percentage]
# Letters that name a particle where they stand beside an energy, a beam or a result.
letters: {p: proton, "n": neutron, d: deuteron, t: triton, e: electron, g: photon}

# What a request means by "fission neutrons", and which materials without a size fill the world.
fission: U-235 fission
ambient: [air, vacuum]
# Capitals alone are more often a trade name (PU, SS) than a formula.
formulas: [WC, BN, KI, KF, UC, UN, CO, HF, YN]
fluids: [water, air, hydrogen, helium, nitrogen, oxygen, neon, argon, krypton, xenon, methane, carbon dioxide]
# Where a body lies against the one that it comes "with".
sides: {window: before, filter: before, degrader: before, range shifter: before, converter: before, cover: before,
        entrance window: before, lid: before, reflector: around, wall: around, insert: inside, inhomogeneity: inside,
        cavity: inside, heterogeneity: inside, inclusion: inside, core: inside}
thermal: {from_mev: 1.0e-9, energy_mev: 2.53e-8, below_mev: 5.0e-7}

refusals:
  field: Magnetic and electric fields are not supported. Leave the field out, or run a deck of your own on PHITS.
  voxels: Bodies are slabs, boxes, cylinders, spheres and shells. Use those, or run a deck of your own on PHITS.
  activation: Activation and decay over time are not supported. Particle production is.
  time: Nothing is scored against time. Ask for the result per source particle, or as a steady rate.
  criticality: Criticality is not computed. Only a fixed source is simulated.
  oblique: The beam runs along z and meets each body squarely. For another angle, run a deck of your own.
  other_tool: Transport runs on PHITS or Geant4. Ask for one of those.
  other_quantity: That is not scored. Fluence, current, energy deposit, absorbed, ambient and effective dose,
    pulse height, LET, production and interaction counts are.
  other_source: A source is a beam or a point, with one energy, lines, a histogram or a named spectrum.
    Describe it in those terms, or run a deck of your own.
  other_shape: Bodies are slabs, boxes, cylinders, spheres and shells. Use those, or run a deck of your own.
  electronics: Each history is scored alone, and a detector has only a Gaussian resolution. Leave that out.
  variance: Variance reduction is not supported. Ask for more histories.

# These describe what holds anyway, and stand inside a phrase without breaking it.
articles: ["{", "}", monoenergetic, mono energetic, monochromatic, pure, homogeneous, natural, simple, plain,
           ordinary, standard, single, sealed, radioactive, coaxial, concentric, nested, made of, made from,
           made out of, filled with, composed of, consisting of, shaped, nist, consists of, consist of, composed from,
           comprises, comprising, comprised of, built from, built of, in the form of, in the shape of, having form of,
           having the form of, in form of, in shape of, form of, shape of, quanta, homogenous, elemental, regular,
           high purity, bulk, required, desired, requested, wanted, independent, mechanical, mathrm, trapped,
           relativistic, ultrarelativistic, energetic, existing, proposed, planned,
           hypothetical, notional, generic, shiny, dusty, brand new, bonner, constituted by, constituted of,
           formed by, formed of, made up of, fabricated from, machined from, constructed of, constructed from,
           manufactured from, ⟨, ⟩, one of those, one of these, one of our, one of my]

filler: >-
  transport shoot shooting fire firing fired shine directly immediately right straight travel travelling traveling
  passes goes going comes coming launched model modelling modeling modelled modeled engine code shape deliver
  delivered delivering received receive expected expect happens happen interest unit normalised normalized normalise
  normalize normalisation normalization expressed quantity observable setup counts approximate approximated represent
  representing represented treat treated acting serving idealised idealized simplified toy mock surrogate physicist
  physicists engineer radiotherapy therapy therapeutic clinic clinical medical hospital teaching laboratory experiment
  experimental dosimetry commissioning calibration qa treatment imaging diagnostic mammography radiography radiology
  brachytherapy spectroscopy spectrometry industrial sterilisation sterilization accelerator cyclotron synchrotron
  facility beamline bunker vault spacecraft satellite space mission astronaut electronics safety protection design
  designing assessment licensing regulatory fusion reactor telescope apparatus arrangement configuration scenario
  textbook classic reference occur occurs occurring come came graded custom exposure further farther operator picture
  mode cubesat extract tabulate quote chuck throw lob toss sling irradiation ought aim steer inject hurl direct
  parameter thereby component bystander passerby occupant ones
  deliverables require required requires wished sought seeking furnish supply retrieve collect spallation dispose welp

filler_phrases: [nuclear medicine, nuclear physics, nuclear engineering, work it out,
                 flat within each bin, uniform within each bin, for your time, is there, there is, there are,
                 hi there, phits deck, phits input, phits input file, phits input deck, phits file, "along +z",
                 "along the +z axis", "in the +z direction", "+z direction", in the z direction,
                 "along the +z direction", error bars, with error bars, statistical error, statistical uncertainty,
                 statistical uncertainties, with errors, with uncertainties, how much, let me, let us, can u, could u,
                 radiation transport, radiation protection, at the origin, on the beam axis, monte carlo code,
                 my field, what fraction, in total, as usual, coaxial with the beam, on its axis, in the beam,
                 in the beam path, in beam order, in order, in this order, in that order, from the inside out,
                 from inside out, in brackets, in parentheses, one after the other, back to back, in a row,
                 "i'm after", "we're after", i am after, we are after, next one, this one, that one, two things,
                 three things, both things, look like, looks like, of them, of these, inverse square law,
                 inverse square, rule of thumb, or so, or thereabouts, give or take, beam time, beam test, test beam,
                 ahead of time, you know, passage of, penetration of, propagation of, transport of, behaviour of,
                 behavior of, write up, in advance, after all, got a sec, have a sec, this time, this time around,
                 for once, by the way, second opinion, in question, of interest, of choice, for the rest, at hand,
                 in the open, out in the open, next up, thank you again, thanks again, back again, hello again,
                 hi again, me again, once again, do the trick, do the job, does the trick, on the bench, on my desk,
                 on the table, on a table, on the shelf, on a bench, at the earliest, revert with, dispose of,
                 quantity of interest, quantities of interest, figure of merit, bottom line, upstream to downstream,
                 from upstream to downstream, from front to back, from the front to the back, as seen by the beam,
                 along the beam in order, in the order the beam meets them, in the order given, in the order listed,
                 as listed, listed in order, one behind the other, one after another, one behind another, pick up,
                 picks up, soak up, soaks up, end up with, ends up with, ought to, much obliged, for now,
                 to start with, for starters, for the record, for reference, for completeness, as a rule,
                 by and large, all in all, in a nutshell, in short, in other words, to be clear, to be precise,
                 so to speak, no less, of course, in any case, at any rate, as always, on paper, in practice,
                 in principle, in theory, from scratch, off the shelf, ball park, back of the envelope, first pass,
                 first look, first guess, sanity check, spot check, go for it, go ahead, fire away, here goes,
                 here we go, long shot, side note, head start, heads up, off you go, bear with me, beam loss,
                 and nothing but, nothing but, lying around, kicking around, sitting around, knocking around,
                 floating around, play around, playing around, messing around, as for, as to, first time, i mean,
                 the ones, those ones, next time, last time, every time, should cover it, will cover it,
                 that covers it, should be plenty, survey meter, thermal column, cargo scanning,
                 from the source outward, from the source outwards, from the source on, from the centre outwards,
                 from inside to outside, from inner to outer, going outwards, same as always, same as usual,
                 between us, between me and it, between it and me]
