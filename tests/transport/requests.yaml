# Model-labelled requests. A ready one lists its source, each body and each observable, without their defaults.
ready:
  ? "The workshop needs the heat load before they design our beam stop. 30 MeV protons on 5 mm of copper. Plot the energy deposition against depth."
  :
    - proton energy_mev=30
    - slab copper thickness=0.5
    - energy_deposit by=(depth)
  ? "My supervisor wants the neutron yield. 100 MeV protons on 5 cm of lead. Also give the depth dose."
  :
    - proton energy_mev=100
    - slab lead thickness=5
    - production particles=(neutron)
    - dose by=(depth)
  ? "I need a sanity check before the big production. 100 MeV protons into 10 cm of water, depth dose."
  :
    - proton energy_mev=100
    - slab water thickness=10
    - dose by=(depth)
  ? "6 MeV electrons\nfirst layer: 2 mm tungsten\nsecond layer, right behind it: 1 cm copper\nenergy deposit"
  :
    - electron energy_mev=6
    - slab tungsten thickness=0.2
    - slab copper thickness=1 place=(of=tungsten)
    - energy_deposit
  ? "3 MeV photons pass through 2 cm of lead and immediately after through 10 cm of water. Dose in the water, 150000 of histories."
  :
    - photon energy_mev=3
    - slab lead thickness=2
    - slab water thickness=10 place=(of=lead)
    - dose bodies=(water)
    - histories=150000
  ? "Take 20 cm of water and drop its density to 0.3 g/cm3. 75 MeV protons, depth dose."
  :
    - proton energy_mev=75
    - slab water density_g_cm3=0.3 thickness=20
    - dose by=(depth)
  150 MeV proton pencil beam into a 30 cm water cube. Depth-dose curve in 1 mm bins, 20,000 protons.:
    - proton energy_mev=150
    - box water width=30 height=30 length=30
    - dose by=(depth width=0.1)
    - histories=20000
  662 keV photon pencil beam on a 5 cm lead slab. Uncollided fluence versus depth in 2 mm bins, 100,000 photons.:
    - photon energy_mev=0.662
    - slab lead thickness=5
    - uncollided_fluence by=(depth width=0.2)
    - histories=100000
  Cs-137 point source 5 cm from a 3x3 inch NaI detector. Pulse-height spectrum in 2 keV bins, 100,000 photons.:
    - photon named=Cs-137 isotropic
    - cylinder sodium iodide length=7.62 radius=3.81 place=(distance=5)
    - pulse_height by=(energy width=0.002)
    - histories=100000
  Ambient dose rate at 1 m from a 1 GBq Cs-137 point source in air, 100,000 photons.:
    - photon named=Cs-137 isotropic activity_bq=1e+09
    - ambient_dose distance=100
    - surroundings=(air) histories=100000
  U-235 fission neutron point source at the centre of a water sphere of radius 60 cm. Neutron fluence between 1 eV and 2 eV versus radius in 1 cm bins, 20,000 neutrons.:
    - neutron named=U-235 fission isotropic
    - sphere water radius=60 place=(around)
    - fluence particles=(neutron) by=(radius width=1) energy_range_mev=(1e-06, 2e-06)
    - histories=20000
  290 MeV/u carbon ions on 20 cm of water, Bragg curve and LET spectrum at 10 cm depth:
    - C-12 energy_mev=290 per_nucleon=True
    - slab water thickness=20
    - dose by=(depth)
    - let_spectrum depth=10 by=(let)
  14 MeV neutrons through 5 cm lead followed by 10 cm polyethylene; neutron and photon spectrum behind the shield, 50 log bins from 1 eV to 20 MeV, per lethargy:
    - neutron energy_mev=14
    - slab lead thickness=5
    - slab polyethylene thickness=10 place=(of=lead)
    - surface_current particles=(neutron, photon) bodies=(polyethylene) face=exit by=(energy low=1e-06 high=20 bins=50 scale=log) per=lethargy
  1 MeV electrons, Gaussian beam with sigma 2 mm, on a 30x30x5 cm3 PMMA block. Energy deposition map in r-z.:
    - electron energy_mev=1 gaussian fwhm=0.470964
    - box PMMA width=30 height=30 length=5
    - energy_deposit by=(radius, depth)
  Co-60 source, 5 mCi, 20 cm from a HPGe cylinder of radius 3 cm and length 6 cm in a 1 mm Al casing; pulse height with 0.2% FWHM at 1332 keV:
    - photon named=Co-60 isotropic activity_bq=1.85e+08
    - cylinder germanium length=6 radius=3 place=(distance=20)
    - casing aluminium thickness=0.1 place=(around of=germanium)
    - pulse_height bodies=(germanium) by=(energy) resolution=(fwhm_percent=0.2 at_mev=1.332)
  "Particle: proton\nEnergy: 100 MeV\nMaterial: water\nShape: cube\nSide: 20 cm\nScore: depth dose\nHistories: 1e4":
    - proton energy_mev=100
    - box water width=20 height=20 length=20
    - dose by=(depth)
    - histories=10000
  Photon lines at 1.17 and 1.33 MeV, 10 x 10 cm field, on 10 cm of concrete (density 2.3 g/cm3). Transmitted current spectrum per cm² per MeV.:
    - photon lines=(energy_mev=1.17, energy_mev=1.33) rectangle width=10 height=10
    - slab concrete density_g_cm3=2.3 thickness=10
    - surface_current face=exit direction=forward by=(energy) per=MeV density=True
  A 2 cm bone slab at 5 cm depth in a 30 cm water phantom, 6 MeV photons, dose in the bone:
    - photon energy_mev=6
    - slab water thickness=30
    - slab cortical bone thickness=2 place=(inside of=water phantom distance=5)
    - dose bodies=(cortical bone)
  Cf-252 inside a polyethylene sphere with 30 cm diameter, surrounded by 2 cm of lead. Leakage spectrum.:
    - neutron named=Cf-252 isotropic
    - sphere polyethylene radius=15 place=(around)
    - casing lead thickness=2 place=(around of=polyethylene)
    - surface_current face=outer by=(energy)
  200 MeV protons, 1 nA, on a tungsten cylinder 5 cm in diameter and 10 cm long. Neutron production per second.:
    - proton energy_mev=200 current_a=1e-09
    - cylinder tungsten length=10 radius=2.5
    - production particles=(neutron)
  100 MeV protons on 5 cm of 70% lead and 30% polyethylene by mass, density 3 g/cc, energy deposit:
    - proton energy_mev=100
    - slab mixture density_g_cm3=3 mass_fractions=(lead=0.7 polyethylene=0.3) thickness=5
    - energy_deposit
  H*(10) behind 5 cm of lead at 1 m from a 10 GBq Co-60 source in µSv/h:
    - photon named=Co-60 isotropic activity_bq=1e+10
    - slab lead thickness=5
    - ambient_dose distance=100
  number of Compton scatterings of 500 keV photons in a 5 cm Al cube:
    - photon energy_mev=0.5
    - box aluminium width=5 height=5 length=5
    - interactions interaction=compton
  spectrum of neutrons that leave a 10 cm iron slab hit by 14 MeV neutrons:
    - neutron energy_mev=14
    - slab iron thickness=10
    - surface_current particles=(neutron) face=exit direction=forward by=(energy)
  spectrum of 1 MeV photons passing through 5 cm of lead:
    - photon energy_mev=1
    - slab lead thickness=5
    - surface_current face=exit direction=forward by=(energy)
  1 MeV photons hit the front face of a 10 cm water cube, energy deposit:
    - photon energy_mev=1
    - box water width=10 height=10 length=10
    - energy_deposit
  1 MeV photons on 5 cm lead behind 2 cm iron, dose in each layer:
    - photon energy_mev=1
    - slab iron thickness=2
    - slab lead thickness=5 place=(of=iron)
    - dose
  dose in 1 cm of silicon shielded by 2 mm of aluminium, 5 MeV electrons:
    - electron energy_mev=5
    - slab aluminium thickness=0.2
    - slab silicon thickness=1 place=(of=aluminium)
    - dose bodies=(silicon)
  NaI crystal 3x3 inch 20 cm from a Cs-137 source with a 1 cm lead absorber between them; pulse height:
    - photon named=Cs-137 isotropic
    - slab lead thickness=1
    - cylinder sodium iodide length=7.62 radius=3.81 place=(distance=20)
    - pulse_height bodies=(sodium iodide detector) by=(energy)
  Cs-137 source 20 cm from a 3x3 inch NaI with 1 mm of aluminium in front; pulse height:
    - photon named=Cs-137 isotropic
    - slab aluminium thickness=0.1 place=(distance=19.9)
    - cylinder sodium iodide length=7.62 radius=3.81 place=(distance=20)
    - pulse_height bodies=(sodium iodide) by=(energy)
  Cs-137 spectrum in a 2 inch x 2 inch NaI at 10 cm:
    - photon named=Cs-137 isotropic
    - cylinder sodium iodide length=5.08 radius=2.54 place=(distance=10)
    - pulse_height by=(energy)
  neutron fluence at 1 m and 2 m from a Cf-252 source in air:
    - neutron named=Cf-252 isotropic
    - fluence particles=(neutron) distance=100
    - fluence particles=(neutron) distance=200
    - surroundings=(air)
  neutron fluence at 50, 100 and 200 cm from a Cf-252 source in air:
    - neutron named=Cf-252 isotropic
    - fluence particles=(neutron) distance=50
    - fluence particles=(neutron) distance=100
    - fluence particles=(neutron) distance=200
    - surroundings=(air)
  5 cm lead, 10 cm water, 5 cm lead; 1 MeV photons; dose in the last lead layer:
    - photon energy_mev=1
    - slab lead thickness=5
    - slab water thickness=10 place=(of=lead)
    - slab lead thickness=5 place=(of=water)
    - dose bodies=(lead 2)
  1 MeV photons, 5 cm lead, fluence spectrum per keV:
    - photon energy_mev=1
    - slab lead thickness=5
    - fluence by=(energy) per=MeV
  1 MeV photons on 5 cm lead, photon and electron fluence and dose vs depth:
    - photon energy_mev=1
    - slab lead thickness=5
    - fluence particles=(photon, electron) by=(depth)
    - dose by=(depth)
  1 MeV neutrons on 5 cm of B4C, count of alphas produced:
    - neutron energy_mev=1
    - slab boron carbide thickness=5
    - production particles=(alpha) density=False
  carbon beam of 290 MeV/u on 20 cm water, depth dose:
    - C-12 energy_mev=290 per_nucleon=True
    - slab water thickness=20
    - dose by=(depth)
  '14 MeV neutron source in the centre of concentric spheres: water radius 10 cm, iron radius 20 cm. leakage spectrum':
    - neutron energy_mev=14 isotropic
    - sphere water radius=10 place=(around)
    - sphere iron radius=20 place=(around of=water)
    - surface_current face=outer by=(energy)
  Co-60 source in a 5 cm thick lead container, H*(10) at 1 m:
    - photon named=Co-60 isotropic
    - sphere lead radius=5 place=(around)
    - ambient_dose distance=100
  1 MeV photons on a 10 cm water cube, dose map at 5 cm depth with 2 mm pixels:
    - photon energy_mev=1
    - box water width=10 height=10 length=10
    - dose depth=5 by=(x width=0.2, y width=0.2)
  1 MeV photons on a 10 cm water cube, total dose and depth dose:
    - photon energy_mev=1
    - box water width=10 height=10 length=10
    - dose
    - dose by=(depth)
  1 MeV photons on a 10 cm water cube, dose per photon from 1e6 photons, write a PHITS deck and run it with Geant4:
    - photon energy_mev=1
    - box water width=10 height=10 length=10
    - dose
    - histories=1000000
  Dose from 1 MeV photons to a 10 cm water cube 1 m away:
    - photon energy_mev=1
    - box water width=10 height=10 length=10 place=(distance=100)
    - dose
  1 MeV neutrons on 2 cm lead, 10 cm water, 2 cm iron. Dose in the water and in the iron.:
    - neutron energy_mev=1
    - slab lead thickness=2
    - slab water thickness=10 place=(of=lead)
    - slab iron thickness=2 place=(of=water)
    - dose bodies=(water, iron)
  1 MeV neutrons on 10 cm iron then 20 cm water. Fluence behind the iron and behind the water.:
    - neutron energy_mev=1
    - slab iron thickness=10
    - slab water thickness=20 place=(of=iron)
    - fluence bodies=(iron) face=exit
    - fluence bodies=(water) face=exit
  1 MeV neutrons on 10 cm iron and 20 cm water. Transmission through each layer.:
    - neutron energy_mev=1
    - slab iron thickness=10
    - slab water thickness=20 place=(of=iron)
    - surface_current bodies=(iron) face=exit direction=forward density=False
    - surface_current bodies=(water) face=exit direction=forward density=False
  1 MeV neutrons on 2 cm lead, 10 cm water, 2 cm iron. Dose in the first and last layers.:
    - neutron energy_mev=1
    - slab lead thickness=2
    - slab water thickness=10 place=(of=lead)
    - slab iron thickness=2 place=(of=water)
    - dose bodies=(lead, iron)
  1 MeV photons on 5 cm lead. Incident and transmitted spectra.:
    - photon energy_mev=1
    - slab lead thickness=5
    - surface_current face=entrance direction=forward by=(energy)
    - surface_current face=exit direction=forward by=(energy)
  1 MeV photons on 5 cm lead. Spectrum of backscattered photons.:
    - photon energy_mev=1
    - slab lead thickness=5
    - surface_current particles=(photon) face=entrance direction=backward by=(energy)
  662 keV photons on 2 cm of lead. Total and uncollided fluence vs depth.:
    - photon energy_mev=0.662
    - slab lead thickness=2
    - fluence by=(depth)
    - uncollided_fluence by=(depth)
  14 MeV neutrons on 50 cm concrete. Thermal and total neutron flux vs depth.:
    - neutron energy_mev=14
    - slab concrete thickness=50
    - fluence particles=(neutron) by=(depth) energy_range_mev=(0, 5e-07)
    - fluence particles=(neutron) by=(depth)
  14 MeV neutrons on 50 cm concrete. Neutron spectrum from thermal to 14 MeV.:
    - neutron energy_mev=14
    - slab concrete thickness=50
    - fluence particles=(neutron) by=(energy low=1e-09 high=14)
  14 MeV neutrons on 50 cm concrete. Behind the wall, score neutron/gamma H*(10) and the photon fluence.:
    - neutron energy_mev=14
    - slab concrete thickness=50
    - ambient_dose particles=(neutron, photon) face=exit
    - fluence particles=(photon) face=exit
  200 MeV protons into a 40 cm water cube with a 2 cm PMMA range shifter. Depth dose and lateral profile at 10 cm depth.:
    - proton energy_mev=200
    - slab PMMA thickness=2
    - box water width=40 height=40 length=40 place=(of=PMMA degrader)
    - dose by=(depth)
    - dose depth=10 by=(x)
  A 30 cm water slab is irradiated by 150 MeV protons that first pass through a 2 cm aluminium plate. Depth dose.:
    - proton energy_mev=150
    - slab aluminium thickness=2
    - slab water thickness=30 place=(of=aluminium)
    - dose by=(depth)
  6 MeV photon beam on a 30 cm water phantom. The field size is 10 x 10 cm. Depth dose, scoring radius 1 cm.:
    - photon energy_mev=6 rectangle width=10 height=10
    - slab water thickness=30
    - dose within=1 by=(depth)
  Cs-137 gamma spectrum in a 3x3 inch NaI detector 10 cm away, with a 0.5 mm aluminium window.:
    - photon named=Cs-137 isotropic
    - slab aluminium thickness=0.05 place=(distance=9.95)
    - cylinder sodium iodide length=7.62 radius=3.81 place=(distance=10)
    - pulse_height bodies=(sodium iodide detector) by=(energy)
  1 GBq Cs-137 in a 20 cm radius lead sphere. Ambient dose rate 10 cm from the outer surface.:
    - photon named=Cs-137 isotropic activity_bq=1e+09
    - sphere lead radius=20 place=(around)
    - ambient_dose face=exit distance=10
  Cf-252 in a 15 cm radius heavy water sphere. Spectrum of the neutrons leaving the sphere.:
    - neutron named=Cf-252 isotropic
    - sphere heavy water radius=15 place=(around)
    - surface_current particles=(neutron) face=outer by=(energy)
  1 MeV photons on a 30 cm water cube with a 2 cm bone slab centred at 10 cm depth. Depth dose.:
    - photon energy_mev=1
    - box water width=30 height=30 length=30
    - slab cortical bone thickness=2 place=(inside of=water distance=10 to=centre)
    - dose by=(depth)
  Co-60 inside a lead sphere of radius 5 cm. Number of photons leaving the sphere.:
    - photon named=Co-60 isotropic
    - sphere lead radius=5 place=(around)
    - surface_current particles=(photon) face=outer density=False
  100 MeV protons on a 1 cm carbon target. Neutrons produced per proton.:
    - proton energy_mev=100
    - slab carbon thickness=1
    - production particles=(neutron)
  1 GeV protons on a lead cylinder of radius 5 cm and length 30 cm. Number of neutrons leaving the cylinder.:
    - proton energy_mev=1000
    - cylinder lead length=30 radius=5
    - surface_current particles=(neutron) face=outer density=False
  A 2 cm polyethylene range shifter, then 10 cm further downstream a 20 cm water cube. 130 MeV protons. Dose.:
    - proton energy_mev=130
    - slab polyethylene thickness=2
    - box water width=20 height=20 length=20 place=(of=polyethylene degrader distance=10)
    - dose
  1 MeV photons on 5 cm of lead, and behind it 10 cm of water. Dose.:
    - photon energy_mev=1
    - slab lead thickness=5
    - slab water thickness=10 place=(of=lead)
    - dose
  1 MeV photons on 5 cm of lead, and in front of it a 1 cm iron plate. Dose.:
    - photon energy_mev=1
    - slab iron thickness=1
    - slab lead thickness=5 place=(of=iron)
    - dose
  1 MeV photons on 5 cm of lead. Behind that is 10 cm of water. Dose.:
    - photon energy_mev=1
    - slab lead thickness=5
    - slab water thickness=10 place=(of=lead)
    - dose
  1 MeV photons on a 10 cm water cube and inside it a 1 cm bone cube. Dose.:
    - photon energy_mev=1
    - box water width=10 height=10 length=10
    - box cortical bone width=1 height=1 length=1 place=(inside of=water)
    - dose
  1 MeV photons on 5 cm of lead, and behind it the photon spectrum.:
    - photon energy_mev=1
    - slab lead thickness=5
    - surface_current particles=(photon) face=exit by=(energy)
  Cs-137 and 10 cm from it a 2x2 inch NaI. Pulse height.:
    - photon named=Cs-137 isotropic
    - cylinder sodium iodide length=5.08 radius=2.54 place=(distance=10)
    - pulse_height by=(energy)
  Cs-137, around it 5 cm of lead. Leakage spectrum.:
    - photon named=Cs-137 isotropic
    - sphere lead radius=5 place=(around)
    - surface_current face=outer by=(energy)
  '1 MeV neutrons on 5 cm of tissue (by mass: H 10.1 %, C 11.1 %, N 2.6 %, O 76.2 %), density 1.0 g/cm3. Dose.':
    - neutron energy_mev=1
    - slab soft tissue density_g_cm3=1 mass_fractions=(hydrogen=0.101 carbon=0.111 nitrogen=0.026 oxygen=0.762) thickness=5
    - dose
  H*(10) just behind a 20 cm concrete wall, with a 1 GBq Co-60 source 2 m away:
    - photon named=Co-60 isotropic activity_bq=1e+09
    - slab concrete thickness=20 place=(distance=200)
    - ambient_dose face=exit
  100 MeV protons on 10 cm water in air. Source 1 m upstream. Depth dose.:
    - proton energy_mev=100
    - slab water thickness=10 place=(distance=100)
    - dose by=(depth)
    - surroundings=(air)
  Attenuation of Co-60 gammas in 10 cm of iron:
    - photon named=Co-60
    - slab iron thickness=10
    - uncollided_fluence by=(depth)
  Cf-252 neutrons at normal incidence on 20 cm polyethylene, transmission:
    - neutron named=Cf-252
    - slab polyethylene thickness=20
    - surface_current face=exit direction=forward density=False
  Cs-137 directly on top of a 3x3 inch NaI. Pulse height.:
    - photon named=Cs-137 isotropic
    - cylinder sodium iodide length=7.62 radius=3.81 place=(distance=0)
    - pulse_height by=(energy)
  Am-241 alpha source on the front face of a 100 µm silicon detector. Pulse height.:
    - alpha named=Am-241 isotropic
    - slab silicon thickness=0.01 place=(distance=0)
    - pulse_height by=(energy)
  Am-241 alphas, 2 cm of air, then a 100 µm silicon detector. Pulse height.:
    - alpha named=Am-241 isotropic
    - slab air thickness=2 place=(distance=0)
    - slab silicon thickness=0.01 place=(of=air)
    - pulse_height bodies=(silicon detector) by=(energy)
  70 MeV protons, 2 nA current, on 5 cm of water. Depth dose.:
    - proton energy_mev=70 current_a=2e-09
    - slab water thickness=5
    - dose by=(depth)
  Co-60 1 m from a 20 cm concrete wall. H*(10) at 30 cm and 1 m behind the wall.:
    - photon named=Co-60 isotropic
    - slab concrete thickness=20 place=(distance=100)
    - ambient_dose face=exit distance=30
    - ambient_dose face=exit distance=100
  290 MeV/u carbon on 20 cm water. Dose from carbon ions vs depth.:
    - C-12 energy_mev=290 per_nucleon=True
    - slab water thickness=20
    - dose particles=(C-12) by=(depth)
  D-T neutrons on 5 cm of stilbene. Neutron spectrum in the detector.:
    - neutron energy_mev=14.1
    - slab stilbene thickness=5
    - fluence particles=(neutron) by=(energy)
  Cs-137 (662 keV) 10 cm from a 3x3 inch NaI. Pulse height.:
    - photon named=Cs-137 isotropic
    - cylinder sodium iodide length=7.62 radius=3.81 place=(distance=10)
    - pulse_height by=(energy)
  200 MeV/u C-12 with 2 MeV/u FWHM spread on 20 cm water, depth dose:
    - C-12 energy_mev=200 energy_fwhm_mev=2 per_nucleon=True
    - slab water thickness=20
    - dose by=(depth)
  Neutrons with a flat spectrum from 1 to 5 MeV on 5 cm of water. Dose.:
    - neutron histogram=(edges_mev=(1, 5) weights=(1))
    - slab water thickness=5
    - dose
  ? I've inherited a dusty old NaI detector, a cylinder 2 inches across and 2 inches long. What is its spectrum with Co-60 10 cm in front?
  : - photon named=Co-60 isotropic
    - cylinder sodium iodide length=5.08 radius=2.54 place=(distance=10)
    - pulse_height by=(energy)
  ? Our intern thinks neutrons stop like protons do. Send 2 MeV neutrons into 25 cm of water and plot the fluence against depth.
  : - neutron energy_mev=2
    - slab water thickness=25
    - fluence by=(depth)
  For a tender we need transmission data. 150 keV photons on 5 mm of lead glass, photon current at the exit face.:
    - photon energy_mev=0.15
    - slab lead glass thickness=0.5
    - surface_current particles=(photon) face=exit
  No need to explain what a Bragg peak is. 75 MeV protons, 6 cm of water, depth dose.:
    - proton energy_mev=75
    - slab water thickness=6
    - dose by=(depth)
  ? Model the crew member as a water sphere of 15 cm radius, and direct 250 MeV protons at it. The yardstick is the absorbed dose.
  : - proton energy_mev=250
    - sphere water radius=15
    - dose
  Let's point a 100 keV photon beam at 2 mm of tin. Depth dose.:
    - photon energy_mev=0.1
    - slab tin thickness=0.2
    - dose by=(depth)
  Protons of 200 MeV go inside a 30 cm PMMA cube. Map the dose in x and y at a depth of 2 cm.:
    - proton energy_mev=200
    - box PMMA width=30 height=30 length=30
    - dose depth=2 by=(x, y)
  Muons (positive) of 500 MeV against a plate from graphite, 4 cm thick. How much energy do they leave in it?:
    - muon+ energy_mev=500
    - slab graphite thickness=4
    - energy_deposit
  70 keV X-rays on 0.35 mm of lead, the total fluence and the uncollided fluence at the exit face:
    - photon energy_mev=0.07
    - slab lead thickness=0.035
    - fluence face=exit
    - uncollided_fluence face=exit
  1.25 MeV photons on 20 cm of iron. Fluence against depth, both total and uncollided.:
    - photon energy_mev=1.25
    - slab iron thickness=20
    - fluence by=(depth)
    - uncollided_fluence by=(depth)
  Find the fraction of 100 keV photons that cross 1 mm of lead without interacting.:
    - photon energy_mev=0.1
    - slab lead thickness=0.1
    - uncollided_fluence face=exit
  30 MeV protons on a 2 mm aluminium wall, then a 0.2 mm silicon die. What dose does the die receive?:
    - proton energy_mev=30
    - slab aluminium thickness=0.2
    - slab silicon thickness=0.02 place=(of=aluminium)
    - dose bodies=(silicon)
  160 MeV protons on a 10 cm copper cube. Get the generated neutron energy spectrum.:
    - proton energy_mev=160
    - box copper width=10 height=10 length=10
    - production particles=(neutron) by=(energy)
  3 MeV electrons on 1 cm of silicon, histogram the energy deposited per event in 100 bins:
    - electron energy_mev=3
    - slab silicon thickness=1
    - pulse_height by=(energy bins=100)
  I-131 in a 1 cm Pb shell (inner r 2 cm), H*(10) 1 m:
    - photon named=I-131 isotropic
    - sphere lead radius=3 inner_radius=2 place=(around)
    - ambient_dose distance=100
  Thermal neutrons (0.025 eV) on 1,5 mm of cadmium, count the captures:
    - neutron energy_mev=2.5e-08
    - slab cadmium thickness=0.15
    - interactions interaction=absorption
  160 MeV protons, 3 cm of water, 2 cm of bone and another 20 cm of water. Dose over $z \in [0, 10]$ cm.:
    - proton energy_mev=160
    - slab water thickness=3
    - slab cortical bone thickness=2 place=(of=water)
    - slab water thickness=20 place=(of=cortical bone)
    - dose by=(depth low=0 high=10)
  2 MEV ELECTRONS, 1.5 MM AL THEN 0.3 MM SI. DOSE IN THE SI.:
    - electron energy_mev=2
    - slab aluminium thickness=0.15
    - slab silicon thickness=0.03 place=(of=aluminium)
    - dose bodies=(silicon)
  ¹²C⁶⁺ at 250 MeV·u⁻¹ / stilbene cyl, dia 2 in, length 2 in / pulse height:
    - C-12 energy_mev=250 per_nucleon=True
    - cylinder stilbene length=5.08 radius=2.54
    - pulse_height by=(energy)
  ? 'particle -> proton

    energy -> 50 MeV

    slab -> PE, 5 cm

    score -> dose vs depth

    bins: 25'
  : - proton energy_mev=50
    - slab polyethylene thickness=5
    - dose by=(depth bins=25)
  80% 1 MeV photons and 20% 2 MeV photons on 10 cm of iron, depth dose in 50 bins, each 2 mm wide:
    - photon lines=(energy_mev=1 weight=80, energy_mev=2 weight=20)
    - slab iron thickness=10
    - dose by=(depth bins=50 width=0.2)
  25 MeV electrons on 5 cm of lead, the photon current on its exit face:
    - electron energy_mev=25
    - slab lead thickness=5
    - surface_current particles=(photon) face=exit
  Lead stops a lot. Fire 80 keV photons at 0.5 mm of it, energy deposit.:
    - photon energy_mev=0.08
    - slab lead thickness=0.05
    - energy_deposit
  F-18 with a 2 cm lead slab 20 cm away. H*(10) at 1 m from the source, on the far side of the lead.:
    - photon named=F-18 isotropic
    - slab lead thickness=2 place=(distance=20)
    - ambient_dose distance=100
  1 MeV photons on 5 cm of 95% water and 5% iron by mass, density 1.1 g/cm3, then 2 cm of lead. Dose.:
    - photon energy_mev=1
    - slab mixture density_g_cm3=1.1 mass_fractions=(water=0.95 iron=0.05) thickness=5
    - slab lead thickness=2 place=(of=mixture)
    - dose
  160 MeV protons in a 30 cm water cube. Dose with depth, millimetre steps.:
    - proton energy_mev=160
    - box water width=30 height=30 length=30
    - dose by=(depth width=0.1)
  20 GBq of Ir-192, a 4 cm lead wall 30 cm from it, and the dose point is 1 m from the source. H*(10) please.:
    - photon named=Ir-192 isotropic activity_bq=2e+10
    - slab lead thickness=4 place=(distance=30)
    - ambient_dose distance=100
  A 1 cm^3 cube of water is exposed to 1.25 MeV photons. Absorbed dose.:
    - photon energy_mev=1.25
    - box water width=1 height=1 length=1
    - dose
  14 MeV D-T neutrons on 10 cm of iron, neutron fluence against depth:
    - neutron energy_mev=14
    - slab iron thickness=10
    - fluence particles=(neutron) by=(depth)
  An F-18 point source inside a tungsten pot with 2 cm walls. H*(10) at 30 cm.:
    - photon named=F-18 isotropic
    - sphere tungsten radius=2 place=(around)
    - ambient_dose distance=30
  Am-241 alphas travelling through 5 cm of air, energy loss versus distance.:
    - alpha named=Am-241
    - slab air thickness=5 place=(distance=0)
    - energy_deposit by=(depth)
  Protons (E = 100 MeV, σ_E = 0.5 MeV, σ_x = σ_y = 3 mm) on 15 cm of water. Depth dose.:
    - proton energy_mev=100 energy_fwhm_mev=1.17741 gaussian fwhm=0.706446
    - slab water thickness=15
    - dose by=(depth)
  200 MeV electrons on 80 cm of graphite. Where is the heat deposited? An r-z map would be perfect.:
    - electron energy_mev=200
    - slab graphite thickness=80
    - energy_deposit by=(radius, depth)
  25 MeV electrons hit 1 mm of tantalum; 10 cm further on there is a 20 cm water cube. Dose in the cube.:
    - electron energy_mev=25
    - slab tantalum thickness=0.1
    - box water width=20 height=20 length=20 place=(of=tantalum distance=10)
    - dose bodies=(water)
  Energy spectrum of the transmitted photon current for 1 MeV photons on 3 cm of iron.:
    - photon energy_mev=1
    - slab iron thickness=3
    - surface_current particles=(photon) face=exit direction=forward by=(energy)
  'TID check: 1.25 MeV photons, 2 mm aluminium in front of 0.5 mm silicon, dose in the silicon':
    - photon energy_mev=1.25
    - slab aluminium thickness=0.2
    - slab silicon thickness=0.05 place=(of=aluminium)
    - dose bodies=(silicon)
  'Fusion blanket study: 14 MeV neutrons on 60 cm of lithium. Tritium production.':
    - neutron energy_mev=14
    - slab lithium thickness=60
    - production particles=(triton)
  Track-length LET spectrum in 1 cm of water for 150 MeV protons:
    - proton energy_mev=150
    - slab water thickness=1
    - let_spectrum by=(let) let_weight=track
  Co-60, HPGe cyl. d=70 mm l=70 mm, face at 25 cm, pulse height:
    - photon named=Co-60 isotropic
    - cylinder germanium length=7 radius=3.5 place=(distance=25)
    - pulse_height by=(energy)
  Mn-54, a 3 cm BGO cube. The centre of the crystal is 20 cm from the source. Pulse height.:
    - photon named=Mn-54 isotropic
    - box BGO width=3 height=3 length=3 place=(distance=20 to=centre)
    - pulse_height by=(energy)
  'Na-24, a 3x3 inch NaI. Distance (source to front face): 30 cm. Pulse height.':
    - photon named=Na-24 isotropic
    - cylinder sodium iodide length=7.62 radius=3.81 place=(distance=30)
    - pulse_height by=(energy)
  Pulse height of 122 keV photons in a 1 cm CZT cube, with 3 keV FWHM at that energy:
    - photon energy_mev=0.122
    - box CZT width=1 height=1 length=1
    - pulse_height by=(energy) resolution=(fwhm_percent=2.45902 at_mev=0.122)
  A lead sphere of radius 5 cm with Cf-252 at the centre is surrounded by a water shell of radius 20 cm. Fluence.:
    - neutron named=Cf-252 isotropic
    - sphere lead radius=5 place=(around)
    - sphere water radius=20 place=(around of=lead)
    - fluence
  150 MeV protons, 10 cm of water. Proton fluence vs x at the exit face, ±3 cm, 60 bins.:
    - proton energy_mev=150
    - slab water thickness=10
    - fluence particles=(proton) face=exit by=(x low=-3 high=3 bins=60)
  Lateral dose profile along y at 5 cm depth for 6 MeV photons in a 20 cm water cube:
    - photon energy_mev=6
    - box water width=20 height=20 length=20
    - dose depth=5 by=(y)
  662 keV beam on 16 mm of lead, uncollided fluence at the exit:
    - photon energy_mev=0.662
    - slab lead thickness=1.6
    - uncollided_fluence face=exit
  Cs-137 at (0, 0, -10) cm and a 3 cm NaI cube centred at the origin. Pulse height.:
    - photon named=Cs-137 isotropic position=(0, 0, -10)
    - box sodium iodide width=3 height=3 length=3 place=(at centre=(0, 0, 0))
    - pulse_height by=(energy)
  A gold sphere of radius 1 mm in a 10 cm water cube with its centre at 3 cm depth. 100 keV photons. Dose.:
    - photon energy_mev=0.1
    - box water width=10 height=10 length=10
    - sphere gold radius=0.1 place=(inside of=water distance=3 to=centre)
    - dose
  'The spectrum has two groups: 0.1-1 MeV (weight 5), 1-5 MeV (weight 3). Neutrons, 30 cm concrete, H*(10) behind.':
    - neutron histogram=(edges_mev=(0.1, 1, 5) weights=(5, 3))
    - slab concrete thickness=30
    - ambient_dose face=exit
  For my thesis, I need the fluence of protons, neutrons and alphas vs depth when 200 MeV protons hit 30 cm of water.:
    - proton energy_mev=200
    - slab water thickness=30
    - fluence particles=(proton, neutron, alpha) by=(depth)
  Dose in water and lung when 100 MeV protons cross 2 cm of water, 1 cm of bone and 5 cm of lung:
    - proton energy_mev=100
    - slab water thickness=2
    - slab cortical bone thickness=1 place=(of=water)
    - slab lung tissue thickness=5 place=(of=cortical bone)
    - dose bodies=(water, lung tissue)
  20 MeV protons on 1 mm of tin, 2 mm of water and 1 mm of lead. Dose in the first layer and in the third.:
    - proton energy_mev=20
    - slab tin thickness=0.1
    - slab water thickness=0.2 place=(of=tin)
    - slab lead thickness=0.1 place=(of=water)
    - dose bodies=(tin, lead)
  Number of neutrons produced and number escaping, 1 GeV protons on a lead sphere of radius 10 cm:
    - proton energy_mev=1000
    - sphere lead radius=10
    - production particles=(neutron) density=False
    - surface_current particles=(neutron) face=outer density=False
  Water from 0 to 5 cm, bone from 5 to 7 cm, water from 7 to 20 cm. 150 MeV protons. Depth dose.:
    - proton energy_mev=150
    - slab water thickness=5
    - slab cortical bone thickness=2 place=(of=water)
    - slab water thickness=13 place=(of=cortical bone)
    - dose by=(depth)
  14 MeV neutrons on 5 cm of polyethylene and 5 cm of iron. The neutron current into the iron.:
    - neutron energy_mev=14
    - slab polyethylene thickness=5
    - slab iron thickness=5 place=(of=polyethylene)
    - surface_current particles=(neutron) bodies=(iron) face=entrance direction=forward
  Am-241 on a CdTe plate 5 mm x 5 mm and 1 mm thick at 2 cm from the source, pulse height:
    - photon named=Am-241 isotropic
    - slab cadmium telluride thickness=0.1 width=0.5 height=0.5 place=(distance=2)
    - pulse_height by=(energy)
  Cf-252 centered in 6 in. radius poly sphere. Neutron fluence vs r, only E > 100 keV, 5 mm bins:
    - neutron named=Cf-252 isotropic
    - sphere polyethylene radius=15.24 place=(around)
    - fluence particles=(neutron) by=(radius width=0.5) energy_range_mev=(0.1, None)
  20 µm of gadolinium oxide (Gd2O3, 7.4 g/cc), thermal n, number of captures:
    - neutron energy_mev=2.53e-08
    - slab Gd2O3 density_g_cm3=7.4 thickness=0.002
    - interactions interaction=absorption
  Let's pretend the fruit is a water sphere 9 cm in diameter. 5 MeV photons. Dose in the fruit.:
    - photon energy_mev=5
    - sphere water radius=4.5
    - dose
  1 MeV e-, 0.5 mm Al, transm. spectrum, 20 keV bins:
    - electron energy_mev=1
    - slab aluminium thickness=0.05
    - surface_current face=exit direction=forward by=(energy width=0.02)
  Our current shield is 5 cm of lead. Dose in it for 1 MeV photons? Any reaction from you is welcome.:
    - photon energy_mev=1
    - slab lead thickness=5
    - dose
  1 MeV photons on 5 cm of lead, dose. What is the current at the exit?:
    - photon energy_mev=1
    - slab lead thickness=5
    - dose
    - surface_current face=exit
  Transmission of 662 keV photons through 2 cm of lead, meaning the uncollided fluence at the exit face.:
    - photon energy_mev=0.662
    - slab lead thickness=2
    - uncollided_fluence face=exit
  What dose would I get? Cs-137, effective dose at 1 m.:
    - photon named=Cs-137 isotropic
    - effective_dose distance=100
  "Source: neutrons\nSpectrum: flat, 1-5 MeV\nElement: Fe\nThickness: 3 cm\nFilter: none\nReadout: dose":
    - neutron histogram=(edges_mev=(1, 5) weights=(1))
    - slab iron thickness=3
    - dose
  We are testing a new shield and need the neutron and photon H*(10) for 14 MeV neutrons behind 30 cm of concrete.:
    - neutron energy_mev=14
    - slab concrete thickness=30
    - ambient_dose particles=(neutron, photon) face=exit
  I'm 2 m from a 10 GBq Ir-192 point source. What's my H*(10) rate?:
    - photon named=Ir-192 isotropic activity_bq=1e+10
    - ambient_dose distance=200
  ? 500 keV electrons on 1 mm of gold, how many come back at me? I'm after the backward electron current at the entrance face.
  : - electron energy_mev=0.5
    - slab gold thickness=0.1
    - surface_current particles=(electron) face=entrance direction=backward density=False
  ? 1 MeV photons on 2 cm of lead. How many get through? Score the backward photon current at the front face.
  : - photon energy_mev=1
    - slab lead thickness=2
    - surface_current face=exit direction=forward density=False
    - surface_current particles=(photon) face=entrance direction=backward
  ? 14 MeV neutrons on 10 cm of water. What does the spectrum look like behind it? Score the neutron fluence spectrum at the exit face.
  : - neutron energy_mev=14
    - slab water thickness=10
    - fluence particles=(neutron) face=exit by=(energy)
  ? 100 MeV protons on 10 cm of water. How is the dose distributed? Give me an r-z dose map.
  : - proton energy_mev=100
    - slab water thickness=10
    - dose by=(radius, depth)
  ? 1 GBq Cs-137 point source. What dose do I get at 1 m? I want the H*(10) rate at 1 m.
  : - photon named=Cs-137 isotropic activity_bq=1e+09
    - ambient_dose distance=100
  ? 140 MeV protons, Gaussian beam profile, 8 mm FWHM, 18 cm of water, depth dose
  : - proton energy_mev=140 gaussian fwhm=0.8
    - slab water thickness=18
    - dose by=(depth)
  ? Ir-192 point source at the centre of a hollow steel sphere, inner radius 10 cm, outer 14 cm. H*(10) at 2 m
  : - photon named=Ir-192 isotropic
    - sphere steel radius=14 inner_radius=10 place=(around)
    - ambient_dose distance=200
  ? Ir-192 point source at the centre of a steel shell, 10 cm inner and 14 cm outer radius. H*(10) at 2 m
  : - photon named=Ir-192 isotropic
    - sphere steel radius=14 inner_radius=10 place=(around)
    - ambient_dose distance=200
  ? Protons from 10 to 30 MeV in steps of 5 MeV on 1 mm of silicon. Show the variation of the deposited energy.
  : - proton energy_mev=10
    - slab silicon thickness=0.1
    - energy_deposit

