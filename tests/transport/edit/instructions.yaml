# Instructions for users' published decks, model-labelled. The kinds are those of PHITSBench's Edit track.
#   means  every difference in meaning that results, with the new value. "*" stands for any text.
#   lines  how many lines of the deck are changed or added
#   asks   a part of the question, where the instruction must not be carried out
decks:
  product: Lindt8+PHITS-Tools/example/example_tproduct.inp
  fluorine: Lindt8+DCHAIN-Tools/example/phits_example_input.txt
  bars: Lindt8+ng-imager/examples/imaging_datasets/PHITS_simple_ng_source/novo-example.inp
  array: Lindt8+ng-imager/examples/imaging_datasets/PHITS_toy_line_source/parallel_3d2t.inp
  crystal: alsciaukat+tree-sitter-phits/test/test.inp
  room: alsciaukat+tree-sitter-phits/test/dchain_acryllic.inp
  beryllium: alsciaukat+tree-sitter-phits/test/kirams_ngem2.inp
  head: jacekgajda+phits-parametric-head-phantom/inputs/BNCT_head_phantom.inp
  linac: inata169+phits-linac-validation/data/phits_output/I075/water.inp
  rock: hamidb90+UCMuon/benchmark/codes/phits/muon_rock.inp
  cells: CyricDevGroup+cellGenBNCT/sample_code.txt
  snowman: GordoNice+fitsgeo/examples/example3/snowman.inp
  included: ElsevierSoftwareX+SOFTX_2020_46/tests/auto/io/input/inputdata/test.phi

