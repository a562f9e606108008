# Model-labelled wording. REQUEST stands for a plain request of each domain.
idle:
  - REQUEST Please excuse my English.
  # Remarks on the reply
  - REQUEST One number with its uncertainty is all I need back.
  - REQUEST Please put the results side by side in a table.
  - REQUEST Reply in plain text rather than markdown.
  - REQUEST Please report the result to three significant figures.
  - REQUEST Please list any assumptions at the top.
  - REQUEST When you reply, put the result first and the details after.
  - REQUEST Quote the result with its error bar.
  - REQUEST Don't paste the whole log, only the result.
  - REQUEST Include the units in every column header.
  - REQUEST Show me the deck before you run anything.
  - Bottom line first, please. REQUEST
  - REQUEST Make the answer skimmable, my eyes can't take much.
  - REQUEST Mention the random seed in your answer.
  # Letters
  - "Hi,\n\nREQUEST\n\nBest regards,\nthe muon trigger group"
  - "From: j.doe@example.org\nTo: sim@example.org\nSubject: Quick simulation\n\nHello,\n\nREQUEST\n\nBest,\nJ."
  - "REQUEST\n\nKind regards,\nDr. A. López\nDepartment of Physics | Proton Therapy Centre\nRoom 2.14, Tel: +34 958 000 000"
  - "Dear Sir,\n\nREQUEST\n\nThank you very much for your kind help.\nT.S."
  - "Dear friends,\n\nREQUEST\n\nUn saludo y gracias"
  - REQUEST -- Jo
  - "Estimados colegas,\n\nREQUEST\n\nWithout further ado, thank you,\nRadiological safety officer"
  - "Respected Sir/Madam,\n\nREQUEST\n\nThanking you in anticipation,\nM.Sc. (Physics), Sem III"
  # Small talk and labels
  - Don't lecture me on moderation, I've taught it for forty years. REQUEST
  - REQUEST If it works, I'll be back next week.
  - Apologies if this has been asked before. REQUEST
  - My name is Ahmed and I am a student. REQUEST
  - Further to my e-mail of last week, here are the details. REQUEST
  - REQUEST Then I'll know whether it's us or the electronics.
  - REQUEST It doesn't need to be precise.
  - REQUEST Write it up in plain English.
  - Hi~ the meeting is in two hours (T_T). REQUEST
  - "Question 3 says: REQUEST"
  - "Setup of Sec. 3:\nREQUEST"
  - REQUEST Thank you~ 🤞

wishes:
  - REQUEST Also set up a meeting with the team
  - REQUEST Also design an experiment to measure it
  - REQUEST Also help me with my homework
  - REQUEST And correct the English of this message
  - REQUEST To match our previous sample
  - I want to understand the spin density matrix. Compute it. REQUEST
  - REQUEST Include the theory uncertainty in your answer.
  - REQUEST Put the experimental numbers in the table.
  - REQUEST Put the table in my thesis.
  - My professor said that the room walls must be in the model. REQUEST
  - REQUEST Please also summarise the latest papers on this.
  - REQUEST Write a script to read the output.
  - REQUEST Send the summary to the list.
  - REQUEST Use the values from the table below.
  - REQUEST Give the lifetime in your answer.
  - REQUEST And recommend which supplier to buy from.
  - REQUEST Then write up the discussion section of my lab report.
  - REQUEST I want to see if a magnetic field spoils it.
  - REQUEST Also order me a pizza.
  - REQUEST And could you water my plants?
  - "REQUEST\n\nThanks,\nMagnetic Field On"
  - "REQUEST\n\nThanks,\nAnna\nP.S. with a magnetic field"
  - "REQUEST\n\nAnd with a magnetic field,\nAnna"
  - "REQUEST\n\nCheers,\nblinded for the group"

