# Requests with ranges and lists, and what they must become. The expected values are model-labelled.
# ` || ` comes before each answer.

# The values of each axis, by its name.
scans:
  Scan p p > mu+ mu- from 1 to 5 TeV in 500 GeV steps, 1000 events each:
    sqrt_s_gev: [1000, 1500, 2000, 2500, 3000, 3500, 4000, 4500, 5000]
  Top pairs at 7, 8 and 13 TeV, 500 events per point: {sqrt_s_gev: [7000, 8000, 13000]}
  p p > t t~ at 7, 8, 13 TeV, 1000 events: {sqrt_s_gev: [7000, 8000, 13000]}
  p p > t t~, sqrt(s) = 7-9 TeV, step 1 TeV: {sqrt_s_gev: [7000, 8000, 9000]}
  p p > t t~ for energies ranging from 500 GeV to 1.5 TeV with a step size of 500 GeV: {sqrt_s_gev: [500, 1000, 1500]}
  Scan the centre-of-mass energy of e+ e- > mu+ mu- between 91 and 91.3 GeV in 0.1 GeV increments:
    sqrt_s_gev: [91, 91.1, 91.2, 91.3]
  e+ e- > mu+ mu- every 2 GeV from 88 to 92 GeV: {sqrt_s_gev: [88, 90, 92]}
  Sweep p p > t t~ from 14 down to 7 TeV in steps of 3.5 TeV: {sqrt_s_gev: [14000, 10500, 7000]}
  p p > t t~ at 3 energies from 1 to 10 TeV: {sqrt_s_gev: [1000, 5500, 10000]}
  Scan p p > t t~ from 1 to 100 TeV, 5 log-spaced points: {sqrt_s_gev: [1000, 3162.28, 10000, 31622.8, 100000]}
  Scan p p > t t~ from 1 to 8 TeV in factors of 2. Plot the top pT.: {sqrt_s_gev: [1000, 2000, 4000, 8000]}
  Scan p p > t t~ from 1 to 10 TeV, 4 points. Plot the top pT on a log scale.: {sqrt_s_gev: [1000, 4000, 7000, 10000]}
  Top pairs with beam energies from 3 to 7 TeV in steps of 2 TeV: {beam_energy_gev: [3000, 5000, 7000]}
  Top pairs at 13 TeV, scan the top mass from 170 to 175 GeV in steps of 2.5 GeV: {MT: [170, 172.5, 175]}
  Plot the cross section of p p > t t~ at 13 TeV as a function of the top mass from 160 to 180 GeV, 3 points:
    MT: [160, 170, 180]
  Chargino pairs in the MSSM at 13 TeV, chargino masses of 200, 300 and 400 GeV: {Mch1: [200, 300, 400]}
  Scan p p > z with beam energies of 7 TeV and 4 TeV, Z mass from 90 to 92 GeV in 1 GeV steps: {MZ: [90, 91, 92]}
  p p > j j at 13 TeV, scan the jet pT cut from 20 to 60 GeV in steps of 20 GeV: {pt_min_gev: [20, 40, 60]}
  p p > e+ e- at 13 TeV, vary the lepton eta cut from 1.5 to 2.5 in steps of 0.5: {abs_eta_max: [1.5, 2, 2.5]}
  p p > e+ e- at 13 TeV, scan mll > 100, 200 and 500 GeV. Plot mll.: {mass_min_gev: [100, 200, 500]}
  "Compare Cf-252 and Co-60 at the centre of a water sphere of radius 9 cm. Leakage spectrum.": {source: [Cf-252, Co-60]}
  1 MeV photons on 5 to 10 g/cm2 of water in steps of 5 g/cm2. Transmission.: {scanned_mass_thickness: [5, 10]}
  Top pairs at 13 TeV, vary the scale factor over 0.5, 1 and 2: {scale_factor: [0.5, 1, 2]}
  Scan p p > e+ e- from 1 to 2 TeV in 1 TeV steps with mll between 60 and 120 GeV. Plot mll from 60 to 120 GeV in 30 bins.:
    sqrt_s_gev: [1000, 2000]
  Scan p p > t t~ from 7 to 14 TeV in 7 TeV steps. Plot the cross section against the energy.: {sqrt_s_gev: [7000, 14000]}
  Scan p p > t t~ from 7 to 14 TeV in 7 TeV steps and the top mass over 170, 173 and 176 GeV:
    {sqrt_s_gev: [7000, 14000], MT: [170, 173, 176]}
  Scan p p > t t~ from 1 to 100 TeV, 3 log points, top mass from 160 to 180 GeV, 2 points:
    {sqrt_s_gev: [1000, 10000, 100000], MT: [160, 180]}
  Scan p p > t t~ from 1 to 3 TeV in 3 points and mt from 160 to 180 GeV in 2 points: {sqrt_s_gev: [1000, 2000, 3000], MT: [160, 180]}
  Scan p p > t t~ at 2 energies from 1 to 3 TeV and 3 top masses from 160 to 180 GeV: {sqrt_s_gev: [1000, 3000], MT: [160, 170, 180]}
  Scan p p > t t~ every 2 TeV from 1 to 3 TeV, and the top mass every 10 GeV from 160 to 180 GeV:
    {sqrt_s_gev: [1000, 3000], MT: [160, 170, 180]}
  Scan p p > t t~ from 1 to 3 TeV in 2 TeV steps, top mass from 160 to 180 GeV in 3 points: {sqrt_s_gev: [1000, 3000], MT: [160, 170, 180]}
  p p > e+ e- with mll between 60 and 120 GeV. Logarithmically scan the collision energy from 1 to 100 TeV, 3 points.:
    sqrt_s_gev: [1000, 10000, 100000]
  Scan p p > t t~ from 1 to 3 TeV. Use steps of 1 TeV.: {sqrt_s_gev: [1000, 2000, 3000]}
  Z production at 13 TeV, with the Z decaying to electrons and muons in turn:
    process: ["p p > z, z > e+ e-", "p p > z, z > mu+ mu-"]

  Bragg curves in a 30 cm water cube for 50 to 200 MeV protons in steps of 25 MeV:
    energy_mev: [50, 75, 100, 125, 150, 175, 200]
  Bragg curves for protons from 50 to 100 MeV in steps of 50 MeV in a 30 cm water cube, depth dose from 0 to 30 cm in 1 mm steps:
    energy_mev: [50, 100]
  Carbon ions from 100 to 300 MeV/u in steps of 100 MeV/u on 30 cm of water, Bragg curve, 1000 ions each:
    energy_mev: [100, 200, 300]
  Scan 1 keV to 1 MeV neutrons, 1 point per decade, on 10 cm of polyethylene. Transmitted neutron spectrum in 20 log bins.:
    energy_mev: [0.001, 0.01, 0.1, 1]
  Protons of 70, 100 and 150 MeV in separate runs, 30 cm water cube, depth dose: {energy_mev: [70, 100, 150]}
  Neutron spectrum from 1 to 50 MeV in 1 MeV steps behind 10 cm of iron for 50 to 150 MeV protons in steps of 50 MeV:
    energy_mev: [50, 100, 150]
  Scan 100 to 150 MeV protons in 50 MeV steps in a 30 cm water cube. Dose at 2 cm and 5 cm depth.: {energy_mev: [100, 150]}
  Scan 1 to 2 MeV neutrons in 1 MeV steps on 5 cm of iron. Neutron and photon fluence against depth.: {energy_mev: [1, 2]}
  662 keV photons on 1 to 3 cm of lead in steps of 1 cm. Transmission.: {thickness_cm: [1, 2, 3]}
  Transmission of 1 MeV photons through lead as a function of thickness from 5 to 15 mm in steps of 5 mm:
    thickness_cm: [0.5, 1, 1.5]
  1 MeV photons on lead slabs 1, 2 and 4 cm thick, one at a time. Transmission.: {thickness_cm: [1, 2, 4]}
  Photon lines at 1.17 and 1.33 MeV on 1 to 2 cm of lead in 1 cm steps. Transmitted spectrum from 0 to 1.5 MeV in 50 keV steps.:
    thickness_cm: [1, 2]
  100 MeV protons on 20 cm of water, scan the density from 0.9 to 1.1 g/cm3 in 3 points. Depth dose in 1 mm steps.:
    density_g_cm3: [0.9, 1, 1.1]
  Cf-252 at the centre of a polyethylene sphere of diameter 10 to 30 cm in steps of 10 cm. Leakage spectrum.:
    diameter_cm: [10, 20, 30]
  100 MeV protons in a water cube of 10 to 20 cm in steps of 10 cm. Depth dose.: {size_cm: [10, 20]}
  Cs-137 at 5 to 15 cm from a 3 x 3 inch NaI detector in steps of 5 cm. Pulse height.: {distance_cm: [5, 10, 15]}
  6 MeV photons, a 2 cm bone slab at 2 to 6 cm depth in steps of 2 cm in a 30 cm water cube. Dose in the bone.:
    distance_cm: [2, 4, 6]
  Compare 5 cm of lead, iron and concrete for 1 MeV photons. Transmission.: {material: [lead, iron, concrete]}
  1 MeV photons on a 5 cm slab. Scan the material over lead and NaI. Dose in the slab.: {material: [lead, sodium iodide]}
  Compare protons, alphas and deuterons at 100 MeV on 10 cm of water. Depth dose.: {particle: [proton, alpha, deuteron]}
  Compare C-12 and O-16 ions at 200 MeV/u in a 30 cm water cube. Bragg curve.: {particle: [C-12, O-16]}
  Compare Cs-137 and Co-60 at 10 cm from a 3 x 3 inch NaI detector. Pulse height.: {source: [Cs-137, Co-60]}
  Scan 1 to 2 MeV photons in 1 MeV steps on 1 to 2 cm of lead in 0.5 cm steps. Transmission. 2000 photons per point.:
    {energy_mev: [1, 2], thickness_cm: [1, 1.5, 2]}
  1 MeV photons on a slab. Scan the thickness from 1 to 2 cm in 1 cm steps and the material over lead and iron. Transmission.:
    {thickness_cm: [1, 2], material: [lead, iron]}
  Photons from 0.1 to 10 MeV, 3 log points, on lead from 1 to 2 cm thick, 2 points. Transmission.:
    {energy_mev: [0.1, 1, 10], thickness_cm: [1, 2]}
  Scan 14 MeV neutrons through 2 to 4 cm of lead in 2 cm steps followed by 5 to 10 cm of water in 5 cm steps. Dose in each layer.:
    {bodies_0_thickness_cm: [2, 4], bodies_1_thickness_cm: [5, 10]}

  Scan p p > mu+ mu- from 1 to 5 TeV || 2 TeV: {sqrt_s_gev: [1000, 3000, 5000]}
  Scan p p > mu+ mu- from 1 to 5 TeV || from 2 to 3 TeV in 1 TeV steps: {sqrt_s_gev: [2000, 3000]}
  Scan p p > mu+ mu- from 1 to 5 TeV || 3 points || add 13 TeV || extend to 7 TeV: {sqrt_s_gev: [1000, 3000, 5000, 13000, 7000]}
  Scan p p > mu+ mu- from 1 to 3 TeV in 2 steps || 3 points: {sqrt_s_gev: [1000, 2000, 3000]}
  Scan p p > mu+ mu- from 1 to 5 TeV in 1.5 TeV steps || in steps of 4 TeV: {sqrt_s_gev: [1000, 5000]}
  Scan p p > mu+ mu- from 1 to 5 TeV in 1.5 TeV steps || replace "1 to 5 TeV" with "1 to 4 TeV": {sqrt_s_gev: [1000, 2500, 4000]}
  Scan p p > mu+ mu- from 1 to 3 TeV in 1 GeV steps || in steps of 1 TeV: {sqrt_s_gev: [1000, 2000, 3000]}
  Scan p p > mu+ mu- from 1 to 2 in steps of 1 || TeV: {sqrt_s_gev: [1000, 2000]}
  p p > t t~ from 1 to 100 TeV on a log scale || 3 points: {sqrt_s_gev: [1000, 10000, 100000]}
  Top pairs at 13 and 14 TeV || yes || and 27 TeV: {sqrt_s_gev: [13000, 14000, 27000]}
  Top pairs at 7, 8 and 13 TeV || add 13 and 14 TeV, with 500 events each: {sqrt_s_gev: [7000, 8000, 13000, 14000]}
  p p > t t~ at 13 TeV || scan the top mass from 170 to 172 GeV in 2 GeV steps: {MT: [170, 172]}
  100 and 150 MeV protons on 30 cm water, depth dose || separate runs || 200 MeV too: {energy_mev: [100, 150, 200]}
  Compare 5 cm of lead and iron for 1 MeV photons. Transmission. || add tungsten: {material: [lead, iron, tungsten]}
  Compare protons and alphas at 100 MeV on 10 cm of water. Depth dose. || add neutron fluence: {particle: [proton, alpha]}
  1 MeV photons on 1 to 2 cm of lead in 1 cm steps. Transmission. || add 4 to 8 cm in 4 cm steps: {thickness_cm: [1, 2, 4, 8]}
  1 MeV photons on 5 cm of lead. Transmission. || make the lead 1 to 2 cm thick in steps of 1 cm: {thickness_cm: [1, 2]}
  Scan e+ e- > mu+ mu- at 91, 250, 500 GeV and 1 TeV: {sqrt_s_gev: [91, 250, 500, 1000]}
  Scan e+ e- > mu+ mu- at 250, 500 GeV, 1, 2 and 5 TeV: {sqrt_s_gev: [250, 500, 1000, 2000, 5000]}
  Scan the lead thickness over 1, 2 and 4 mm and 1 cm for 500 keV photons. Transmission.: {thickness_cm: [0.1, 0.2, 0.4, 1]}
  Scan p p > mu+ mu- from 5 to 2 TeV, 2 points: {sqrt_s_gev: [5000, 2000]}
  Scan p p > mu+ mu- from 1 to 100 TeV in 3 equally spaced points on a log scale: {sqrt_s_gev: [1000, 10000, 100000]}
  Scan p p > mu+ mu- at 13 TeV with mll above 100 and 200 GeV: {mass_min_gev: [100, 200]}
  Scan p p > mu+ mu- from 1 to 10 TeV in steps of 4 TeV || 9 TeV: {sqrt_s_gev: [1000, 5000, 9000]}
  Scan p p > mu+ mu- from 1 to 10 TeV in steps of 4 TeV || end at 9000 GeV: {sqrt_s_gev: [1000, 5000, 9000]}
  Scan p p > mu+ mu- from 1 to 10 TeV in steps of 4 TeV || steps of 9 TeV: {sqrt_s_gev: [1000, 10000]}
  Scan p p > mu+ mu- from 1 to 10 TeV in steps of 4 TeV || 4.5 TeV: {sqrt_s_gev: [1000, 5500, 10000]}
  p p > mu+ mu- at 13 TeV, scan the Z mass over 80 and 100 GeV || add 120 GeV: {MZ: [80, 100, 120]}
  p p > mu+ mu- at 13 TeV, scan the Z mass over 80 and 100 GeV || add 8 TeV to the scan: {MZ: [80, 100, 8000]}
  Scan top pairs at 1, 2, 4, ..., 16 TeV: {sqrt_s_gev: [1000, 2000, 4000, 8000, 16000]}
  Scan top pairs at 1, 2, ..., 4 TeV: {sqrt_s_gev: [1000, 2000, 3000, 4000]}
  Transmission through 1 cm of water of neutrons at 1 keV, 10 keV, ..., 1 MeV: {energy_mev: [0.001, 0.01, 0.1, 1]}
  Scan top pairs from 2 to 14 TeV in 3 points, with a log-scale histogram of the top pT.: {sqrt_s_gev: [2000, 8000, 14000]}
  Scan top pairs from 2 to 14 TeV in 3 points. On a log scale, plot the top pT.: {sqrt_s_gev: [2000, 8000, 14000]}
  Scan top pairs from 1 to 100 TeV with 3 points on a log scale and plot the top pT: {sqrt_s_gev: [1000, 10000, 100000]}
  Scan top pairs from 1 to 100 TeV with 3 points. Use logarithmic spacing.: {sqrt_s_gev: [1000, 10000, 100000]}
  Compare 1 cm of lead and iron for photon lines at 1 and 2 MeV with equal weights. Transmission.: {material: [lead, iron]}
  Scan top pairs from 1 to 100 TeV in 2 log steps || 3 points: {sqrt_s_gev: [1000, 10000, 100000]}
  Scan top pairs from 1 to 100 TeV in factors of 3 || 3 points: {sqrt_s_gev: [1000, 10000, 100000]}
  Scan top pairs from 1 to 9 TeV in factors of 2 || 3 evenly spaced points: {sqrt_s_gev: [1000, 5000, 9000]}