asked:
  ? 1 GeV protons on 20 cm of lead. How many neutrons come out? Score the neutron yield.
  : a result of its own
  ? 1 GeV protons on 20 cm of lead. How many get through? Score the neutron current at the exit face.
  : a result of its own
  ? The workshop needs the heat load before they design our beam stop. 30 MeV protons on 5 mm of copper. Plot the neutron fluence against depth.
  : scored too
  ? The workshop needs the neutron fluence. 30 MeV protons on 5 mm of copper. Plot the fluence against depth.
  : scored too
  1 MeV photons on 5 cm of lead. Give the fluence before we install the lead.: before
  My samples are frozen solid. 100 MeV protons into 10 cm of water, depth dose.: frozen
  Electrons contaminate the photons in our machine. 6 MeV photons into 10 cm of water, depth dose.: Electrons
  We want to know the half life of the products. 100 MeV protons into 10 cm of water, depth dose.: half life
  1 MeV photons through the door and 5 cm of lead, transmission.: door
  1 MeV photons on my grid detector, 5 mm silicon. Pulse height.: grid
  1 MeV neutrons on 5 cm of lead, count the pair production.: secondary photons
  100 MeV protons into 10 cm of water, dose in a depth to be decided.: to be decided
  75 MeV protons on 20 cm of water, depth dose. Then drop its density to 0.3 g/cm3.: density
  Cs-137, a 2x2 inch NaI within 5 cm of the source. Pulse height.: within
  A 10 MeV beam hits 5 cm of lead. Photon fluence against depth.: Which particles
  6 MeV linac photons on 20 cm water. Depth dose.: linac
  100 MeV protons on 10 cm water. Neutron yield versus proton energy.: energy
  A 14 MeV D-D neutron beam on 10 cm water, neutron fluence vs depth.: Which one holds
  'Lead shielding study: 1 MeV photons on 5 cm of iron, transmission.': Lead shielding
  1 MeV photons on our perforated shield, 5 cm of lead. Transmission.: perforated
  100 MeV protons on 10 cm water. Depth dose. The cap is 1 mm of aluminium.: Where is the
  100 MeV protons curving in 10 cm of water. Depth dose.: curving
  I need the results for protons and also for helium ions. 100 MeV protons on 10 cm of water, depth dose.: Which one holds
  Cs-137 5 cm from a 3x3 inch well-type NaI detector. Pulse height.: well-type
  Water from 1 to 5 cm, bone from 6 to 7 cm. 150 MeV protons. Depth dose.: size is the
  "Please note: find the thickness that halves the dose. 1 MeV photons on 5 cm of lead, depth dose.": halves
  110 MeV protons in a 20 cm water cube, depth dose over the whole cube in 100 bins of 1 mm: bins end at 10 cm
  100 MeV protons in a 20 cm water cube, depth dose from 0 to 30 cm: bins end at 30 cm
  Our shield is 10 cm of lead. Run 1 MeV photons through the 5 cm lead shield, transmission.: two sizes
  Cs-137 point source, parallel beam, 5 cm of lead, transmission: all directions
  Cs-137, lead sphere of radius 2 cm, H*(10) at 1 m: inside the lead
  Unshielded Co-60 behind 5 cm of lead, ambient dose at 1 m: Unshielded
  Photon lines at 1 MeV (70%) and 2 MeV (60%) on 5 cm lead, transmission: add up to 130%
  Protons starting at 100 MeV with a step of 10 MeV on 30 cm of water. Proton fluence.: step
  100 MeV protons on 10 cm of water, depth dose and LET: LET
  1 MeV photons on 5 cm of lead, fluence against depth per source neutron: Which one holds
  2 MeV neutrons on 30 cm of tissue, the neutron dose and the photon dose: neutrons alone
  Cs-137 with 3 mm of aluminium around the electronics, H*(10) at 1 m: around
  Include the cables and screws. Cs-137 5 cm from a 3x3 inch NaI, pulse height.: cables
  We keep the detector in a lead castle. Cs-137 5 cm from a 3x3 inch NaI, pulse height.: size is the lead
  100 MeV protons on 10 cm of water. Depth dose. The vendor put a window on it.: window
  1 MeV photons on 5 cm of aluminium honeycomb, transmission: honeycomb
  Ba-133 356 keV gammas only, narrow beam through 1 cm lead. Transmission.: All the lines
  Co-60 50 cm from 2 cm of lead. Transmission of 1173 keV photons.: range of energy
  Parallel beam of 1 MeV neutrons on a 10 cm radius polyethylene sphere. Fluence vs radius.: size is the beam
  1 MeV photons on 2 cm of PU (1.2 g/cm3), transmission: PU
  1 MeV photons on 2 cm of W90Cu10 (17 g/cm3), transmission: W90Cu10
  1 MeV photons on 2 cm of tungsten heavy alloy, transmission: alloy
  120 keV diagnostic X-ray spectrum on 20 cm water, depth dose: more than one energy
  1 MeV photons on 5 cm lead. First interaction depth distribution: not only the first
  Co-60 1 m from a 20 cm concrete wall. H*(10) at the wall.: Where is
  Watt spectrum neutrons above 1 MeV on 20 cm water, fluence vs depth: above 1 MeV
  200 MeV/u C-12 with 2 MeV FWHM spread on 20 cm water, depth dose: spread per nucleon
  Protons with total energy 2 GeV on 20 cm water, depth dose: kinetic
  200 MeV protons into a 40 cm water cube with 5 cm of lung. Depth dose.: Where is the lung
  1 MeV neutrons on 2 cm lead and 10 cm water. The beam hits the water first. Transmission.: which order
  1 MeV neutrons on 2 cm lead, 10 cm water, 2 cm iron. Dose in all layers but the lead.: left out
  1 MeV neutrons on 2 cm lead, 10 cm water, 2 cm iron. Dose in the metal layers.: Which body
  1 MeV neutrons on 2 cm lead, 10 cm water, 2 cm iron. Fluence in the water behind the iron.: could not tell
  1 MeV photons on 10 cm concrete behind 2 cm lead, density 2.35 g/cm3. Transmission.: density 2.35
  6 MeV photons on 30 cm water. Dose map, 10 x 10 cm.: 10 x 10
  6 MeV photons on 30 cm of solid water. Depth dose.: solid
  150 MeV protons on 30 cm water. LET spectrum at the Bragg peak.: Where is that
  662 keV photons on 2 cm of lead. Number of 662 keV photons transmitted.: range of energy
  1 GBq Cs-137 behind 5 cm of lead. Ambient dose rate.: Where is
  1 GBq Cs-137. Ambient dose at 1 m in a year.: year
  Cf-252 in a 50 cm water tank. Leakage spectrum.: around the source
  150 MeV protons in water, depth dose: What shape and size is the water
  150 MeV protons into a 30 cm water cube: What should be scored
  protons into a 30 cm water cube, depth dose: energy of the source
  150 MeV beam into a 30 cm water cube, neutron spectrum: Which particles
  150 MeV protons into a 30 cm cube, depth dose: made of
  150 MeV/c muons into 30 cm of water, depth dose: momentum
  150 meV protons into 30 cm of water, depth dose: Do you mean "150 MeV"
  6 MV photons on 30 cm water, PDD: voltage
  100 and 150 MeV protons on 30 cm water, depth dose: lines of one source
  290 MeV carbon ions in 20 cm water, depth dose: per nucleon
  Co-60 at 1.25 MeV on 5 cm of lead, dose: no such photon line
  neutrons with a mean energy of 2 MeV on 5 cm of lead, dose: mean
  100 MeV protons with a 1% energy spread on 20 cm water, depth dose: FWHM or a sigma
  1 MeV photons and 2 MeV electrons on 5 cm lead, dose: Which one holds
  1 MeV photon beam along x on 5 cm lead, dose: along x
  1 MeV photon beam at 30 degrees on 5 cm lead, dose: 30 degrees
  1 MeV photons on a lead sphere of 5 cm, dose: radius or the diameter
  1 MeV photons on a lead sphere of radius 10 cm and diameter 30 cm, dose: do not fit
  1 MeV photons on 5 cm of enriched uranium, dose: enriched
  1 MeV photons on 5 cm of 90% argon and 10% methane, dose: by mass
  two 5 cm lead slabs, 1 MeV photons, dose: speaks of 2
  5 cm lead, 10 cm water, 5 cm lead; 1 MeV photons; dose in the lead: Which body
  1 MeV photons, a 10 cm water cube, a bone sphere of radius 1 cm, dose: Where is the
  Cs-137 behind 5 cm of lead, pulse height in the detector: What is the detector made of
  1 MeV photons on 5 cm lead and 5 cm iron. Dose in the lead but not in the iron.: not
  100 MeV protons on 10 cm water, depth dose including secondary neutrons: including
  100 MeV protons on 10 cm water, depth dose in 1 mm bins, with 2 mm bins: Which bins
  10 MeV electrons in 10 cm water, dose at 2 cm: depth, or
  10 MeV electrons in 10 cm water, dose at the surface: which face
  dose rate at 1 m from 1 GBq of Cs-137: Which dose
  ambient dose rate at 1 m from Cs-137: strength
  1 MeV photons, 5 cm lead, fluence in Gy: does not fit
  1 MeV photons, 5 cm lead, absorbed dose in µSv: does not fit
  1 MeV photons, 5 cm lead, energy deposit per lethargy: does not fit

