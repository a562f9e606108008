# Manual 4.7 and 5.2.3. `index` is the i of emin(i), and `cutoff` its default in MeV (per nucleon for ions).
named:
  proton: {index: 1, kf: 2212, cutoff: 0.001}
  neutron: {index: 2, kf: 2112, cutoff: 1.0e-11}
  pion+: {index: 3, kf: 211, cutoff: 0.001}
  pion0: {index: 4, kf: 111, cutoff: 0.001}
  pion-: {index: 5, kf: -211, cutoff: 1.0}
  muon+: {index: 6, kf: -13, cutoff: 0.001}
  muon-: {index: 7, kf: 13, cutoff: 0.001}
  kaon+: {index: 8, kf: 321, cutoff: 0.001}
  kaon0: {index: 9, kf: 311, cutoff: 0.001}
  kaon-: {index: 10, kf: -321, cutoff: 0.001}
  other: {index: 11, cutoff: 1.0}
  electron: {index: 12, kf: 11, cutoff: 1.0e+9}
  positron: {index: 13, kf: -11, cutoff: 1.0e+9}
  photon: {index: 14, kf: 22, cutoff: 0.001}
  deuteron: {index: 15, kf: 1000002, cutoff: 0.001, nucleons: 2}
  triton: {index: 16, kf: 1000003, cutoff: 0.001, nucleons: 3}
  3he: {index: 17, kf: 2000003, cutoff: 0.001, nucleons: 3}
  alpha: {index: 18, kf: 2000004, cutoff: 0.001, nucleons: 4}
  nucleus: {index: 19, cutoff: 0.001}
aliases: {gamma: photon}
# Settings of [Parameters] that move the defaults.
cutoffs:
  negs:
    0: {photon: 1.0e+9}
    1: {electron: 0.1, positron: 0.1}
    2: {electron: 0.1, positron: 0.1}
  nucdata:
    0: {neutron: 0.001}
elements: >-
  H He Li Be B C N O F Ne Na Mg Al Si P S Cl Ar K Ca Sc Ti V Cr Mn Fe Co Ni Cu Zn Ga Ge As Se Br Kr
  Rb Sr Y Zr Nb Mo Tc Ru Rh Pd Ag Cd In Sn Sb Te I Xe Cs Ba La Ce Pr Nd Pm Sm Eu Gd Tb Dy Ho Er Tm Yb
  Lu Hf Ta W Re Os Ir Pt Au Hg Tl Pb Bi Po At Rn Fr Ra Ac Th Pa U Np Pu Am Cm Bk Cf Es Fm Md No Lr Rf
