words: {zero: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10,
        eleven: 11, twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17,
        eighteen: 18, nineteen: 19, twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70,
        eighty: 80, ninety: 90}
multipliers: {hundred: 100, thousand: 1000, million: 1000000, billion: 1000000000, trillion: 1000000000000,
              lakh: 100000, lakhs: 100000, crore: 10000000, mio: 1000000, mln: 1000000}
# Before a multiplier, these leave the number open.
vague: [couple, few, several, some, many, handful, bunch, lots, tens, hundreds, dozens, third, tenth, fraction]
# Shares of a multiplier, as in "a quarter of a million".
shares: {half: "0.5", quarter: "0.25"}
# Matched with their case, so that `10m` is never ten million.
suffixes: {k: 1000, K: 1000, M: 1000000}

# For each dimension, the size of each unit in the first one named. Units match in any case.
units:
  energy:
    "1": [GeV, GeV/c, GeV/c^2, GeV/c2, gigaelectronvolt, gigaelectronvolts, giga electronvolts, giga electron volts]
    "1e-9": [eV]
    "1e-6": [keV]
    "1e-3": [MeV, MeV/c, MeV/c^2]
    "1e3": [TeV, TeV/c, TeV/c^2, teraelectronvolt, teraelectronvolts, tera electronvolts, tera electron volts]
    "1e6": [PeV]
  luminosity:
    "1": [fb^-1, fb-1, /fb, 1/fb, ifb, invfb, inverse fb, inverse femtobarn, inverse femtobarns]
    "1e-3": [pb^-1, pb-1, /pb, 1/pb, ipb, invpb, inverse pb, inverse picobarn, inverse picobarns]
    "1e3": [ab^-1, ab-1, /ab, 1/ab, iab, invab, inverse ab, inverse attobarn, inverse attobarns]
