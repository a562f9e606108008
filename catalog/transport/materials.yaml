# Compositions and densities (g/cm3) are NIST's, as Geant4's material database carries them under `nist`.
# The few entries without `nist` give a typical density, and say so to the user.
#   names      lower-case phrases that people say
#   symbol     of an element, with its atomic `weight`; `isotope` stands for one that has no natural mixture
#   formula    atoms in a molecule. The first entry with a formula is what that formula means.
#   fractions  by mass, where there is no formula
#   thermal    PHITS's table for the scattering of slow neutrons by bound atoms
entries:
  vacuum: {names: [vacuum, void, empty space, free space]}

  # Elements
  hydrogen: {names: [hydrogen, hydrogen gas, gaseous hydrogen], symbol: H, weight: 1.00794, density: 8.3748e-05, nist: G4_H}
  helium: {names: [helium, helium gas, gaseous helium], symbol: He, weight: 4.00264, density: 0.000166322, nist: G4_He}
  lithium: {names: [lithium], symbol: Li, weight: 6.94003, density: 0.534, nist: G4_Li}
  beryllium: {names: [beryllium], symbol: Be, weight: 9.01218, density: 1.848, nist: G4_Be}
  boron: {names: [boron], symbol: B, weight: 10.811, density: 2.37, nist: G4_B}
  carbon: {names: [carbon, amorphous carbon], symbol: C, weight: 12.0107, density: 2, nist: G4_C}
  nitrogen: {names: [nitrogen, nitrogen gas, gaseous nitrogen], symbol: N, weight: 14.0068, density: 0.0011652, nist: G4_N}
  oxygen: {names: [oxygen, oxygen gas, gaseous oxygen], symbol: O, weight: 15.9994, density: 0.00133151, nist: G4_O}
  fluorine: {names: [fluorine], symbol: F, weight: 18.9984, density: 0.00158029, nist: G4_F}
  neon: {names: [neon, neon gas, gaseous neon], symbol: Ne, weight: 20.18, density: 0.000838505, nist: G4_Ne}
  sodium: {names: [sodium], symbol: Na, weight: 22.9898, density: 0.971, nist: G4_Na}
  magnesium: {names: [magnesium], symbol: Mg, weight: 24.305, density: 1.74, nist: G4_Mg}
  aluminium: {names: [aluminium, aluminum], symbol: Al, weight: 26.9815, density: 2.699, nist: G4_Al}
  silicon: {names: [silicon], symbol: Si, weight: 28.0854, density: 2.33, nist: G4_Si}
  phosphorus: {names: [phosphorus], symbol: P, weight: 30.9738, density: 2.2, nist: G4_P}
  sulfur: {names: [sulfur, sulphur], symbol: S, weight: 32.0661, density: 2, nist: G4_S}
  chlorine: {names: [chlorine], symbol: Cl, weight: 35.4526, density: 0.00299473, nist: G4_Cl}
  argon: {names: [argon, argon gas, gaseous argon], symbol: Ar, weight: 39.9477, density: 0.00166201, nist: G4_Ar}
  potassium: {names: [potassium], symbol: K, weight: 39.0983, density: 0.862, nist: G4_K}
  calcium: {names: [calcium], symbol: Ca, weight: 40.078, density: 1.55, nist: G4_Ca}
  scandium: {names: [scandium], symbol: Sc, weight: 44.9559, density: 2.989, nist: G4_Sc}
  titanium: {names: [titanium], symbol: Ti, weight: 47.8667, density: 4.54, nist: G4_Ti}
  vanadium: {names: [vanadium], symbol: V, weight: 50.9415, density: 6.11, nist: G4_V}
  chromium: {names: [chromium], symbol: Cr, weight: 51.9961, density: 7.18, nist: G4_Cr}
  manganese: {names: [manganese], symbol: Mn, weight: 54.938, density: 7.44, nist: G4_Mn}
  iron: {names: [iron], symbol: Fe, weight: 55.8451, density: 7.874, nist: G4_Fe}
  cobalt: {names: [cobalt], symbol: Co, weight: 58.9332, density: 8.9, nist: G4_Co}
  nickel: {names: [nickel], symbol: Ni, weight: 58.6933, density: 8.902, nist: G4_Ni}
  copper: {names: [copper], symbol: Cu, weight: 63.5456, density: 8.96, nist: G4_Cu}
  zinc: {names: [zinc], symbol: Zn, weight: 65.3955, density: 7.133, nist: G4_Zn}
  gallium: {names: [gallium], symbol: Ga, weight: 69.7231, density: 5.904, nist: G4_Ga}
  germanium: {names: [germanium, hpge, high-purity germanium, high purity germanium], symbol: Ge, weight: 72.6128, density: 5.323, nist: G4_Ge}
  arsenic: {names: [arsenic], symbol: As, weight: 74.9216, density: 5.73, nist: G4_As}
  selenium: {names: [selenium], symbol: Se, weight: 78.9594, density: 4.5, nist: G4_Se}
  bromine: {names: [bromine], symbol: Br, weight: 79.9035, density: 0.0070721, nist: G4_Br}
  krypton: {names: [krypton, krypton gas, gaseous krypton], symbol: Kr, weight: 83.7993, density: 0.00347832, nist: G4_Kr}
  rubidium: {names: [rubidium], symbol: Rb, weight: 85.4677, density: 1.532, nist: G4_Rb}
  strontium: {names: [strontium], symbol: Sr, weight: 87.6166, density: 2.54, nist: G4_Sr}
  yttrium: {names: [yttrium], symbol: Y, weight: 88.9058, density: 4.469, nist: G4_Y}
  zirconium: {names: [zirconium], symbol: Zr, weight: 91.2236, density: 6.506, nist: G4_Zr}
  niobium: {names: [niobium], symbol: Nb, weight: 92.9064, density: 8.57, nist: G4_Nb}
  molybdenum: {names: [molybdenum], symbol: Mo, weight: 95.9313, density: 10.22, nist: G4_Mo}
  technetium: {names: [technetium], symbol: Tc, weight: 99, isotope: 99, density: 11.5, nist: G4_Tc}
  ruthenium: {names: [ruthenium], symbol: Ru, weight: 101.065, density: 12.41, nist: G4_Ru}
  rhodium: {names: [rhodium], symbol: Rh, weight: 102.906, density: 12.41, nist: G4_Rh}
  palladium: {names: [palladium], symbol: Pd, weight: 106.415, density: 12.02, nist: G4_Pd}
  silver: {names: [silver], symbol: Ag, weight: 107.868, density: 10.5, nist: G4_Ag}
  cadmium: {names: [cadmium], symbol: Cd, weight: 112.411, density: 8.65, nist: G4_Cd}
  indium: {names: [indium], symbol: In, weight: 114.818, density: 7.31, nist: G4_In}
  tin: {names: [tin], symbol: Sn, weight: 118.71, density: 7.31, nist: G4_Sn}
  antimony: {names: [antimony], symbol: Sb, weight: 121.76, density: 6.691, nist: G4_Sb}
  tellurium: {names: [tellurium], symbol: Te, weight: 127.603, density: 6.24, nist: G4_Te}
  iodine: {names: [iodine], symbol: I, weight: 126.904, density: 4.93, nist: G4_I}
  xenon: {names: [xenon, xenon gas, gaseous xenon], symbol: Xe, weight: 131.292, density: 0.00548536, nist: G4_Xe}
  caesium: {names: [caesium, cesium], symbol: Cs, weight: 132.905, density: 1.873, nist: G4_Cs}
  barium: {names: [barium], symbol: Ba, weight: 137.327, density: 3.5, nist: G4_Ba}
  lanthanum: {names: [lanthanum], symbol: La, weight: 138.905, density: 6.154, nist: G4_La}
  cerium: {names: [cerium], symbol: Ce, weight: 140.115, density: 6.657, nist: G4_Ce}
  praseodymium: {names: [praseodymium], symbol: Pr, weight: 140.908, density: 6.71, nist: G4_Pr}
  neodymium: {names: [neodymium], symbol: Nd, weight: 144.236, density: 6.9, nist: G4_Nd}
  promethium: {names: [promethium], symbol: Pm, weight: 147, isotope: 147, density: 7.22, nist: G4_Pm}
  samarium: {names: [samarium], symbol: Sm, weight: 150.366, density: 7.46, nist: G4_Sm}
  europium: {names: [europium], symbol: Eu, weight: 151.964, density: 5.243, nist: G4_Eu}
  gadolinium: {names: [gadolinium], symbol: Gd, weight: 157.252, density: 7.9004, nist: G4_Gd}
  terbium: {names: [terbium], symbol: Tb, weight: 158.925, density: 8.229, nist: G4_Tb}
  dysprosium: {names: [dysprosium], symbol: Dy, weight: 162.497, density: 8.55, nist: G4_Dy}
  holmium: {names: [holmium], symbol: Ho, weight: 164.93, density: 8.795, nist: G4_Ho}
  erbium: {names: [erbium], symbol: Er, weight: 167.256, density: 9.066, nist: G4_Er}
  thulium: {names: [thulium], symbol: Tm, weight: 168.934, density: 9.321, nist: G4_Tm}
  ytterbium: {names: [ytterbium], symbol: Yb, weight: 173.038, density: 6.73, nist: G4_Yb}
  lutetium: {names: [lutetium], symbol: Lu, weight: 174.967, density: 9.84, nist: G4_Lu}
  hafnium: {names: [hafnium], symbol: Hf, weight: 178.485, density: 13.31, nist: G4_Hf}
  tantalum: {names: [tantalum], symbol: Ta, weight: 180.948, density: 16.654, nist: G4_Ta}
  tungsten: {names: [tungsten, wolfram], symbol: W, weight: 183.842, density: 19.3, nist: G4_W}
  rhenium: {names: [rhenium], symbol: Re, weight: 186.207, density: 21.02, nist: G4_Re}
  osmium: {names: [osmium], symbol: Os, weight: 190.225, density: 22.57, nist: G4_Os}
  iridium: {names: [iridium], symbol: Ir, weight: 192.216, density: 22.42, nist: G4_Ir}
  platinum: {names: [platinum], symbol: Pt, weight: 195.078, density: 21.45, nist: G4_Pt}
  gold: {names: [gold], symbol: Au, weight: 196.967, density: 19.32, nist: G4_Au}
  mercury: {names: [mercury], symbol: Hg, weight: 200.599, density: 13.546, nist: G4_Hg}
  thallium: {names: [thallium], symbol: Tl, weight: 204.383, density: 11.72, nist: G4_Tl}
  lead: {names: [lead], symbol: Pb, weight: 207.217, density: 11.35, nist: G4_Pb}
  bismuth: {names: [bismuth], symbol: Bi, weight: 208.98, density: 9.747, nist: G4_Bi}
  polonium: {names: [polonium], symbol: Po, weight: 210, isotope: 210, density: 9.32, nist: G4_Po}
  astatine: {names: [astatine], symbol: At, weight: 210, isotope: 210}
  radon: {names: [radon], symbol: Rn, weight: 222, isotope: 222, density: 0.00900662, nist: G4_Rn}
  francium: {names: [francium], symbol: Fr, weight: 223, isotope: 223}
  radium: {names: [radium], symbol: Ra, weight: 226, isotope: 226, density: 5, nist: G4_Ra}
  actinium: {names: [actinium], symbol: Ac, weight: 227, isotope: 227, density: 10.07, nist: G4_Ac}
  thorium: {names: [thorium], symbol: Th, weight: 232.038, density: 11.72, nist: G4_Th}
  protactinium: {names: [protactinium], symbol: Pa, weight: 231, isotope: 231, density: 15.37, nist: G4_Pa}
  uranium: {names: [uranium, natural uranium], symbol: U, weight: 238.029, density: 18.95, nist: G4_U}
  neptunium: {names: [neptunium], symbol: Np, weight: 237, isotope: 237, density: 20.25, nist: G4_Np}
  plutonium: {names: [plutonium], symbol: Pu, weight: 239, isotope: 239, density: 19.84, nist: G4_Pu}
  americium: {names: [americium], symbol: Am, weight: 241, isotope: 241, density: 13.67, nist: G4_Am}
  curium: {names: [curium], symbol: Cm, weight: 244, isotope: 244, density: 13.51, nist: G4_Cm}
  berkelium: {names: [berkelium], symbol: Bk, weight: 247, isotope: 247, density: 14, nist: G4_Bk}
  californium: {names: [californium], symbol: Cf, weight: 252, isotope: 252, density: 10, nist: G4_Cf}

  # Liquids and gases
  water:
    names: [water, liquid water, light water]
    formula: H2O
    density: 1
    nist: G4_WATER
    thermal: lwtr.20t
  heavy water:
    names: [heavy water, deuterium oxide]
    formula: D2O
    density: 1.105
    thermal: hwtr.20t
  ice:
    names: [ice, water ice]
    formula: H2O
    density: 0.917
  water vapour:
    names: [water vapour, water vapor, steam]
    formula: H2O
    density: 0.000756182
    nist: G4_WATER_VAPOR
  air:
    names: [air, dry air]
    fractions: {C: 0.000124, N: 0.755268, O: 0.231781, Ar: 0.012827}
    density: 0.00120479
    nist: G4_AIR
  carbon dioxide:
    names: [carbon dioxide]
    formula: CO2
    density: 0.00184212
    nist: G4_CARBON_DIOXIDE
  methane:
    names: [methane]
    formula: CH4
    density: 0.000667151
    nist: G4_METHANE
  ethane:
    names: [ethane]
    formula: C2H6
    density: 0.00125324
    nist: G4_ETHANE
  propane:
    names: [propane]
    formula: C3H8
    density: 0.00187939
    nist: G4_PROPANE
  butane:
    names: [butane]
    formula: C4H10
    density: 0.00249343
    nist: G4_BUTANE
  ammonia:
    names: [ammonia]
    formula: NH3
    density: 0.000826019
    nist: G4_AMMONIA
  liquid hydrogen:
    names: [liquid hydrogen, lh2]
    formula: H
    density: 0.0708
    nist: G4_lH2
  liquid nitrogen:
    names: [liquid nitrogen, ln2]
    formula: N
    density: 0.807
    nist: G4_lN2
  liquid oxygen:
    names: [liquid oxygen]
    formula: O
    density: 1.141
    nist: G4_lO2
  liquid argon:
    names: [liquid argon, lar]
    formula: Ar
    density: 1.396
    nist: G4_lAr
  liquid krypton:
    names: [liquid krypton]
    formula: Kr
    density: 2.418
    nist: G4_lKr
  liquid xenon:
    names: [liquid xenon, lxe]
    formula: Xe
    density: 2.953
    nist: G4_lXe
  ethanol:
    names: [ethanol, ethyl alcohol]
    formula: C2H6O
    density: 0.7893
    nist: G4_ETHYL_ALCOHOL
  methanol:
    names: [methanol]
    formula: CH4O
    density: 0.7914
    nist: G4_METHANOL
  acetone:
    names: [acetone]
    formula: C3H6O
    density: 0.7899
    nist: G4_ACETONE
  benzene:
    names: [benzene]
    formula: C6H6
    density: 0.87865
    nist: G4_BENZENE
  toluene:
    names: [toluene]
    formula: C7H8
    density: 0.8669
    nist: G4_TOLUENE
  xylene:
    names: [xylene]
    formula: C8H10
    density: 0.87
    nist: G4_XYLENE
  glycerol:
    names: [glycerol, glycerine]
    formula: C3H8O3
    density: 1.2613
    nist: G4_GLYCEROL

  # Shielding and structure
  concrete:
    names: [concrete, ordinary concrete, portland concrete]
    fractions: {H: 0.01, C: 0.001, O: 0.529107, Na: 0.016, Mg: 0.002, Al: 0.033872, Si: 0.337021, K: 0.013, Ca: 0.044, Fe: 0.014}
    density: 2.3
    nist: G4_CONCRETE
  stainless steel:
    names: [stainless steel, stainless]
    fractions: {Fe: 0.7462, Cr: 0.169, Ni: 0.0848}
    density: 8
    nist: G4_STAINLESS-STEEL
  steel:
    names: [steel, carbon steel, mild steel]
    fractions: {C: 0.005, Fe: 0.995}
    density: 7.85
  brass:
    names: [brass]
    fractions: {Cu: 0.57515, Zn: 0.33415, Pb: 0.0907}
    density: 8.52
    nist: G4_BRASS
  bronze:
    names: [bronze]
    fractions: {Cu: 0.8494, Zn: 0.0884, Pb: 0.0622}
    density: 8.82
    nist: G4_BRONZE
  graphite:
    names: [graphite]
    formula: C
    density: 2.21
    nist: G4_GRAPHITE
    thermal: grph.20t
  porous graphite:
    names: [porous graphite, reactor graphite, nuclear graphite]
    formula: C
    density: 1.7
    nist: G4_GRAPHITE_POROUS
    thermal: grph.20t
  diamond:
    names: [diamond]
    formula: C
    density: 3.515
  glass:
    names: [glass, plate glass, window glass]
    fractions: {O: 0.4598, Na: 0.096441, Si: 0.336553, Ca: 0.107205}
    density: 2.4
    nist: G4_GLASS_PLATE
  pyrex:
    names: [pyrex, borosilicate glass, pyrex glass]
    fractions: {B: 0.040064, O: 0.539561, Na: 0.028191, Al: 0.011644, Si: 0.377219, K: 0.003321}
    density: 2.23
    nist: G4_Pyrex_Glass
  lead glass:
    names: [lead glass, leaded glass]
    fractions: {O: 0.156453, Si: 0.080866, Ti: 0.008092, As: 0.002651, Pb: 0.751938}
    density: 6.22
    nist: G4_GLASS_LEAD
  gypsum:
    names: [gypsum, plaster of paris]
    formula: CaSO6H4
    density: 2.32
    nist: G4_GYPSUM
  paraffin:
    names: [paraffin, paraffin wax, wax]
    formula: C25H52
    density: 0.93
    nist: G4_PARAFFIN
    thermal: poly.20t
  boron carbide:
    names: [boron carbide]
    formula: B4C
    density: 2.52
    nist: G4_BORON_CARBIDE
  boron oxide:
    names: [boron oxide]
    formula: B2O3
    density: 1.812
    nist: G4_BORON_OXIDE
  barium sulfate:
    names: [barium sulfate, barium sulphate, barite, baryte]
    formula: BaSO4
    density: 4.5
    nist: G4_BARIUM_SULFATE
  lithium hydride:
    names: [lithium hydride]
    formula: LiH
    density: 0.82
    nist: G4_LITHIUM_HYDRIDE
  lithium oxide:
    names: [lithium oxide]
    formula: Li2O
    density: 2.013
    nist: G4_LITHIUM_OXIDE
  lithium carbonate:
    names: [lithium carbonate]
    formula: Li2CO3
    density: 2.11
    nist: G4_LITHIUM_CARBONATE
  beryllium oxide:
    names: [beryllium oxide, beryllia]
    formula: BeO
    density: 3.01
    nist: G4_BERYLLIUM_OXIDE
  aluminium oxide:
    names: [aluminium oxide, aluminum oxide, alumina, sapphire]
    formula: Al2O3
    density: 3.97
    nist: G4_ALUMINUM_OXIDE
  magnesium oxide:
    names: [magnesium oxide, magnesia]
    formula: MgO
    density: 3.58
    nist: G4_MAGNESIUM_OXIDE
  silicon dioxide:
    names: [silicon dioxide, silica]
    formula: SiO2
    density: 2.32
    nist: G4_SILICON_DIOXIDE
  titanium dioxide:
    names: [titanium dioxide, titania]
    formula: TiO2
    density: 4.26
    nist: G4_TITANIUM_DIOXIDE
  calcium carbonate:
    names: [calcium carbonate]
    formula: CaCO3
    density: 2.8
    nist: G4_CALCIUM_CARBONATE
  ferric oxide:
    names: [ferric oxide]
    formula: Fe2O3
    density: 5.2
    nist: G4_FERRIC_OXIDE
  uranium dioxide:
    names: [uranium dioxide, uranium oxide]
    formula: UO2
    density: 10.96
    nist: G4_URANIUM_OXIDE

  # Plastics
  polyethylene:
    names: [polyethylene, polythene, pe, poly, hdpe, high-density polyethylene, high density polyethylene]
    formula: CH2
    density: 0.94
    nist: G4_POLYETHYLENE
    thermal: poly.20t
  borated polyethylene:
    names: [borated polyethylene, borated poly, borated pe, bpe, borated hdpe, borated polythene]
    fractions: {H: 0.136524, B: 0.05, C: 0.813476}
    density: 1.0
    thermal: poly.20t
    note: Borated polyethylene holds 5% boron by mass.
  polypropylene:
    names: [polypropylene]
    formula: C3H6
    density: 0.9
    nist: G4_POLYPROPYLENE
  polystyrene:
    names: [polystyrene]
    formula: C8H8
    density: 1.06
    nist: G4_POLYSTYRENE
  PMMA:
    names: [pmma, perspex, plexiglas, plexiglass, lucite, acrylic, polymethyl methacrylate]
    formula: C5H8O2
    density: 1.19
    nist: G4_PLEXIGLASS
  polycarbonate:
    names: [polycarbonate, lexan, makrolon]
    formula: C16H14O3
    density: 1.2
    nist: G4_POLYCARBONATE
  PVC:
    names: [pvc, polyvinyl chloride]
    formula: C2H3Cl
    density: 1.3
    nist: G4_POLYVINYL_CHLORIDE
  PTFE:
    names: [ptfe, teflon, polytetrafluoroethylene]
    formula: C2F4
    density: 2.2
    nist: G4_TEFLON
  mylar:
    names: [mylar, polyethylene terephthalate]
    formula: C10H8O4
    density: 1.4
    nist: G4_MYLAR
  kapton:
    names: [kapton, polyimide]
    formula: C22H10N2O5
    density: 1.42
    nist: G4_KAPTON
  nylon:
    names: [nylon]
    formula: C6H11NO
    density: 1.14
    nist: G4_NYLON-6-6
  kevlar:
    names: [kevlar]
    formula: C14H10O2N2
    density: 1.44
    nist: G4_KEVLAR
  delrin:
    names: [delrin, polyoxymethylene, acetal]
    formula: CH2O
    density: 1.425
    nist: G4_POLYOXYMETHYLENE
  bakelite:
    names: [bakelite]
    fractions: {H: 0.057441, C: 0.774591, O: 0.167968}
    density: 1.25
    nist: G4_BAKELITE
  rubber:
    names: [rubber, natural rubber]
    fractions: {H: 0.118371, C: 0.881629}
    density: 0.92
    nist: G4_RUBBER_NATURAL
  neoprene:
    names: [neoprene]
    formula: C4H5Cl
    density: 1.23
    nist: G4_NEOPRENE

  # Detectors. Activators such as thallium are left out.
  sodium iodide:
    names: [sodium iodide, nai, nai(tl)]
    formula: NaI
    density: 3.667
    nist: G4_SODIUM_IODIDE
  caesium iodide:
    names: [caesium iodide, cesium iodide, csi, csi(tl)]
    formula: CsI
    density: 4.51
    nist: G4_CESIUM_IODIDE
  BGO:
    names: [bgo, bismuth germanate]
    formula: Bi4Ge3O12
    density: 7.13
    nist: G4_BGO
  lanthanum bromide:
    names: [lanthanum bromide, labr3, labr3(ce)]
    formula: LaBr3
    density: 5.08
  cerium bromide:
    names: [cerium bromide, cebr3]
    formula: CeBr3
    density: 5.1
  LSO:
    names: [lso, lutetium oxyorthosilicate]
    formula: Lu2SiO5
    density: 7.4
  LYSO:
    names: [lyso]
    formula: Lu1.8Y0.2SiO5
    density: 7.1
  CZT:
    names: [czt, cadmium zinc telluride, cdznte]
    formula: Cd0.9Zn0.1Te
    density: 5.78
  cadmium telluride:
    names: [cadmium telluride, cdte]
    formula: CdTe
    density: 6.2
    nist: G4_CADMIUM_TELLURIDE
  cadmium tungstate:
    names: [cadmium tungstate]
    formula: CdWO4
    density: 7.9
    nist: G4_CADMIUM_TUNGSTATE
  calcium tungstate:
    names: [calcium tungstate]
    formula: CaWO4
    density: 6.062
    nist: G4_CALCIUM_TUNGSTATE
  lead tungstate:
    names: [lead tungstate, pbwo4, pwo]
    formula: PbWO4
    density: 8.28
    nist: G4_PbWO4
  barium fluoride:
    names: [barium fluoride, baf2]
    formula: BaF2
    density: 4.89
    nist: G4_BARIUM_FLUORIDE
  calcium fluoride:
    names: [calcium fluoride, caf2]
    formula: CaF2
    density: 3.18
    nist: G4_CALCIUM_FLUORIDE
  calcium sulfate:
    names: [calcium sulfate, calcium sulphate]
    formula: CaSO4
    density: 2.96
    nist: G4_CALCIUM_SULFATE
  lithium fluoride:
    names: [lithium fluoride, lif]
    formula: LiF
    density: 2.635
    nist: G4_LITHIUM_FLUORIDE
  lithium iodide:
    names: [lithium iodide]
    formula: LiI
    density: 3.494
    nist: G4_LITHIUM_IODIDE
  lithium tetraborate:
    names: [lithium tetraborate]
    formula: Li2B4O7
    density: 2.44
    nist: G4_LITHIUM_TETRABORATE
  gallium arsenide:
    names: [gallium arsenide, gaas]
    formula: GaAs
    density: 5.31
    nist: G4_GALLIUM_ARSENIDE
  silicon carbide:
    names: [silicon carbide]
    formula: SiC
    density: 3.21
  mercuric iodide:
    names: [mercuric iodide]
    formula: HgI2
    density: 6.36
    nist: G4_MERCURIC_IODIDE
  gadolinium oxysulfide:
    names: [gadolinium oxysulfide, gadox]
    formula: Gd2O2S
    density: 7.44
    nist: G4_GADOLINIUM_OXYSULFIDE
  silver bromide:
    names: [silver bromide]
    formula: AgBr
    density: 6.473
    nist: G4_SILVER_BROMIDE
  plastic scintillator:
    names: [plastic scintillator, polyvinyltoluene, pvt]
    formula: C9H10
    density: 1.032
    nist: G4_PLASTIC_SC_VINYLTOLUENE
  anthracene:
    names: [anthracene]
    formula: C14H10
    density: 1.283
    nist: G4_ANTHRACENE
  stilbene:
    names: [stilbene]
    formula: C14H12
    density: 0.9707
    nist: G4_STILBENE
  alanine:
    names: [alanine]
    formula: C3H7NO2
    density: 1.42
    nist: G4_ALANINE
  CR-39:
    names: [cr-39, cr39]
    formula: C12H18O7
    density: 1.32
    nist: G4_CR39
  photographic emulsion:
    names: [photographic emulsion, nuclear emulsion]
    fractions: {H: 0.0141, C: 0.072261, N: 0.01932, O: 0.066101, S: 0.00189, Br: 0.349103, Ag: 0.474105, I: 0.00312}
    density: 3.815
    nist: G4_PHOTO_EMULSION

  # Tissues and their substitutes
  soft tissue:
    names: [soft tissue, tissue, icrp soft tissue, human tissue]
    fractions: {H: 0.105, C: 0.256, N: 0.027, O: 0.602, Na: 0.001, P: 0.002, S: 0.003, Cl: 0.002, K: 0.002}
    density: 1.03
    nist: G4_TISSUE_SOFT_ICRP
    thermal: lwtr.20t
  ICRU tissue:
    names: [icru tissue, icru soft tissue, icru four-component tissue]
    fractions: {H: 0.101, C: 0.111, N: 0.026, O: 0.762}
    density: 1
    nist: G4_TISSUE_SOFT_ICRU-4
    thermal: lwtr.20t
  muscle:
    names: [muscle, skeletal muscle, muscle tissue]
    fractions: {H: 0.102, C: 0.143, N: 0.034, O: 0.71, Na: 0.001, P: 0.002, S: 0.003, Cl: 0.001, K: 0.004}
    density: 1.05
    nist: G4_MUSCLE_SKELETAL_ICRP
    thermal: lwtr.20t
  striated muscle:
    names: [striated muscle, icru muscle]
    fractions: {H: 0.102102, C: 0.123123, N: 0.035035, O: 0.72973, Na: 0.001001, P: 0.002002, S: 0.004004, K: 0.003003}
    density: 1.04
    nist: G4_MUSCLE_STRIATED_ICRU
    thermal: lwtr.20t
  adipose tissue:
    names: [adipose tissue, adipose, fat]
    fractions: {H: 0.114, C: 0.598, N: 0.007, O: 0.278, Na: 0.001, S: 0.001, Cl: 0.001}
    density: 0.95
    nist: G4_ADIPOSE_TISSUE_ICRP
  cortical bone:
    names: [cortical bone, bone]
    fractions: {H: 0.034, C: 0.155, N: 0.042, O: 0.435, Na: 0.001, Mg: 0.002, P: 0.103, S: 0.003, Ca: 0.225}
    density: 1.92
    nist: G4_BONE_CORTICAL_ICRP
  compact bone:
    names: [compact bone, icru bone]
    fractions: {H: 0.064, C: 0.278, N: 0.027, O: 0.41, Mg: 0.002, P: 0.07, S: 0.002, Ca: 0.147}
    density: 1.85
    nist: G4_BONE_COMPACT_ICRU
  lung tissue:
    names: [lung tissue, lung]
    fractions: {H: 0.105, C: 0.083, N: 0.023, O: 0.779, Na: 0.002, P: 0.001, S: 0.002, Cl: 0.003, K: 0.002}
    density: 1.04
    nist: G4_LUNG_ICRP
    thermal: lwtr.20t
    note: Lung tissue has the density of deflated lung. State a density, such as 0.26 g/cm3, for inflated lung.
  brain:
    names: [brain, brain tissue]
    fractions: {H: 0.107, C: 0.145, N: 0.022, O: 0.712, Na: 0.002, P: 0.004, S: 0.002, Cl: 0.003, K: 0.003}
    density: 1.04
    nist: G4_BRAIN_ICRP
    thermal: lwtr.20t
  blood:
    names: [blood]
    fractions: {H: 0.102, C: 0.11, N: 0.033, O: 0.745, Na: 0.001, P: 0.001, S: 0.002, Cl: 0.003, K: 0.002, Fe: 0.001}
    density: 1.06
    nist: G4_BLOOD_ICRP
    thermal: lwtr.20t
  skin:
    names: [skin]
    fractions: {H: 0.1, C: 0.204, N: 0.042, O: 0.645, Na: 0.002, P: 0.001, S: 0.002, Cl: 0.003, K: 0.001}
    density: 1.09
    nist: G4_SKIN_ICRP
    thermal: lwtr.20t
  eye lens:
    names: [eye lens]
    fractions: {H: 0.096, C: 0.195, N: 0.057, O: 0.646, Na: 0.001, P: 0.001, S: 0.003, Cl: 0.001}
    density: 1.07
    nist: G4_EYE_LENS_ICRP
    thermal: lwtr.20t
  A-150 plastic:
    names: [a-150 plastic, a-150, a150, tissue-equivalent plastic, tissue equivalent plastic]
    fractions: {H: 0.101327, C: 0.7755, N: 0.035057, O: 0.052316, F: 0.017422, Ca: 0.018378}
    density: 1.127
    nist: G4_A-150_TISSUE
  B-100 plastic:
    names: [b-100 plastic, b-100, bone-equivalent plastic]
    fractions: {H: 0.065471, C: 0.536944, N: 0.0215, O: 0.032085, F: 0.167411, Ca: 0.176589}
    density: 1.45
    nist: G4_B-100_BONE
  C-552 plastic:
    names: [c-552 plastic, c-552, air-equivalent plastic]
    fractions: {H: 0.02468, C: 0.501611, O: 0.004527, F: 0.465209, Si: 0.003973}
    density: 1.76
    nist: G4_C-552
  methane-based TE gas:
    names: [methane-based te gas, methane-based tissue-equivalent gas]
    fractions: {H: 0.101869, C: 0.456179, N: 0.035172, O: 0.40678}
    density: 0.00106409
    nist: G4_TISSUE-METHANE
  propane-based TE gas:
    names: [propane-based te gas, propane-based tissue-equivalent gas]
    fractions: {H: 0.102672, C: 0.56894, N: 0.035022, O: 0.293366}
    density: 0.00182628
    nist: G4_TISSUE-PROPANE