# A plain request, and others that mean the same.
same:
  Top pairs at 7, 8 and 13 TeV, top mass 175 GeV:
    - Scan top pairs with top mass 175 GeV at 7, 8 and 13 TeV
    - Scan top pairs with top mass 175 GeV, at 7, 8 and 13 TeV
  p p > t t~ at 13 TeV, plot the pT of the top pair:
    - p p > t t~ at 13 TeV, plot the pT of the pair of top and antitop
  top pairs at 13 TeV, top mass 173 GeV:
    - top pairs at 13 TeV, top mass 173 GeV, the default value
  p p > j j at 13 TeV, jet pT > 50 GeV:
    - p p > j j at 13 TeV, minimal pT of jets 50 GeV
  p p > e+ ve at 13 TeV, MET > 40 GeV. Plot the MET.:
    - p p > e+ ve at 13 TeV. Keep events with missing energy above 40 GeV, and plot the same missing energy.
  p p > z a at 13 TeV. Plot the leading photon pT, log scale, 140 fb^-1.:
    - p p > z a at 13 TeV, 140 fb^-1. Plot the leading photon pT on a log scale so the tail is visible.
  Top pairs at 13 TeV, 250000 events:
    - Top pairs at 13 TeV, a quarter of a million events
    - Top pairs at 13 TeV, 2.5 lakh events
    - Top pairs at 13 TeV. No need for more than 250000 events.
    - p p > t t~ | 13 TeV | 250k events
    - "[1] top pairs\n[2] 13 TeV\n[3] 250000 events"
    - "A. Process: top pairs\nB. Energy: 13 TeV\nC. Events: 2.5 lakh (250000)"
    - "One: top pairs.\nTwo: $13~{\\rm TeV}$.\nThree: 250k events."
    - Top pairs at 13. TeV, 250.000 events
    - Top pairs at 13 TeV, 2,50,000 events
    - Top pairs at 13 TeV, 250 kevents
    - "Process => p p > t t~\nBeam energy => 6.5 TeV\nnumEvents: 250k-ish\nPurpose: our new tagger\nNotes: n/a"
    - "> Top pairs at 13 TeV,\n> 250000 events"
    - ① top pairs ② 13 TeV ③ events：250000
  Top pairs at 13 TeV with Delphes:
    - Top pairs at 13 TeV with Phytia8 and Delfes in Madgrpah
    - Top pairs at13 TeV with Delphes
  Top pairs at each of 13 and 14 TeV:
    - Top pairs at 13 and 14 TeV, one run apiece
    - Top pairs at 13/14 TeV, 10k each
    - Top pairs at 13 TeV and also same thing for 14 TeV
    - Top pairs at both 13 and 14 TeV
    - Top pairs, once at 13 TeV and once at 14 TeV
    - Top pairs at 13 TeV and again at 14 TeV
  Top pairs at 13 TeV, scan the top mass over 170, 172, 174 and 176 GeV:
    - Top pairs at 13 TeV, step the top mass from 170 to 176 GeV in 2 GeV steps
    - Top pairs at 13 TeV, top mass 170, 172, ..., 176 GeV
    - Top pairs at 13 TeV with the top mass set in turn to 170, 172, 174 and 176 GeV
    - Top pairs at 13 TeV, top mass starting at 170 GeV and increasing by 2 GeV up to 176 GeV
    - Top pairs at 13 TeV, top mass from 170 to 176 GeV, going up 2 GeV each time
    - Top pairs at 13 TeV; let the top mass run over 170–176 GeV (4 equally spaced values)
    - Top pairs for four top mass hypotheses (170, 172, 174, 176 GeV) at 13 TeV
    - "process: p p > t t~\nenergy: 13 TeV\nscan: top mass\nfrom: 170 GeV\nto: 176 GeV\nstep: 2 GeV"
  Depth dose in 30 cm of water for 100, 150 and 200 MeV protons:
    - Depth dose in 30 cm of water for protons, with the energy changed from 100 MeV to 200 MeV at intervals of 50 MeV
    - Depth dose in 30 cm of water for protons, first at 100 MeV, next at 150 MeV and last at 200 MeV
    - Depth dose in 30 cm of water for protons of 100, 150 and 200 MeV, overlaid on one plot
    - Depth dose in 30 cm of water for protons of 100～200 MeV in 50 MeV steps, one curve per energy
    - Dose in function of depth in 30 cm of water for 100, 150 and 200 MeV protons
  Compare 5 cm of lead and iron for 1 MeV photons. Transmission.:
    - 1 MeV photons on a 5 cm slab, once with lead and once with iron. Transmission.
    - 1 MeV photons on a 5 cm slab, with the material changed between lead and iron. Transmission.
    - 1 MeV photons on 5 cm of lead or 5 cm of iron? Give the transmission for each.
    - Transmission of 1 MeV photons through 5 cm of lead. Repeat with iron instead of lead.
  Transmission of 1 MeV photons through 1 to 4 cm of lead in 1 cm steps:
    - Lead slab 1, 2, 3, 4 cm; 1 MeV photons; transmission
    - Transmission of 1 MeV photons through lead, for thicknesses of 1 cm up to 4 cm in 1 cm jumps
  e+ e- > mu+ mu- at 91.2 GeV: ["e+ e- > mu+ mu- at 91,2 GeV"]
  430 MeV/u O-16 on 25 cm of PMMA. Depth dose.:
    - '{"ion": "O-16", "energy": "430 MeV/u", "material": "PMMA", "thickness_cm": 25, "tally": "depth dose"}'
    - 430 MeV/u O-16 on 25 cm. of PMMA. Depth dose.
    - "ion: O-16\nenergy [MeV/u]: 430\nmaterial: PMMA\nthickness [mm]: 250\nquantity: depth dose"
    - "・Projectile： O-16, 430 MeV/u\n・Target： 25 cm of PMMA\n・Output： depth dose"

# Words of the question.
asked:
  Protons of 100,150 MeV on 30 cm of water, depth dose: Is "100,150" 100, 150 or 100150?
  A couple of hundred MeV protons on 30 cm of water, depth dose: How many is
  e+ e- > t t~ at 1,5 TeV: one number or two
  Scan top pairs from 7 to 14 TeV, decreasing by 1 TeV: leads away
  Top pairs at 7, 8 and 13 TeV, then at 14 TeV with Delphes: 14 TeV
  p p > j j j j at 13 TeV, jets with pT > 20, 30, 40 and 50 GeV: a scan, with a run for each
  1 MeV photons on 5 cm of lead or iron, I don't know which is right. Transmission.: iron
  1 MeV photons on a 5 cm slab alternating between lead and iron. Transmission.: iron
  "Top pairs at 13 TeV, 1000 events.\n\nThanks,\nActually 5000": "5000"
  Top pairs at 1, 2, 5, ..., 50 TeV: Which values does
  Top pairs at 7, 8, 9 TeV and so on: and so on
  100 MeV protons on 30 cm of water, dose at depths of 1, 2, ..., 10 cm: Which values does
  Transmission of 1 MeV photons through 5 cm of lead or 5 cm of iron: '"or"'