refused:
  Cs-137 5 cm from a 3x3 inch NaI, pulse height with pile-up: electronics
  1 MeV photons on 5 cm lead. Transmitted energy fluence.: other_quantity
  662 keV photons hit the side of a 2x2 inch NaI. Pulse height.: oblique
  100 MeV protons on 10 cm of water in a 1 tesla magnetic field, depth dose: field
  14 MeV neutrons on 5 cm of iron, activation: activation
  1 MeV neutrons on 5 cm of Li-6, dose: isotope
  1 MeV photons on 5 cm of lead with MCNP, dose: other_tool
  1 MeV photons on 5 cm of lead, dose, then run plot.py: code
  -5 MeV electrons into 3 cm of water, depth dose: bad_spec
  1e12 photons of 1 MeV on 5 cm of lead, dose: limit

# A request, an answer, and the request that says both.
answered:
  - - 1 GeV protons on 20 cm of lead. How many neutrons come out? Score the neutron yield.
    - ignore "How many neutrons come out"
    - 1 GeV protons on 20 cm of lead. Score the neutron yield.
  - - 1 GeV protons on 20 cm of lead. How many neutrons come out? Score the neutron yield.
    - replace "How many neutrons come out" with "also How many neutrons come out"
    - 1 GeV protons on 20 cm of lead. How many neutrons come out? Also score the neutron yield.
  - [The workshop needs the heat load. 30 MeV protons on 5 mm of copper. Plot the fluence against depth.,
     also score the heat load, 30 MeV protons on 5 mm of copper. Total heat load. Fluence against depth.]
  - [protons into 20 cm of water. Depth dose, 150 MeV, 150 MeV protons into 20 cm of water. Depth dose]
  - [protons at 150 into 20 cm of water. Depth dose, MeV, 150 MeV protons into 20 cm of water. Depth dose]
  - [150 MeV protons into water. Depth dose, a 30 cm cube, 150 MeV protons into a 30 cm water cube. Depth dose]
  - [150 MeV protons into a 30 cm cube. Depth dose, water, 150 MeV protons into a 30 cm water cube. Depth dose]
  - [1 MeV photons on a 5 cm lead sphere. Dose, diameter 5 cm, 1 MeV photons on a lead sphere of radius 25 mm. Dose]
  - [1 MeV photons on 5 cm of Gd2O3. Dose, 7.4 g/cm3, 1 MeV photons on 5 cm of Gd2O3 (7.4 g/cm3). Dose]
  - [Dose rate 1 m from 1 GBq Cs-137, ambient dose equivalent, H*(10) rate 1 m from 1 GBq Cs-137]
  - [290 MeV C-12 in 20 cm water. Bragg curve, per nucleon, 290 MeV/u C-12 in 20 cm water. Bragg curve]
  - [Circular 1 MeV photon beam on 2 cm Pb. Dose, radius 1 cm, 1 MeV photon beam of radius 1 cm on 2 cm Pb. Dose]
  - [1 MeV photons on 2 cm Pb. Dose in 10 bins, 1 mm bins, 1 MeV photons on 2 cm Pb. Depth dose in 1 mm bins]
  - [1 MeV photons on 2 cm Pb. Dose, make the lead 3 cm thick, 1 MeV photons on 3 cm Pb. Dose]
  - [1 MeV photons on 2 cm Pb. Dose, add 1 cm Al in front of the lead, 1 MeV photons on 1 cm Al then 2 cm Pb. Dose]
  - [1 MeV photons on 2 cm Pb. Fluence in Gy, ignore "Gy", 1 MeV photons on 2 cm Pb. Fluence]
  - - 1 MeV photons, a 10 cm water cube, a bone sphere of radius 1 cm. Dose
    - the bone is inside the water
    - 1 MeV photons on a 10 cm water cube containing a bone sphere of radius 1 cm. Dose
  - - 1 MeV photons on 1 cm of lead, 2 cm of iron and 3 cm of water. Depth dose
    - remove the iron
    - 1 MeV photons on 1 cm of lead and 3 cm of water. Depth dose
