# Particles as requests name them. Any nuclide written like C-12 is an ion too.
#   names     lower-case phrases that people say
#   phits     its name in a deck
#   charge    in units of e, for a beam current; an ion is taken to be fully stripped
#   nucleons  PHITS states the energy of a nucleus per nucleon
entries:
  photon:
    names: [photon, photons, gamma, gammas, gamma ray, gamma rays, gamma-ray, gamma-rays, gamma radiation,
            x-ray, x-rays, x ray, x rays, xray, xrays]
    phits: photon
    charge: 0
  electron: {names: [electron, electrons, e-], phits: electron, charge: -1}
  positron: {names: [positron, positrons, e+], phits: positron, charge: 1}
  proton: {names: [proton, protons], phits: proton, charge: 1}
  neutron: {names: [neutron, neutrons], phits: neutron, charge: 0}
  deuteron: {names: [deuteron, deuterons], phits: deuteron, charge: 1, nucleons: 2}
  triton: {names: [triton, tritons], phits: triton, charge: 1, nucleons: 3}
  He-3: {names: [helion, helions, helium-3 ion, helium-3 ions], phits: 3He, charge: 2, nucleons: 3}
  alpha:
    names: [alpha, alphas, alpha particle, alpha particles, alpha-particle, alpha-particles, helium ion, helium ions,
            helium nucleus, helium nuclei, helium-4 ion, helium-4 ions]
    phits: alpha
    charge: 2
    nucleons: 4
  muon-: {names: [muon, muons, muon-, mu-, negative muon, negative muons], phits: muon-, charge: -1}
  muon+: {names: [muon+, mu+, positive muon, positive muons, antimuon, antimuons], phits: muon+, charge: 1}
  Li-7: {names: [lithium ion, lithium ions], phits: 7Li, charge: 3, nucleons: 7}
  C-12: {names: [carbon ion, carbon ions, carbon-ion, carbon nuclei], phits: 12C, charge: 6, nucleons: 12}
  N-14: {names: [nitrogen ion, nitrogen ions], phits: 14N, charge: 7, nucleons: 14}
  O-16: {names: [oxygen ion, oxygen ions, oxygen-ion], phits: 16O, charge: 8, nucleons: 16}
  Ne-20: {names: [neon ion, neon ions], phits: 20Ne, charge: 10, nucleons: 20}
  Si-28: {names: [silicon ion, silicon ions], phits: 28Si, charge: 14, nucleons: 28}
  Ar-40: {names: [argon ion, argon ions], phits: 40Ar, charge: 18, nucleons: 40}
  Fe-56: {names: [iron ion, iron ions, iron nuclei], phits: 56Fe, charge: 26, nucleons: 56}
# Nuclides that have a name of their own.
nuclides: {H-1: proton, H-2: deuteron, H-3: triton, He-4: alpha}
