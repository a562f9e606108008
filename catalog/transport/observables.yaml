# From a physical quantity to a PHITS tally.
#   title      and `noun`, where a sentence needs other words for it
#   particles  those scored when none is named: source, all, products, or those with dose `coefficients`
#   takes      the fields of an observable, and the axes, that apply besides its place
#   matter     it is zero in a vacuum
#   volume, surface   the tally in a volume and on a surface. Its `units` are by `density` (divided by volume or
#              area) or `total`, then by `per`. Each is PHITS's code and the unit for one source particle.
#              With `undivided`, PHITS has no total, so the deck undoes its division.
#   usually    which of the two is meant. `by_bins` is density for maps and radial bins, and otherwise total.
quantities:
  fluence:
    title: Fluence
    particles: source
    takes: [energy, energy_range_mev, per]
    usually: density
    volume: &track
      tally: T-Track
      units:
        density: &per_area {bin: [1, 1/cm²], MeV: [2, 1/cm²/MeV], lethargy: [3, 1/cm²/lethargy]}
    surface: &flux
      tally: T-Cross
      output: flux
      undivided: true
      units: &crossings
        density: *per_area
        total: {bin: [1, "1"], MeV: [2, 1/MeV], lethargy: [3, 1/lethargy]}
  uncollided_fluence:
    title: Uncollided fluence
    particles: source
    takes: [energy, energy_range_mev, per]
    usually: density
    volume: *track
    surface: *flux
  track_length:
    title: Track length
    particles: source
    takes: [energy, energy_range_mev, per]
    usually: total
    volume: {tally: T-Track, units: {total: {bin: [4, cm]}}}
  surface_current:
    title: Current
    particles: source
    takes: [energy, energy_range_mev, per, direction]
    usually: density
    surface: {tally: T-Cross, output: current, undivided: true, units: *crossings}
  surface_flux:
    title: Surface flux
    particles: source
    takes: [energy, energy_range_mev, per]
    usually: density
    surface: *flux
  energy_deposit:
    title: Energy deposit
    particles: all
    takes: []
    matter: true
    usually: by_bins
    volume: {tally: T-Deposit, output: dose, units: {density: {bin: [1, MeV/cm³]}, total: {bin: [2, MeV]}}}
  dose:
    title: Absorbed dose
    particles: all
    takes: []
    matter: true
    usually: density
    volume: {tally: T-Deposit, output: dose, units: {density: {bin: [0, Gy]}}}
  ambient_dose:
    title: Ambient dose equivalent H*(10)
    noun: ambient dose equivalent
    particles: coefficients
    coefficients: [neutron, photon]
    multipliers: {H10: -200}
    takes: [energy, energy_range_mev, per]
    usually: density
    volume: &weighted_track
      tally: T-Track
      units: &sievert
        density: {bin: [1, pSv], MeV: [2, pSv/MeV], lethargy: [3, pSv/lethargy]}
    surface: &weighted_flux {tally: T-Cross, output: flux, units: *sievert}
  effective_dose:
    title: Effective dose
    particles: coefficients
    coefficients: [neutron, photon, electron, positron, proton, alpha, muon-, muon+]
    # PHITS has none for PA, so the deck lists ICRP 116's.
    multipliers: {AP: -202, ISO: -203}
    takes: [energy, energy_range_mev, per, irradiation]
    usually: density
    volume: *weighted_track
    surface: *weighted_flux
  pulse_height:
    title: Pulse-height spectrum
    particles: all
    takes: [energy, per, resolution]
    matter: true
    usually: total
    volume: {tally: T-Deposit, output: deposit, units: {total: {bin: [3, counts]}}}
  let_spectrum:
    title: LET spectrum
    noun: LET spectrum
    particles: all
    takes: [let, let_weight, let_form]
    matter: true
    usually: total
    volume:
      tally: T-LET
      # By `let_weight` and `let_form`, in place of `per`.
      units:
        total:
          track per_kev_um: [1, cm/(keV/µm)]
          dose per_kev_um: [2, MeV/(keV/µm)]
          track per_log: [3, cm/ln(keV/µm)]
          dose per_log: [4, MeV/ln(keV/µm)]
          track per_bin: [5, cm]
          dose per_bin: [6, MeV]
          track normalised: [13, L·f(L)]
          dose normalised: [14, L·d(L)]
        density:
          track per_kev_um: [7, 1/cm²/(keV/µm)]
          dose per_kev_um: [8, MeV/cm³/(keV/µm)]
          track per_log: [9, 1/cm²/ln(keV/µm)]
          dose per_log: [10, MeV/cm³/ln(keV/µm)]
          track per_bin: [11, 1/cm²]
          dose per_bin: [12, MeV/cm³]
  production:
    title: Production
    particles: products
    takes: [energy, energy_range_mev, per]
    matter: true
    usually: by_bins
    volume:
      tally: T-Product
      units:
        total: {bin: [1, "1"], MeV: [3, 1/MeV], lethargy: [5, 1/lethargy]}
        density: {bin: [2, 1/cm³], MeV: [4, 1/cm³/MeV], lethargy: [6, 1/cm³/lethargy]}
  interactions:
    title: Interactions
    noun: count of interactions
    particles: all
    takes: [energy, energy_range_mev, per, interaction]
    matter: true
    usually: by_bins
    volume:
      tally: T-Interact
      undivided: true
      units:
        total: {bin: [1, "1"], MeV: [2, 1/MeV]}
        density: {bin: [1, 1/cm³], MeV: [2, 1/cm³/MeV]}

