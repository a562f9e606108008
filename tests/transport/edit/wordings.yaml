# Instructions for the decks beside this file, model-labelled. Those of one entry all give its `means`.
- say:
    - the lead is 5 cm thick, make it 7 cm
    - The lead is too thin. Make it 7 cm.
    - "lead thickness: 5 -> 7 cm"
    - use a lead thickness of 7 cm, because the dose is too high
    - use 7 cm of lead and update the tally
    - make the lead thicker, 7 cm, and remember to update the volume
    - make the lead 7 cm thick, not 5 cm, keeping the front face at z = 0 cm
    - move the back face of the lead to z = 7 cm
    - make the lead 7 cm thick and leave the detector where it is
    - make the lead 7 cm thick, extend the mesh to match and keep everything else
  means: &seven {surface 2 shape: pz 7, surface 3 shape: pz 17, volume of cell 1: 8796.459, tally depth.out z-type: 30 bins from 0 to 17}
- say: [make the lead 7 cm thick and keep the bin width, "make the lead 7 cm thick, keeping the 5 mm bins"]
  means: {<<: *seven, tally depth.out z-type: 34 bins from 0 to 17}
- say: ["make the lead 7 cm thick, but don't change the mesh"]
  means: {surface 2 shape: pz 7, surface 3 shape: pz 17, volume of cell 1: 8796.459}
- say: ["make the lead 7 cm thick, keeping its back face fixed"]
  means: {surface 1 shape: pz -2, volume of cell 1: 8796.459, tally depth.out z-type: 30 bins from -2 to 15}
- say: [take 2 cm off the lead, remove 2 cm from the lead thickness]
  means: &three {surface 2 shape: pz 3, surface 3 shape: pz 13, volume of cell 1: 3769.911, tally depth.out z-type: 30 bins from 0 to 13}
- say: [replace the lead with 3 cm of iron, use 3 cm of iron instead of the lead, make cell 1 a 3 cm thick iron slab]
  means: {<<: *three, material 4: Fe = 1, cell 1 material: 4, cell 1 density: -7.874}
- say: [make the lead and the polyethylene 3 cm thick, make the lead 3 cm thick and the polyethylene 3 cm]
  means: {<<: *three, surface 3 shape: pz 6, volume of cell 2: 3769.911, tally depth.out z-type: 30 bins from 0 to 6}
- say: ["make the lead, polyethylene and detector iron"]
  means: {material 4: Fe = 1, cell 1 material: 4, cell 2 material: 4, cell 3 material: 4,
          cell 1 density: -7.874, cell 2 density: -7.874, cell 3 density: -7.874}
- say:
    - replace the lead with iron and change the density from 11.35 to 7.5 g/cm3
    - replace the lead with iron (Fe, 7.5 g/cm3)
  means: {material 4: Fe = 1, cell 1 material: 4, cell 1 density: -7.5}
- say:
    - set the density of all cells with material 2 to 0.9 g/cm3
    - the polyethylene is lighter, 0.9 g/cm3
    - set the density of M2 to 900 kg/m3
  means: {cell 2 density: -0.9}
- say: [put the source 30 cm in front of the lead, place the source 30 cm away from the lead, move the source back by 20 cm,
        move the source 20 cm away from the lead, move the source from z = -10 cm to z = -30 cm, set z0 and z1 to -30]
  means: {source 1 z0: -30, source 1 z1: -30}
- say: [move the detector 5 cm behind the polyethylene]
  means: {surface 5 shape: sz 22.5 2.5}
# On the way, the mesh holds the detector, which must not drag it along.
- say: [make the lead 40 cm thick and move the detector 30 cm downstream]
  means: {surface 2 shape: pz 40, surface 3 shape: pz 50, surface 5 shape: sz 70 2.5, surface 99 shape: so 90,
          volume of cell 1: 50265.48, tally depth.out z-type: 30 bins from 0 to 50}
- say: [reverse the beam, point the beam in the -z direction]
  means: {source 1 dir: -1}
- say: [turn the pencil beam into a 2 cm diameter beam, make the beam 2 cm wide]
  means: {source 1 r0: 1}
- say: [run 20 batches of 100, "20 batches, 100 histories each", use 20 batches but keep the total number of histories]
  means: {run maxcas: 100, run maxbch: 20}
- say: ["I need better statistics, so run one million photons."]
  means: {run maxcas: 100000}
- say: [Use 1 MeV. For a quick check halve the histories.]
  means: {source 1 e0: 1, run maxcas: 100}
- say: [set the photon cutoff to 10 keV]
  means: {run emin(14): 0.01}
- say: [extend the z range to 30 cm with the same bin width, change the z mesh to 60 bins from 0 to 30 cm]
  means: {tally depth.out z-type: 60 bins from 0 to 30}
- say: [make the depth mesh cover the detector]
  means: {tally depth.out z-type: 30 bins from 0 to 42.5}
- say: [score only neutrons in depth.out, score neutrons instead of photons in depth.out]
  means: {tally depth.out part: neutron}
- say: [move the detector 5 cm downstream and add a T-Deposit tally of the absorbed dose in it]
  means: {surface 5 shape: sz 45 2.5, tally dose.out: "kind = T-Deposit, mesh = reg, reg = 3,*"}
- deck: shells
  say: [use a 11 x 44 mesh in heat.out, use 11 bins in x and 44 in z]
  means: {tally heat.out x-type: 11 bins from -11 to 11, tally heat.out z-type: 44 bins from -11 to 11}
- deck: shells
  say: [restrict the map to ±5 cm in x and z, zoom the x-z map in to -5..5 cm in both x and z]
  means: {tally heat.out x-type: 10 bins from -5 to 5, tally heat.out z-type: 22 bins from -5 to 5}
- deck: shells
  say: [move the tank 1 cm along x]
  means: {surface 1 shape: s 1 0 0 10, surface 2 shape: s 1 0 0 10.5, tally heat.out x-type: 23 bins from -11 to 12}