single:
  - 14 MeV neutrons on 20 cm of iron. Neutron spectrum from 1 to 14 MeV in 1 MeV steps.
  - 100 MeV protons, 30 cm water cube, depth dose in water from 0 to 10 cm in 1 mm steps
  - Cs-137 5 cm from a 3 x 3 inch NaI detector. Pulse height from 0 to 1 MeV in 2 keV steps.
  - Photon lines at 1, 2 and 3 MeV on 5 cm of lead. Transmitted spectrum.
  - 150 MeV protons in a 30 cm water cube. Dose at 2, 4 and 6 cm depth.
  - H*(10) at 1 to 3 m from a 1 GBq Co-60 source in steps of 1 m
  - p p > z with beam energies of 7 and 4 TeV
  - p p > e+ e- at 13 TeV with mll between 60 and 120 GeV, save as scan
  - Scan p p > mu+ mu- from 1 to 5 TeV in 1 TeV steps || just 13 TeV

# Words of a question.
asked:
  Scan p p > mu+ mu- from 1 to 5 TeV: In which steps
  Scan p p > mu+ mu- from 1 to 5 TeV in 1.5 TeV steps: does not reach the end
  Scan p p > mu+ mu- from 1 to 5 TeV in 10 TeV steps: does not reach the end
  Scan p p > mu+ mu- from 1 to 5 TeV in steps of 0 TeV: never leaves the start
  Scan p p > mu+ mu- from 5 to 5 TeV in 1 TeV steps: equal ends
  Scan p p > mu+ mu- from 1 to 5 TeV in 4 steps: or the gaps
  Scan p p > mu+ mu- from 1 to 5 TeV, 1 point: at least its two ends
  Scan p p > mu+ mu- from 500 GeV to 5 TeV in steps of 500: In which unit
  Scan p p > mu+ mu- from 0 to 5 TeV, 5 log points: above zero
  Scan p p > mu+ mu- from 1 to 5 TeV logarithmically in steps of 1 TeV: no equal steps
  Scan p p > mu+ mu- from 1 to 5 TeV in 1 TeV steps, 10000 events in total: How many at each
  Scan p p > mu+ mu- from 1 to 5 TeV in 1 TeV steps except 3 TeV: except
  Scan p p > mu+ mu- at 13 TeV: asks for several runs
  Scan p p > t t~ at 7,5 and 13 TeV: one number or two
  Scan p p > t t~ at 7, 8 and 7 TeV: a value twice
  Top pairs at 13 and 14 TeV: a scan, with a run for each
  Top pairs at 7, 8 or 13 TeV: a scan, with a run for each
  p p > j j at 13 TeV with jet pT > 20, 50 and 100 GeV: a scan, with a run for each
  Scan p p > t t~ from 7 to 14 TeV in 7 TeV steps and the top mass from 170 to 176 GeV: '"170 to 176 GeV" be scanned'
  Scan p p > t t~ from 7 to 14 TeV and the top mass from 170 to 176 GeV, 3 points each: '"7 to 14 TeV" be scanned'
  Scan p p > t t~ at 7 and 14 TeV with top masses of 170 and 175 GeV respectively: every combination
  Scan p p > t t~ at 13 TeV, top mass from 170 to 180 GeV, 3 points. Plot the cross section against the energy.: '"energy"'
  p p > mu+ mu- at 13 TeV || add 14 TeV: in the place of 13 TeV
  Scan p p > t t~ at 7 and 14 TeV and the top mass over 170 and 175 GeV || add 180 GeV: Which values does
  Scan p p > t t~ from 1 to 3 TeV, 3 points || extend to 5.5 TeV: do not lead there
  Bragg curves for 50 to 200 MeV protons in a 30 cm water cube in 1 mm steps: In which steps
  Bragg curves in a 30 cm water cube for protons and alphas from 50 to 100 MeV in steps of 50 MeV: '"protons and alphas" a scan'
  100 and 200 MeV protons on 30 cm water, depth dose: or a scan
  1 MeV photons on 1 and 2 cm of lead. Transmission.: a scan, with a run for each
  Scan 1 to 2 MeV photons in 1 MeV steps on 5 cm of lead and iron. Transmission.: '"lead and iron" a scan'
  Scan 1 to 2 MeV photons in 1 MeV steps on 2 cm each of lead and iron. Dose in each layer.: size is the iron
  Scan the depth dose of 100 MeV protons in 30 cm of water from 0 to 10 cm in 1 mm steps: asks for several runs
  5 cm lead followed by 5 cm iron, 1 MeV photons. Compare the dose in lead and iron.: asks for several runs
  Compare the fluence of neutrons and photons behind 5 cm of iron for 14 MeV neutrons: asks for several runs
  Scan 10 to 50 meV neutrons in 10 meV steps on 1 cm of water. Transmission.: cannot be given in meV
  1 MeV photons on 1 to 3 cm of lead in 1 cm steps. Transmission. || add 6 cm of lead: a further point
  Scan e+ e- > mu+ mu- at 250, 500 and 1 TeV: unit is the 500
  Scan p p > mu+ mu- from 500 to 2 TeV, 4 points: unit is the 500
  Scan the lead thickness over 1 mm, 2, 5 and 1 cm for 500 keV photons. Transmission.: unit is the 5
  Photon lines at 122, 344 and 1.4 MeV on 1 cm of lead. Transmission.: unit is the 344
  p p > mu+ mu- at 13 TeV, scan the Z mass over 80 and 100 GeV || also at 8 TeV: a further point beside
  p p > mu+ mu- at 13 TeV, scan mll > 1 and 2 TeV || add 14 TeV: a further point beside
  p p > mu+ mu- at 13 TeV, scan the Z mass over 80 and 100 GeV || add 7 to 8 TeV in steps of 1 TeV: a further point beside
  Scan the lead thickness from 1 to 10 cm in 4 points for 1 MeV photons. Transmission. Plot it on a log scale.: '"log scale"'
  Scan top pairs from 2 to 14 TeV, 4 points, log y axis: '"log y axis"'
  Protons from 100 to 200 MeV in a 30 cm water cube with 60 points along the depth. Bragg curve.: In which steps
  Top pairs at 13 TeV, compare 10, 20 and 50 thousand events: hold for all
  Top pairs at 13 TeV, scan from 10 to 50k events, 2 points: hold for all
  Scan the lead thickness over 1 and 2 cm for a source emitting 1.17 and 1.33 MeV photons. Transmission.: lines of one source
  1, 2 and 3 MeV photons in a single simulation on 5 cm lead. Transmission.: lines of one source
  Scan p p > e+ e- from 7 to 13 TeV in 6 TeV steps, leading and subleading lepton pT > 25 and 20 GeV: cut on pT(leading lepton)
  Top pairs at 7, 8 and 13 TeV || remove 7 and 8 TeV: leaves no scan
  Top pairs at 7, 8 and 13 TeV || remove 9 TeV: '"remove 9 TeV"'
  Scan the lead thickness over 1 and 2 cm, followed by 2 cm of water. 1 MeV photons. Transmission || 3 cm instead of 2 cm: Which body

# Words of the reason.
refused:
  Scan p p > mu+ mu- from 1 to 5 TeV in 1 eV steps: 4,000,000,000,001 points, and the limit is 500
  Scan p p > t t~ from 1 to 5 TeV, 30 points, and the top mass from 170 to 180 GeV, 20 points: 600 points
  Scan p p > mu+ mu- from 1 to 5 TeV in 1 TeV steps, 500000 events each: 2,500,000 events in all
  Scan 50 to 100 MeV protons in steps of 25 MeV on 30 cm of water, depth dose, 4e8 protons each: 1,200,000,000 histories in all
  Scan e+ e- > z h from 210 to 250 GeV in 20 GeV steps: "At 210 GeV: 'e+ e- > z h' needs more than"