# Kinds of interaction.
#   output  of [T-Interact]
#   by      the particles that can undergo it; `nuclear` stands for neutrons, ions, muons and energetic photons
#   above   the least energy, in MeV
#   ions    It needs PHITS's track-structure mode, and this is the output where the source is a proton or an ion.
interactions:
  all: {title: Interactions, output: all, names: [all interactions, all reactions, collisions]}
  nuclear:
    title: Non-elastic nuclear reactions
    output: nuclear
    by: nuclear
    names: [nuclear reactions, nuclear interactions, inelastic reactions, inelastic interactions, non-elastic reactions]
  elastic:
    title: Elastic nuclear scatterings
    output: elastic
    by: nuclear
    names: [elastic scattering, elastic scatterings, elastic collisions, elastic interactions]
  fission: {title: Fissions, output: fission, by: nuclear, names: [fissions, fission reactions, fission events]}
  absorption: {title: Absorptions, output: absorption, by: nuclear, names: [absorptions, absorption reactions]}
  decay: {title: Decays, output: decay, by: [muon-, muon+], names: [muon decays]}
  atomic: {title: Atomic interactions, output: atomic, by: [photon, electron, positron], names: [atomic interactions]}
  compton:
    title: Compton scatterings
    output: compton
    by: [photon]
    names: [compton, compton scattering, compton scatterings, compton interactions, compton events]
  photoelectric:
    title: Photoelectric absorptions
    output: photoelec
    by: [photon]
    names: [photoelectric, photoelectric effect, photoelectric absorption, photoelectric absorptions,
            photoelectric interactions, photoelectric events]
  pair production:
    title: Pair productions
    output: pairprod
    by: [photon]
    above: 1.022
    names: [pair production, pair productions, pair-production events, pair production events]
  bremsstrahlung:
    title: Bremsstrahlung emissions
    output: brems
    by: [electron, positron]
    names: [bremsstrahlung events, bremsstrahlung interactions, bremsstrahlung emissions]
  annihilation: {title: Annihilations, output: annih, by: [positron], names: [annihilations, annihilation events]}
  ionisation:
    title: Ionisations
    output: ts_ioniz
    ions: ts_ioniz
    names: [ionisations, ionizations, ionisation events, ionization events]
  excitation:
    title: Electronic excitations
    output: ets_e-exc
    ions: its_e-exc
    names: [excitations, excitation events, electronic excitations]
  ionisation and excitation:
    title: Ionisations and electronic excitations
    output: ets_ioniz_e-exc
    ions: its_ioniz_e-exc
    names: [ionisation and excitation, ionization and excitation, ionisations and excitations,
            ionizations and excitations, ionisation and excitation events, ionization and excitation events]
