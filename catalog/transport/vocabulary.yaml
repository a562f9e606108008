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
    "1": [g/cm2, g/cm^2, g cm^-2, g cm-2]
    "1e-3": [mg/cm2, mg/cm^2]
  density:
    "1": [g/cm3, g/cm^3, g/cc, g/ml, g cm^-3, g cm-3, g·cm^-3, g per cm3, g per cc, grams per cc, kg/l, t/m3,
          grams per cubic centimetre, grams per cubic centimeter]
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
  fission: [fission, spontaneous fission, fission spectrum, watt spectrum, watt fission spectrum, watt,
            spontaneous fission spectrum]
  named_word: [nuclide, radionuclide, isotope, radioisotope]
  ion: [ion, nucleus, nuclei, heavy ion]
  beam: [beam, beamlet, field, beam spot, spot]
  source: [source, generator, apex, emitter, projectile, particle type, source particle, incident particle, radiation, emitting,
           emit, emitted, check source, emission]
  beam_shape:
    pencil: [pencil, pencil like, narrow, monodirectional, needle]
    isotropic: [isotropic, isotropically, 4pi, 4π, 4 pi, in all directions]
    point: [point, punctual, point like, pointlike]
    gaussian: [gaussian, gauss]
    cone: [cone, divergent, diverging, conical, cone shaped]
  outline:
    disc: [disc, disk, circular, round, disc shaped, disk shaped]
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
         uniform energy distribution, uniformly]
  weights: [weight, weighted, intensity, intensities, relative intensity, relative intensities, relative weight,
            probability, probabilities, ratio, intensity ratio, in the ratio]
  equal_weights: [equal weight, equal intensity, equal intensities, equally weighted, equally likely,
                  equal probability, equally probable, equally intense, same intensity, equal yield, 50/50]
  edges: [edge, bin edge, energy edge, energy bin edge, bin boundaries, boundaries, group boundaries]
  histogram: [histogram, histogrammed, binned spectrum, histogram spectrum]
  energy_word: [energy, energies, kinetic energy, initial energy, e0, ekin, e_kin, E]
  total_energy: [total energy, total kinetic energy]
  per_nucleon: [/u, /n, / nucleon, /amu, /nuc, /nucl, per nucleon, per u, per amu]
  spread: [spread, energy spread, energy width]
  strength: [activity, strength, beam current, source strength, emission rate, beam intensity]
  histories: [history, histories, primary, primaries, event, particle, source particles, primary particle, nps, shower, sample size,
              number of histories, number of particles, number of primaries, number of events, statistics, track,
              particle histories, trial, n, source histories, incident particles, number of source particles]
  number_of: [number of, count of, how many, count the, count]
  engine:
    phits: [phits]
    geant4: [geant4, geant, geant 4, g4]

  # Bodies
  shape:
    slab: [slab, layer, plate, sheet, foil, wall, film, wafer, window, entrance window, screen, paddle, panel, tile, cover, lid, door,
           blanket, coating, liner, lining, chip, pad, board, partition, planar]
    cube: [cube, cubic, cubical]
    box: [box, cuboid, parallelepiped, brick]
    hollow: [hollow]
    block: [block]  # a box or a slab, as its sizes say
    cylinder: [cylinder, cylindrical, rod, right circular cylinder, pellet, puck]
    tube: [tube, pipe, hollow cylinder, cylindrical shell, ring, annulus]
    sphere: [sphere, spherical, ball, bead]
    shell: [shell, spherical shell, hollow sphere, concentric shell, concentric spherical shell]
    casing: [casing, housing, cladding, jacket, encapsulation, wrapping, skin layer, endcap, container,
             canning, capsule, enclosure]
  role:
    target: [target, dump, beam dump, sample, medium, object, body, material, geometry, volume, cell, region]
    phantom: [phantom, tank]
    detector: [detector, crystal, scintillator, scintillation detector, sensor, diode, counter, spectrometer]
    shield: [shield, shielding, absorber, barrier, attenuator]
    stack: [stack, sandwich, multilayer, multi layer, layered, laminate, assembly]
    filter: [filter]
    collimator: [collimator]
    moderator: [moderator]
    reflector: [reflector]
    degrader: [degrader, range shifter]
    converter: [converter]
    insert: [insert, inhomogeneity, heterogeneity, inclusion, core, cavity, tumour, tumor]
  gap: [gap, spacing, separated by, separation]
  surroundings: [surroundings, room, hall, background, surrounding medium, environment, world, ambient medium, outside medium,
                 everything else, elsewhere, everywhere else, all around, surrounding material, atmosphere]
  ordinal:
    0: [first, 1st]
    1: [second, 2nd]
    2: [third, 3rd]
    3: [fourth, 4th]
    -1: [last, final]
  another: [another, a further, one more]
  # They tell bodies apart, but not so that the reader could.
  adjective:
    large: [large, big, uniform]
    small: [small, thin, little]
    metal: [metal, metallic]
  aimed: [normal incidence, normally, normally incident, perpendicular, perpendicularly, head on]
  solid: [solid]
  bare: [bare, unshielded]
  incident: [incident, incoming]
  there: [there]
  # Ordinary words that change a transport study, and that nothing reads.
  square_on: [perpendicular to the beam, normal to the beam]
  unread: [in a bunker, in a vault, in the bunker, in the vault, ti6al4v, li6f, spontaneous fission neutron,
           linac, again, respectively, year, annual, week, month, day, hour, time, log scale, logarithmic scale]
  dimension:
    thickness: [thick, thickness, thicknesses, wall thickness, thk, t]
    radius: [radius, outer radius, outside radius, external radius, r, r_out, radii]
    diameter: [diameter, dia, "dia.", diam, outer diameter, outside diameter, external diameter, od, across]
    inner_radius: [inner radius, bore radius, inside radius, internal radius, r_in]
    inner_diameter: [inner diameter, bore diameter, inside diameter, internal diameter, bore]
    length: [long, length, l]
    width: [wide, width]
    height: [high, height, tall, h]
    depth: [deep, depth]
    side: [side, side length, edge length, on a side, on each side, per side, a side, each side]
    size: [size, dimension, sized, measuring, cross section, lateral size, laterally]
    fwhm: [fwhm, full width at half maximum, full width half maximum]
    sigma: [sigma, rms, standard deviation, 1 sigma, one sigma]
    half_angle: [half angle, half opening angle, opening half angle, semi angle, half aperture]
    full_angle: [full angle, full opening angle, apex angle, full aperture]
  below: [out to, down to a depth of]
  times: [x, ×]
  density_word: [density, densities, rho, mass density]
  by_mass: [by mass, by weight, mass fraction, weight fraction, w/w, in mass, in weight]
  mixture: [mixture, mix, composition, alloy, heavy alloy, blend, composite, ceramic]

  # Places
  relation:
    centre: [at the centre of, at the center of, in the centre of, in the center of, in the middle of,
             at centre of, at center of, in centre of, in center of, centred in, centered in, centred inside,
             centered inside, at the middle of, at the centre, at the center, in the centre, in the center,
             at its centre, at its center, in its centre, in its center, in the middle, at centre, at center,
             centred, centered]
    inside: [inside, embedded, embedded in, buried, buried in, inside of, inserted, inserted in, contained in,
             embedded inside, nested in, nested inside, immersed in, submerged in, suspended in]
    behind: [behind, after, beyond, downstream of, downstream, past, downstream from, on the far side of,
             on the other side of]
    before: [on top of, on top, on it, in front of, in front, before, upstream of, upstream, ahead of, preceding]
    around: [around, on all sides, on every side, all round, surrounding, enclosing, surround, enclose, wrapped around, centred on, centered on]
    wrapped: [moderated by, surrounded by, surrounded with, enclosed in, enclosed by, encased in, wrapped in, wrapped with,
              clad in, clad with, coated with, encapsulated in, canned in, housed in, covered by, covered with]
    containing: [containing, contain, holding, hold]
    shielded: [shielded by, shielded with, attenuated by, filtered by, filtered through, degraded by]
    between: [between them, in between, between the two, between the source and the detector,
              between source and detector]
    touching: [at contact, on contact, on the face of, in contact with, touching, attached to]
  then: [then, followed by, backed by, backed with, and then, after that, next comes, ">"]
  onto:
    through: [through, thru, traversing, traverse, crossing, cross, penetrating, penetrate]
    hitting: [onto, upon, hit, hitting, strike, striking, struck, impinging, impinge, incident on, incident upon,
              irradiating, irradiate, irradiated, bombarding, bombard, bombarded, entering, enter, aimed at,
              directed at, towards, toward, facing, shining on, falling on, exposed to, illuminating, illuminated,
              viewed by, seen by, pointing at, pointed at, sent into, injected into, focused on, arriving at,
              reaching, reach, aimed, directed]
    stopping: [stop, stopping, stopped, slowing down, slowed down, transported]
  placed: [placed, located, positioned, sitting, sit, situated, standing, stand, starting, start, place, lying]
  away: [away, distance, distant]
  source_distance:
    first: [ssd, source to surface distance, source surface distance, source to phantom distance,
            source to target distance]
    detector: [sdd, source to detector distance, source detector distance]
  position: [position, coordinates, location]
  face:
    exit: [exit, exit face, exit surface, exit side, exit plane, the back, rear, back face, rear face, back surface,
           rear surface, back side, rear side, far side, far face, downstream face, downstream surface,
           downstream side]
    forward: [transmit, transmitted, get through, getting through, make it through]
    leaving: [exiting, leave, leaving, emerge, emerging, outgoing, come out, comes out, coming out, get out]
    entrance: [entrance, front, entrance face, entrance surface, front face, front surface, upstream face, entry face,
               front side, entrance plane]
    backward: [backscatter, backscattered, backscattering, back scattered, reflected, albedo, coming back,
               going back, scattered back]
    outer: [leakage, leaking, leak, leaking out, escaping, escape, outer surface, outside surface, outer face,
            outer boundary, external surface]
  surface: [surface, face, boundary]
  body_centre: [centre, center, midpoint]
  lengthwise: [along the beam, along the beam direction, in the beam direction, in beam direction, along beam,
               along the beam axis, parallel to the beam, along its axis, along its length, end on, axially,
               along the long axis, down the long axis, down its axis, down the axis]
  on_axis: [central axis, on axis, beam axis, the axis, along the axis, on the axis, centre line, center line]

  # Observables
  quantity:
    some_dose: [dose, mean dose, average dose]  # which one follows from its unit and its place
    dose: [total ionising dose, total ionizing dose, tid, absorbed dose, physical dose, mean absorbed dose, average absorbed dose]
    fluence: [fluence, flux, track length fluence, flux density, cell flux, volume flux, particle fluence,
              particle flux, mean fluence, average fluence, mean flux, average flux]
    track_length: [track length, path length]
    surface_current: [current, surface current, particle current, surface crossing]
    surface_flux: [surface flux, surface fluence]
    energy_deposit: [energy loss, energy deposit, energy deposition, deposited energy, energy deposited, edep, heating,
                     absorbed energy, energy absorbed, deposition, energy is deposited, deposit energy,
                     total energy deposit, total energy deposition, total energy deposited,
                     total energy absorbed, energy imparted]
    ambient_dose: [ambient dose, ambient dose equivalent, h*(10), h*10, h * (10), ambient equivalent dose,
                   ambient]
    effective_dose: [effective dose]
    pulse_height: [pulse height, detector response, response function, response, phs, mca]
    let_spectrum: [let spectrum, let spectra, let distribution, linear energy transfer, let histogram]
    production: [production, yield, particle production]
    interactions: [interaction, interaction count, collision, reaction, collision count]
  # Figures that the report derives from an observable.
  figure:
    dose: [bragg peak, bragg peak position, bragg peak depth, peak depth, peak position, practical range,
           distal range, r80, penetration depth, depth of maximum dose, dmax, distal 80% depth, distal 80% range,
           distal falloff, distal fall off, depth of the bragg peak, position of the bragg peak]
    uncollided_fluence: [attenuation, attenuation coefficient, linear attenuation coefficient, attenuation curve,
                         half value layer, hvl]
    pulse_height: [photopeak counts, photopeak, photo peak, full energy peak, compton edge, compton continuum, photopeak position]
  transmission: [transmittance]
  uncollided: [uncollided, unscattered, un collided, non scattered, not interacted, without interacting,
               not scattered, without scattering, without collision, non interacting, unattenuated primary]
  secondary: [secondary]
  spectrum: [spectrum, spectra, energy spectrum, energy spectra, energy distribution, spectral]
  curve: [plane, tally, tallies, scoring, plot, graph, mesh, grid, binned, resolved]
  profile: [profile, curve, distribution]
  map: [map, 2d, 2 d, two dimensional, colour map, color map, heat map, heatmap, colormap]
  plane:
    x y: [xy, x y, x-y]
    x depth: [xz, x z, zx, z x, x-z]
    y depth: [yz, y z, zy, z y, y-z]
    radius depth: [rz, r z, r-z]
  axis:
    depth: [longitudinal, axial, depth resolved]
    x: [lateral, transverse, off axis, lateral position]
    y: ["y"]
    radius: [radial, radially, radial distance]
    region: [per region, by region, per layer, by layer, layer by layer, region by region, per body, per cell,
             region wise]
  z: [z]
  versus: [vs, "vs.", versus, as a function of, as function of, in function of, in dependence on, depending on, with respect to, function of, against, along, differential in]
  bins: [bin, binning, bin width, bin size, channel, channel width, step, voxel, pixel, slice, group, interval, nbins,
         number of bins, in steps of, step size, mesh size, voxel size]
  per_decade: [per decade, / decade]
  scale:
    log: [log, logarithmic, logarithmically, log spaced, logarithmically spaced, equal lethargy]
    linear: [linear, linearly, linearly spaced, lin, equally spaced, evenly spaced, equal width, linear scale]
  resolution: [resolution, energy resolution, broadening, gaussian broadening, broadened, smearing, smeared,
               detector resolution]
  let_weight:
    dose: [dose weighted, d(l), dose distribution of let]
    track: [track weighted, fluence weighted, frequency weighted, track length weighted, f(l)]
  let_form:
    dose: [l d(l), ld(l), l·d(l), l*d(l), l×d(l), l x d(l), l.d(l)]
    track: [l f(l), lf(l), l·f(l), l*f(l), l×f(l), l x f(l), l.f(l)]
  irradiation:
    AP: [ap, antero posterior, anterior posterior, anteroposterior, ap geometry, ap irradiation]
    PA: [pa, postero anterior, posterior anterior, posteroanterior, pa geometry, pa irradiation]
    ISO: [iso, iso geometry, iso irradiation, isotropic irradiation]
  # Parts of the unit of a result.
  measure:
    gray: [gy, mgy, ugy, µgy, ngy, pgy, cgy, gray, mev/g]
    sievert: [sv, msv, usv, µsv, nsv, psv, sievert, microsievert, millisievert, mrem, rem, dose equivalent]
    area: [/cm2, /cm^2, 1/cm2, 1/cm^2, per cm2, per cm^2, cm^-2, cm-2, per unit area, per area,
           per square centimetre, per square centimeter, per square cm, n/cm2, n/cm^2, particles/cm2,
           particles/cm^2]
    volume: [/cm3, /cm^3, 1/cm3, 1/cm^3, per cm3, per cm^3, cm^-3, per unit volume, per volume, per cc,
             per cubic centimetre, per cubic centimeter]
    energy: [/mev, 1/mev, per mev, mev^-1, per unit energy, per energy]
    lethargy: [/ lethargy, per lethargy, per unit lethargy, lethargy]
    bin: [per bin, /bin, per energy bin, per channel]
    time: [/s, /sec, /h, /hr, /hour, /min, 1/s, per second, per sec, per s, per hour, per h, per minute, s^-1,
           h^-1, rate]
    source: [/ source, per source, / primary, / particle, / history, per primary, per particle, per history,
             per source particle, per incident particle, per primary particle]
  per: [per, /]
  including: [including, include, included]
  deposit: [deposit, deposited, depositing, lose, lost, absorb, absorbed, left, dumped]
  mean: [mean, average, nominal]
  # Particles that a source is never taken to emit.
  product:
    photon: [bremsstrahlung, bremsstrahlung photon, capture gamma, capture photon, prompt gamma]
    neutron: [photoneutron, photo neutron, spallation neutron]
    proton: [recoil proton]
  interaction:
    absorption: [capture, neutron capture, capture reaction]
  by: [by, due to]
  total: [total, integrated, overall, summed]
  only: [only, separately]
  produced: [produced, created, generated, produces, born, made]
  verb: [score, scored, record, recorded, measure, measured, output, show, draw, display]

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
              oblique, obliquely, tilted, rotated, angle of incidence, incidence angle, inclined]
    other_tool: [mcnp, mcnpx, mcnp6, fluka, egsnrc, egs, penelope, topas, gate, openmc, serpent, srim]
    other_quantity: [energy fluence, energy flux, energy current, stopping power,
                     dpa, kerma, air kerma, rbe, lineal energy, microdosimetric, dna damage, scintillation light,
                     optical photon, cherenkov, angular distribution, build up factor, buildup factor, organ dose,
                     dose averaged let, cell survival]
    other_source: [irradiated isotropically, isotropically irradiated, irradiated on all sides, from all sides,
                   isotropic field, isotropic flux, sobp, spread out bragg peak, cosmic ray, cosmic, gcr, solar particle event, phase space,
                   x ray tube, volume source, line source, plane source, planar source, surface source,
                   area source, extended source]
    other_shape: [torus, ellipsoid, pyramid, wedge, maze, hemisphere]
    variance: [variance reduction, weight window, importance sampling, russian roulette]

