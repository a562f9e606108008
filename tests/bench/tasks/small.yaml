format: 1
field: medical
problems:
  - name: protons
    deck: |
      [Parameters]
      maxcas = 50
      maxbch = 4
      [Source]
      s-type = 1
      proj = proton
      e0 = 60
      z0 = -1
      z1 = -1
      dir = 1
      [Material]
      mat[1] H 2 O 1
      [Surface]
      1 rpp -10 10 -10 10 0 5
      9 so 99
      [Cell]
      1 1 -1.0 -1
      2 0 -9 #1
      3 -1 9
      [T-Deposit]
      mesh = reg
      reg = 1
      output = dose
      unit = 2
      axis = reg
      file = deposit.out
      [End]
    reproduce:
      - prompt: 60 MeV protons on a 5 cm thick water slab. Score the total energy deposited in the slab in MeV.
    edit:
      - {category: source, instruction: Set the beam energy to 40 MeV., replace: {"e0 = 60": "e0 = 40"}}
    repair: {tallies: [1]}