source:
  - {deck: product, say: Change the beam energy to 100 MeV., lines: 1, means: {source 1 e0: 100}}
  - deck: product
    say: Raise the proton energy from 150 to 300 MeV
    lines: 2
    means: {source 1 e0: 300, tally product.out e-type: 50 logarithmic bins from 1 to 400}
  - {deck: product, say: use neutrons instead of protons, lines: 1, means: {source 1 proj: neutron}}
  - {deck: product, say: "Could you halve the source energy, please?", lines: 1, means: {source 1 e0: 75}}
  - {deck: product, say: I'd like a beam radius of 5 mm, lines: 1, means: {source 1 r0: 0.5}}
  - {deck: product, say: make the source isotropic, lines: 1, means: {source 1 dir: all}}
  - {deck: fluorine, say: lower the alpha energy to 5 MeV/u, lines: 1, means: {source 1 e0: 5}}
  - {deck: fluorine, say: move the source 5 cm upstream, lines: 2, means: {source 1 z0: -25, source 1 z1: -25}}
  - {deck: bars, say: Reduce the beam energy by 20%, lines: 1, means: {source 1 e0: 120}}
  - {deck: room, say: The carbon beam should be 290 MeV per nucleon., lines: 1, means: {source 1 e0: 290}}
  - {deck: head, say: switch to 10 keV neutrons, lines: 1, means: {source 1 e0: 0.01}}
  - {deck: cells, say: e0 = 70, lines: 1, means: {source 1 e0: 70}}
  - deck: beryllium
    say: bring the beam energy down to 20 MeV
    lines: 3
    means: {source 1 eg0: 20, source 1 eg2: 16, source 1 eg3: 24}
  - deck: crystal
    say: make the source monoenergetic at 3 MeV
    lines: 1
    means: {source 1 e0: 3, source 1 e-type: null, source 1 ne: null}
  - {deck: included, say: set the photon energy to 500 keV, lines: 1, means: {source 1 e0: 0.5}}
  - {deck: product, say: run 1e6 histories, lines: 1, means: {run maxcas: 100000}}
  - {deck: linac, say: ten times fewer histories, lines: 1, means: {run maxcas: 500000}}
  - {deck: product, say: "I'd like neutrons as the projectile instead of protons, same energy", lines: 1, means: {source 1 proj: neutron}}

material:
  - deck: rock
    say: The rock at our site is lighter, 2.4 g/cm3. Apply that to all six layers.
    lines: 6
    means: {cell 1 density: -2.4, cell 2 density: -2.4, cell 3 density: -2.4, cell 4 density: -2.4, cell 5 density: -2.4,
            cell 6 density: -2.4}
  - {deck: room, say: Change the density of the borated polyethylene (cell 201) to 1.05 g/cm3, lines: 1, means: {cell 201 density: -1.05}}
  - deck: crystal
    say: Use LiF (material 1) for the cube.
    lines: 2
    means: {cell 100 material: 1, tally lif.out material: 1 1}
  - deck: product
    say: Replace the water with lead.
    lines: 3
    means: {material 2: Pb = 1, cell 100 material: 2, cell 100 density: -11.35}
  - {deck: product, say: set the water density to 0.92 g/cm3, lines: 1, means: {cell 100 density: -0.92}}
  - deck: product
    say: make the target out of graphite with a density of 1.8 g/cc
    lines: 3
    means: {material 2: C = 1, cell 100 material: 2, cell 100 density: -1.8}
  - {deck: fluorine, say: double the density of the F-19 sphere, lines: 1, means: {cell 2 density: -10}}
  - deck: fluorine
    say: swap the stainless steel shell for aluminium
    lines: 3
    means: {material 6: Al = 1, cell 4 material: 6, cell 4 density: -2.699}
  - {deck: fluorine, say: fill cell 10 with material 3 at 0.001205 g/cm3, lines: 1, means: {cell 10 material: 3, cell 10 density: -0.001205}}
  - deck: bars
    say: Increase the density of all the OGS bars by 10 percent
    lines: 3
    means: {cell 200 density: -1.2001, cell 220 density: -1.2001, cell 240 density: -1.2001}
  - deck: bars
    say: replace M600 by OGS
    lines: 2
    means: {cell 210 material: 2, cell 210 density: -1.091, cell 230 material: 2, cell 230 density: -1.091}
  - {deck: head, say: "tumor density: 1.10 g/cm³", lines: 1, means: {cell 115 density: -1.1}}
  - {deck: linac, say: replace the air with vacuum, lines: 1, means: {cell 98 material: 0, cell 98 density: null}}
  - {deck: rock, say: change the density of cell 3 from 2.65 to 2.3 g/cm3, lines: 1, means: {cell 3 density: -2.3}}
  - {deck: room, say: the borate PE should have a density of 1050 kg/m3, lines: 1, means: {cell 201 density: -1.05}}

geometry:
  - deck: array
    say: Make the NOVO bars 20 cm long.
    lines: 1
    means: {surface 11 shape: rpp 100 101.2 -10 10 -3.6 -2.4, surface 12 shape: "* -10 10 *", surface 13 shape: "* -10 10 *",
            surface 21 shape: "* -10 10 *", surface 22 shape: "* -10 10 *", surface 23 shape: "* -10 10 *",
            volume of cell 11: 28.8, volume of cell 12: 28.8, volume of cell 13: 28.8, volume of cell 21: 28.8,
            volume of cell 22: 28.8, volume of cell 23: 28.8}
  - deck: product
    say: Increase the radius of the sphere to 15 cm
    lines: 2
    means: {surface 10 shape: so 15, tally product.out volume: "* 1 100 14137.17"}
  - deck: fluorine
    say: make the steel shell 2 mm thick
    lines: 1
    means: {surface 2 shape: so 5.2}
  - deck: fluorine
    say: the F-19 sphere should have a diameter of 16 cm
    lines: 2
    means: {surface 1 shape: so 8, surface 2 shape: so 8.00005}
  - deck: bars
    say: shrink the water cylinder's radius from 15 cm to 12 cm
    lines: 2
    means: {surface 10 shape: rcc -20 0 0 40 0 0 12, volume of cell 100: 18095.57}
  - deck: bars
    say: make all the bars 20 cm long
    lines: 6
    means: {surface 20 shape: rpp -10 10 15.4 16.6 -0.6 0.6, surface 21 shape: rpp -10 10 *, surface 22 shape: rpp -10 10 *,
            surface 23 shape: rpp -10 10 *, surface 24 shape: rpp -10 10 *, volume of cell 200: 28.8, volume of cell 210: 28.8,
            volume of cell 220: 28.8, volume of cell 230: 28.8, volume of cell 240: 28.8}
  - {deck: crystal, say: Make the crystal 1 mm thick., lines: 1, means: {surface 12 shape: pz 0.1}}
  - {deck: crystal, say: move the cube 1 cm downstream, lines: 2, means: {surface 11 shape: pz 1, surface 12 shape: pz 11}}
  - {deck: crystal, say: halve the width of cell 100, lines: 2, means: {surface 13 shape: px -5, surface 14 shape: px 5}}
  - deck: linac
    say: make the water phantom 10 cm thicker
    lines: 2
    means: {surface 97 shape: rpp -15 15 0 40 -15 15, tally deposit-y-water.out y-type: 150 bins from 0 to 40}
  - deck: head
    say: give the tumor a radius of 8 mm
    lines: 3
    means: {surface 15 shape: s -5.8 0 0 0.8, volume of cell 115: "*", volume of cell 114: "*"}
  - {deck: cells, say: cell 2 should be 8 cm long along z, lines: 1, means: {surface 2 shape: rpp -3 3 -3 3 0 8}}

tally:
  - deck: rock
    say: Zoom the x-y map at 1 m depth in to -1000..1000 cm in both x and y.
    lines: 4
    means: {tally out_muon_xymap_1m.out x-type: 50 bins from -1000 to 1000, tally out_muon_xymap_1m.out y-type: 50 bins from -1000 to 1000}
  - {deck: product, say: use 100 energy bins, lines: 1, means: {tally product.out e-type: 100 logarithmic bins from 1 to 200}}
  - deck: product
    say: Set the tally's energy range to 0.1-160 MeV
    lines: 2
    means: {tally product.out e-type: 50 logarithmic bins from 0.1 to 160}
  - deck: crystal
    say: double the resolution of the scoring mesh
    lines: 2
    means: {tally lif.out x-type: 200 bins from -1 to 1, tally lif.out z-type: 400 bins from -1 to 2}
  - {deck: crystal, say: extend the z range of the mesh to 10 cm, lines: 1, means: {tally lif.out z-type: 200 bins from -1 to 10}}
  - {deck: crystal, say: I want 0.5 mm bins in x, lines: 1, means: {tally lif.out x-type: 40 bins from -1 to 1}}
  - deck: linac
    say: "In deposit-z-water-50.out, change the number of z bins from 80 to 200"
    lines: 1
    means: {tally deposit-z-water-50.out z-type: 200 bins from -5 to 5}
  - deck: cells
    say: make the T-Track mesh twice as coarse
    lines: 2
    means: {tally track.out x-type: 50 bins from -5 to 5, tally track.out y-type: 50 bins from -5 to 5}
  - {deck: included, say: set nx to 150 in the track tally, lines: 1, means: {tally xysec.dat x-type: 150 bins from -100 to 100}}
  - deck: product
    say: add a tally of the neutron fluence spectrum in the water sphere
    means: {tally fluence_energy.out: "kind = T-Track, mesh = reg, reg = 100, *part = neutron, *axis = eng*"}
  - deck: crystal
    say: Also score the depth dose in the crystal in 1 mm bins.
    means: {tally dose_depth.out: "kind = T-Deposit, *z-type = 100 bins from 0 to 10, *unit = 0, axis = z*"}

composite:
  - deck: product
    say: Change the beam energy to 120 MeV, replace the water with aluminum, and increase the sphere radius to 12 cm.
    lines: 6
    means: {source 1 e0: 120, material 2: Al = 1, cell 100 material: 2, cell 100 density: -2.699, surface 10 shape: so 12,
            tally product.out volume: "* 1 100 7238.229"}
  - deck: product
    say: Increase the source energy to 250 MeV and extend the tally energy range to 300 MeV
    lines: 2
    means: {source 1 e0: 250, tally product.out e-type: 50 logarithmic bins from 1 to 300}
  - deck: product
    say: "- 14 MeV neutrons\n- water density 1.1 g/cm3\n- 20 batches"
    lines: 4
    means: {source 1 proj: neutron, source 1 e0: 14, cell 100 density: -1.1, run maxbch: 20}
  - deck: crystal
    say: Make the crystal 2 cm thick and 4 cm wide, then use 50 bins along z.
    lines: 4
    means: {surface 12 shape: pz 2, surface 13 shape: px -2, surface 14 shape: px 2, tally lif.out z-type: 50 bins from -1 to 2}
  - deck: bars
    say: "Use a 100 MeV beam; make the water cylinder polyethylene but keep its density."
    lines: 4
    means: {source 1 e0: 100, material 4: "*", cell 100 material: 4}
  - deck: fluorine
    say: change the projectile to 10 MeV protons and set the steel density to 7.9 g/cm3
    lines: 3
    means: {source 1 proj: proton, source 1 e0: 10, cell 4 density: -7.9}
  - deck: cells
    say: double the beam radius and the number of histories
    lines: 2
    means: {source 1 r0: 1, run maxcas: 2000}

questions:
  - {deck: rock, say: set the rock density to 2.5 g/cm3, asks: cell 3}
  - {deck: product, say: raise the energy from 100 to 200 MeV, asks: "150"}
  - {deck: product, say: increase the beam energy to 100 MeV, asks: "150"}
  - {deck: product, say: set the energy to 200, asks: unit}
  - {deck: product, say: replace the iron with lead, asks: iron}
  - {deck: product, say: use 100 MeV and add a magnetic field, asks: magnetic}
  - {deck: product, say: don't change the energy to 100 MeV, asks: "don't"}
  - {deck: bars, say: make the bar 2 cm thick, asks: Which}
  - {deck: bars, say: set the radius of the water cylinder to 17 cm, asks: overlap}
  - {deck: head, say: make the detector germanium, asks: Which}
  - {deck: fluorine, say: set the beam energy to 8 MeV, asks: nucleon}
  - {deck: crystal, say: move the cube 2 cm downstream, asks: holds no matter}
  - {deck: linac, say: use 200 bins in z, asks: Which}
  - {deck: rock, say: make cell 2 10 m wide, asks: "cells 1, 3"}