# Phrases that stand for several terms.
short_for:
  longitudinal absorbed dose: [depth dose, bragg curve, pdd, percentage depth dose, percent depth dose, idd,
                               integrated depth dose, integral depth dose, dose depth]
  transmitted transmittance: [transmission, transmitted fraction]
  versus depth: [with depth]
  versus distance: [with distance]
  14.1 MeV: [d t, dt]
  2.45 MeV: [d d, dd]
  energy deposit spectrum: [deposited energy spectrum, energy deposition spectrum, energy loss distribution,
                            energy loss spectrum]
  beam size: [field size, spot size]
  with casing: [in a can]
  50 cm: [half a metre, half a meter]
  1 m: [a metre, a meter]
  5 mm: [half a centimetre, half a centimeter]
  1 cm: [a centimetre, a centimeter]
  0.5 mm: [half a millimetre, half a millimeter]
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
  variance: Variance reduction is not supported. Ask for more histories.

# These describe what holds anyway, and stand inside a phrase without breaking it.
articles: ["{", "}", monoenergetic, mono energetic, monochromatic, pure, homogeneous, natural, simple, plain,
           ordinary, standard, single, sealed, radioactive, coaxial,
           concentric, nested, made of, made from, made out of,
           filled with, composed of, consisting of, shaped, nist]

