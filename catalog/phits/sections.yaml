# Every section but [Parameters], [Source] and the tallies, which have files of their own.
# `manual` is a section of the PHITS 3.35 manual. The schema is in deckwright/phits/catalog.py.
Title: {manual: "5.1", form: text, about: Free text that names the calculation}
Material: {manual: "5.4", form: cards, about: "Compositions, by atoms (positive) or by mass (negative)"}
Surface: {manual: "5.5", form: cards, about: Surfaces and macrobodies that bound the cells}
Cell: {manual: "5.6", form: cards, about: Regions of space and what fills them}
Transform: {manual: "5.7", form: cards, about: Rotations and translations}
Temperature: {manual: "5.8", about: Temperature of cells}
Mat Time Change: {manual: "5.9", about: Materials that turn into others at a given time}
Magnetic Field: {manual: "5.10", about: Magnetic fields in cells; needs imagnf = 1}
Electro Magnetic Field: {manual: "5.11", about: Electric and magnetic fields together; needs ielctf = 1}
Delta Ray: {manual: "5.12", about: Energy above which knock-on electrons are transported}
Track Structure: {manual: "5.13", about: Cells in which every single collision is simulated}
Super Mirror: {manual: "5.14", about: Mirrors for slow neutrons}
Elastic Option: {manual: "5.15", about: The user's own elastic scattering of slow neutrons}
Data Max: {manual: "5.16", about: "Highest energy at which a data library is used, by nuclide"}
Frag Data: {manual: "5.17", about: The user's own reaction cross sections}
Importance: {manual: "5.18", about: Splitting and roulette by cell}
Weight Window: {manual: "5.19", about: Splitting and roulette by place and energy}
WW Bias: {manual: "5.20", about: Factors on the weight windows}
Forced Collisions: {manual: "5.21", about: Cells in which a collision is forced}
Repeated Collisions: {manual: "5.22", about: Cells in which each reaction is sampled several times}
Volume: {manual: "5.23", about: Cell volumes in cm³ for tallies by region}
Multiplier: {manual: "5.24", about: "A function of energy, such as a dose coefficient, that weights a tally"}
Mat Name Color: {manual: "5.25", about: Names and colours of materials in drawings}
Reg Name: {manual: "5.26", about: Names of cells in drawings}
Counter: {manual: "5.27", about: "Counters that particles carry, by which tallies select them"}
Timer: {manual: "5.28", about: Rules that stop or reset a particle's clock}
User Defined Interaction: {manual: "5.29", about: The user's own interactions}
User Defined Particle: {manual: "5.29", about: The user's own particles}
Anatally: {manual: "6.9", about: Joint analysis of finished tallies; read when icntl = 17}
Light: {manual: newer, about: Optical photons (from version 3.36)}
End: {manual: "4.1", form: text, about: Nothing after this line is read}