filler: >-
  transport shoot shooting fire firing fired shine directly immediately
  right straight travel travelling traveling moving passes goes going comes coming launched
  model modelling modeling modelled modeled engine code shape deliver delivered delivering received receive expected
  expect happens happen interest unit normalised normalized normalise normalize normalisation normalization
  expressed quantity observable setup counts approximate approximated represent representing represented
  treat treated acting serving idealised idealized simplified toy mock surrogate physicist physicists engineer
  radiotherapy therapy therapeutic clinic clinical medical hospital teaching laboratory experiment experimental
  dosimetry commissioning calibration qa treatment imaging diagnostic mammography radiography radiology
  brachytherapy spectroscopy spectrometry industrial sterilisation sterilization accelerator cyclotron
  synchrotron facility beamline bunker vault spacecraft satellite space mission astronaut electronics
  safety protection design designing assessment licensing regulatory fusion reactor telescope
  calorimeter dosimeter apparatus arrangement configuration scenario textbook classic reference
  occur occurs occurring come came graded custom exposure further farther operator

filler_phrases: [nuclear medicine, nuclear physics, nuclear engineering, work it out, in both directions, flat within each bin, uniform within each bin,
                 for your time, is there, there is, there are, hi there, phits deck,
                 phits input, phits input file, phits input deck, phits file,
                 "along +z", "along the +z axis", "in the +z direction", "+z direction",
                 in the z direction, "along the +z direction", error bars, with error bars, statistical error,
                 statistical uncertainty, statistical uncertainties, with errors, with uncertainties, how much,
                 let me, let us, can u, could u, radiation transport, radiation protection, at the origin, on the beam axis,
                 monte carlo code, my field, what fraction, in total, as usual, coaxial with the beam,
                 on its axis, in the beam, in the beam path,
                 in beam order, in order, in this order, in that order, from the inside out, from inside out,
                 in brackets, in parentheses, one after the other, back to back, in a row]
