# Wording that a list of phrases cannot hold. Each pattern is a regular expression, in any case, in which a space
# stands for any white space or a hyphen, and `<name>` for that entry of `parts`.
parts:
  none: '(?:(?:with |and )?(?:no|zero|negligible)|without(?: any| an?)?|free of)'
  neglect: >-
    (?:ignore|ignoring|neglect|neglecting|disregard|skip|omit|forget(?: about)?|never mind|leave out|leaving out|no need for|(?:don'?t|do not|no need to) (?:bother with|worry about|model|include|add|apply))(?: the| any)?
  unneeded: '(?: (?:is |are )?(?:needed|required|necessary|wanted|applied|present|at all|whatsoever))?'
  usual: '(?:nominal|standard|default|normal|usual|natural|nist|tabulated|catalog(?:ue)?|handbook|textbook|book|ordinary|regular|built in|library)'
  slab: '(?:slab|plate|wall|sheet|layer|foil|shield)s?'
  huge: '(?:(?:effectively |practically |essentially |quasi )?(?:infinite|unbounded|unlimited)|(?:very )?(?:large|wide|broad|big))'
  casing: '(?:housing|casing|can|canning|cladding|encapsulation|capsule|wrapping|reflector|end ?cap|entrance window|window|dead layer)s?'
  smearing: '(?:(?:energy|detector|gaussian|peak|resolution) )*(?:resolution|smearing|broadening|blurring)(?: (?:smearing|broadening|effects?|folded in))?'
  front: '(?: (?:front |entrance |near )?(?:face|surface)| front)?'
  apart: '(?:distance(?: \(?(?:(?:from|between) (?:the )?)?)source(?: to | until | till | and | |–)|source to )(?:the )?'
  thin_air: '(?:vacuum|void|air)'
  holder: >-
    (?:vial|seed|syringe|pellet|capsule|button|ampoule|pill|sample|speck|grain|bead|standard|dose|spot|droplet|drop|pin|head|unit|generator|patient|package|parcel|marker)

# Remarks that spell out what holds anyway. Each is checked against the spec, by its name in
# transport/resolving/conventions.py, and is asked about if the rest of the request says otherwise.
conventions:
  always:
    - '(?:filter|filtration|collimator|collimation|(?:magnetic|electric) field|variance reduction|biasing|other (?:bodies|materials)) ?[:=] ?(?:none|no|off|n/a)'
    - '(?:(?:with|and|there is|there''s) )?nothing else(?: (?:is )?(?:around(?: it| them)?|nearby|present|there|in the (?:way|problem|geometry|world|model|beam|room|setup)))?'
    - '<none> other (?:bodies|body|materials?|objects?|structures?|geometry|shielding|matter)(?: around| present| nearby)?'
    - '(?:<none>|<neglect>) (?:(?:magnetic|electric|external|b)(?: or (?:magnetic|electric))? fields?|variance reduction|biasing|time (?:dependence|structure))<unneeded>'
    - '(?:<none>|<neglect>) (?:room|floor|ground|wall) (?:scatter(?:ing)?|return)'
    - '(?:<neglect>|<none>) (?:source )?self (?:absorption|shielding|attenuation)(?: in the source)?'
    - '(?:(?:with|of|in) )?(?:its |their |the )?(?:natural|nist|standard|default|usual) (?:isotopic )?(?:composition|abundance|isotope|mix)s?(?! ?[:=(] ?[A-Z\d])(?! and densit)'
    - '(?:at |and )?(?:room|ambient) temperature(?: and (?:normal |atmospheric )?pressure)?'
    - '(?:at |and )?(?:(?:normal|standard|ordinary) )?atmospheric pressure|at (?:normal pressure|sea level|1 atm(?:osphere)?|one atmosphere|ntp)|sea level(?= air)'
    - '(?:at|under|in) (?:normal|room|ambient|lab(?:oratory)?) conditions'
    - '(?:fully|completely) (?:stripped|ioni[sz]ed)'
    - '(?:(?:with|use|using) )?(?:the |your )?(?:default|standard|usual) (?:physics(?: list| models?| settings)?|cut ?offs?|cuts|production cuts|cross sections|nuclear data)'
    - '(?<=depth )(?:is |being )?(?:measured|counted|taken|reckoned) from the (?:entrance|front|entry|upstream|surface)(?: face| surface)?'
    - '(?<=bins )(?:measured|counted|starting) (?:from|at) the (?:entrance|front|entry|upstream|surface)(?: face| surface)?(?= ?(?:[.,;)]|$))'
    - '(?:with|and|plus|including) (?:its|their|the|an?) (?:statistical |relative )?(?:uncertaint(?:y|ies)|errors?|error bars?)(?! (?:of|below|under|less|better|smaller|<|at))'
    - '(?:whatever|any|however many) (?:sensible |reasonable |default )?(?:binning|bins|bin size|statistics|histories|number of (?:histories|bins|particles|primaries))(?: (?:that )?you (?:like|want|prefer|think (?:is )?(?:best|sensible|reasonable)|usually use|normally use)| (?:is|are) (?:fine|ok|sensible|reasonable|the default)| will do)'
    - '(?:(?:the|your) )?(?:default|automatic|standard|usual) (?:binning|bins|bin size|mesh|statistics|(?:number of )?(?:histories|primaries))(?! ?(?:of|[:=(])? ?\d)'
    - '(?:the )?(?:binning|bin size|statistics|number of (?:histories|bins|primaries)) (?:is|are) (?:up to you|your (?:choice|call))'
    - '(?:(?:with|and) )?(?:everything|all(?: of them| bodies| layers)?|both) (?:is |are )?(?:centred|centered|aligned|lined up) (?:on|with|along) the (?:same |beam |z )?axis'
    - '(?:centred|centered) on the (?:beam|z)(?: axis| line)?(?! (?:spot|size))'
  wide:
    - 'infinite(?:ly (?:wide|broad|large))?(?= (?:[\w.]+ ){0,4}<slab>\b)(?<!semi.infinite)'
    - '(?:laterally|transversely|transversally) <huge>'
    - '(?:(?:of|with) )?(?:an? )?<huge> (?:lateral|transverse) (?:extent|size|dimensions?|width)'
    - '<huge> (?:laterally|transversely|sideways|in (?:x and y|width|the (?:other two|transverse|lateral) (?:directions?|dimensions?|plane)))'
    - 'infinitely (?:wide|broad)(?! (?:\w+ )?(?:beam|field))'
    - '(?:much |far )?wider than the beam|(?:wide|broad) enough(?: (?:that|so(?: that)?) nothing (?:leaks|escapes|gets)(?: out)?(?: of| from| through)? the sides| to (?:contain|catch) (?:the (?:whole )?(?:beam|shower)|everything))'
    - '(?:the |its )?(?:width|lateral (?:size|extent)) (?:doesn''?t matter|does not matter|is (?:up to you|irrelevant|not important|unimportant))'
  catalog_density:
    - '(?:(?:at|with|of|use|using) )?(?:its |their |the )?<usual> (?:composition and )?densit(?:y|ies)(?: and compositions?)?(?! ?(?:of|is|[:=(,])? ?\$?[\d\\ρ])'
  given_density:
    - '(?:at )?stp|(?:at )?standard temperature and pressure'
  one_energy:
    - '(?:<none>|<neglect>) (?:initial |beam )?(?:energy |momentum )?spread(?: in energy)?(?! or)<unneeded>'
    - 'energy spread ?[:=] ?(?:none|zero|0(?![.,]?\d))'
  parallel:
    - '(?:<none>|<neglect>) (?:(?:energy )?spread or )?(?:beam |angular )?(?:divergence|angular spread|emittance)<unneeded>'
    - 'non diverg(?:ent|ing)|divergence ?[:=] ?(?:none|zero|0(?![.,]?\d))'
  pencil:
    - '<none> (?:beam|spot|lateral|transverse) (?:size|width|extent)|of (?:zero|negligible) (?:size|width|radius)'
  ideal:
    - '(?:<none>|<neglect>) <smearing><unneeded>'
    - '(?:an? )?(?:ideal|perfect|infinite) (?:(?:energy|detector) )?resolution|unbroadened|unsmeared'
    - '(?:ideal|perfect)(?= (?:[\w()."]+ ){0,5}(?:detector|crystal|scintillator|spectrometer|response)\b)'
    - '(?:resolution|broadening|smearing) ?[:=] ?(?:none|ideal|perfect|off|no)'
  uncased:
    - '<casing> ?[:=] ?(?:none|no|n/a)'
    - '(?:(?:with |and )?no|without(?: any| an?)?|<neglect>) <casing>(?:(?:,| or| and|, no| and no) <casing>)*<unneeded>'
    - 'un(?:housed|canned|wrapped|clad|encapsulated)'
    - '(?:with |and )?nothing (?:at all )?(?:a?round|surrounding) (?:it|them)'
    - 'bare(?= (?:[\w()."]+ ){0,5}(?:detector|crystal|scintillator)\b)'
  all_particles:
    - '(?:(?:from|by|of|for|with|(?:summed |summing |integrated )?over|including|counting) )?all (?:the )?(?:particles|particle (?:types|species)|species)(?: (?:included|together|combined|summed|counted))?'
    - '(?:including|counting|with) (?:all )?(?:the |their |its )?(?:secondaries|secondary particles|(?:nuclear )?fragments)(?: included)?'
    - '(?:primaries (?:and|plus) secondaries|secondaries included|(?:primary and secondary) particles)(?: (?:included|together|combined))?'
  all_energies:
    - '(?:(?:integrated|summed) )?(?:over|at|of|for|across) all (?:\w+ )??energies|(?:integrated|summed) over (?:the )?energy|energy integrated'
    - '(?:<none>) energy (?:binning|bins|cut|window|threshold)<unneeded>|regardless of (?:their )?energy|of any energy'
  whole_width:
    - '(?:laterally|radially|transversely) (?:integrated|summed)|(?:integrated|summed) (?:laterally|radially|transversely)'
    - '(?:integrated|summed) (?:over|across) (?:x and y|the (?:whole |entire |full )?(?:transverse plane|lateral (?:plane|extent)|cross section|width))'
  both_ways:
    - '(?:(?:counting|counted|summed|summing|going|crossing) )?(?:in |over )?(?:both directions|either direction|both ways)(?: (?:counted|together|summed))?'
    - 'regardless of (?:their )?direction'
  per_particle:
    - '(?:<none>) (?:absolute normali[sz]ation|activity|source strength|beam current)(?: given| specified)?<unneeded>'

# Words, or those in the brackets of a pattern, that mean a term of that kind, or an `aside` that is not used.
# `given` must occur somewhere too.
meanings:
  - {says: '<thin_air> (on (?:both sides|either side|all sides)(?: of it)?|(?:in front|before)(?: of it| it)? and (?:behind|after)(?: it)?|(?:upstream and downstream)|in between and (?:all )?around|all round|fills the rest|for the rest|otherwise)',
     means: surroundings}
  - {says: '(?:an )?(?:infinite|unbounded|endless) (?:medium|volume|expanse|sea) of|(?:infinite|unbounded|open|free)(?= air\b(?! gap))', means: surroundings}
  - {says: '(out)(?= in (?:the )?(?:open )?air)', means: filler}
  - {says: '(?:not|without being) (?:divided by|normali[sz]ed (?:to|by)|per(?: unit)?) (?:the )?(?:volume|area|cm\^?[23²³])',
     means: qualifier, value: {density: false}}
  - {says: '(?:divided by|normali[sz]ed (?:to|by)) (?:the |unit )?volume', means: measure, value: volume}
  - {says: '(?:divided by|normali[sz]ed (?:to|by)) (?:the |unit )?area', means: measure, value: area}
  - {says: '(?:divided by|normali[sz]ed (?:to|by)|per(?: unit)?) (?:the )?(?:energy )?bin width', means: measure, value: energy}
  - {says: 'normali[sz]ed (?:to|by|per) (?:one|1|a single|a|the number of) (?:(?:source|primary|incident) particles?|primar(?:y|ies)|histor(?:y|ies))',
     means: measure, value: source}
  - {says: '(?:at|in) the (?:moment|point|time|instant) (?:(?:that |when |where )?they are (?:created|produced|born|made|generated|emitted)|of (?:their )?(?:creation|production|birth))|at (?:birth|creation|production)|as (?:they are )?(?:born|created|produced)',
     means: qualifier, value: {produced: true}}
  - {says: '(?:call(?:ing)? it|count it as|think of it as|(?:small|tiny) enough to (?:be|count as|treat as)|as good as|basically|essentially|effectively)(?= an? (?:isotropic |bare )?point)',
     means: article}
  - {says: '(?:\b[A-Z][a-z]*\W?\d{2,3}m?|\d\W{0,2}[A-Z][a-z]?\W{0,2}) (?:(?:brachytherapy|calibration|check|sealed|hdr|ldr) )?(<holder>)(?! ?(?:rate|[:=]? ?\d))(?<!dose)(?<!sample)',
     means: source, given: 'point|isotropic'}
  - {says: '(<holder>)(?<!dose) (?:of|with|containing|holding)(?= (?:[\d.]+ ?\w+ (?:of )?)?[A-Z][a-z]*\W?\d{2,3}m?\b)', means: source, given: 'point'}
  - {says: '(?:x ray )?tube(?= (?:spectrum|output))', means: source, given: 'histogram|edges|weights?|lines'}
  - {says: '(5 ?(?:%|wt ?%|percent))(?= borated (?:poly|pe|hdpe))', means: article}
  - {says: '(?:fast|epithermal|slow|high energy|low energy)(?= (?:neutron|photon|gamma) (?:flux|fluence|current) ?[(,]? ?(?:with |for |i.e. )?\$?(?:E ?[<>≥≤]|[<>≥≤]|above|below|between|over|under|from \d|\d[\d.]* ?(?:\w+ )?(?:to|-|–)))',
     means: article}
  - {says: '(?:\d|ev) (fast|high energy|low energy|soft|hard)(?= (?:neutron|photon|gamma|x ray|electron|proton))', means: article}
  - {says: '(?:how far|how deeply)(?= (?:do|does|did|will|would|can|could) (?:[^.?!]|\.\d){1,60}?\b(?:get|go|travel|penetrate|reach|make it)\b)',
     means: figure, value: dose}
  - {says: 'how many \w+ (?:(?:per|a|each|every) second )?(?:do (?:i|we|you) (get out|get)(?= (?:from|of|when|per))|(come) from|(?:are|get) (emitted|knocked loose|spalled|evaporated)(?= (?:from|by|when|per|in)))',
     means: produced}
  - {says: '(?:on|at) the (?:source|beam|upstream|entrance|incoming) side(?= ?(?:,|and|then|followed|\)))', means: ordinal, value: 0}
  - {says: '(?:leave|leaving|allow|allowing|keep|with)(?= an? [\d.]+ ?\w+ (?:\w+ )?gap)', means: article}
  - {says: 'where (?:do |does |will |would |exactly )*(?:they|it|the \w+) (?:actually |finally )?(?:stops?|comes? to rest|ranges? out)(?! ?\d)',
     means: figure, value: dose}
  - {says: '(?:restrict|limit|confine)(?:ed|ing)?(?: it| this| that| the (?:tally|score|scoring|result))? to(?= (?:\w+ ){0,2}(?:energies|above|below|between|the first|within))',
     means: article}
  - {says: '\$?(?:σ|\\?sigma)_?\{?x\}?\$? ?= ?\$?(?:σ|\\?sigma)_?\{?y\}?|(?:σ|\\?sigma)_\{?(?:x,? ?y|r)\}?', means: dimension, value: sigma}
  - {says: '(?:σ|\\?sigma)_?\{?E\}?(?!\}?/)', means: dimension, value: sigma}
  - {says: '(?:cross|hit|strik|enter|travers|pass|incident|com)\w* (?:\w+ ){0,2}(vertically|from above)|(vertical(?:ly)?)(?= (?:incident|on|onto|into|to|upon)\b)|(vertical|downward going)(?= (?:[\d.]+ ?\w+ )?(?:muon|beam))',
     means: aimed}
  - {says: '(?:as|for) an? (?:[a-z]+ ){0,3}(?:stand in|surrogate|substitute|proxy|mock up)(?: for (?:the |an? )?(?:soft |human )?[a-z]+(?: tissue)?)?',
     means: aside}
  - {says: '(?:to (?:mimic|represent|imitate|emulate|approximate|stand in for)|mimicking|representing|imitating|stand(?:s|ing) in for) (?:the |an? |our )?(?:soft |human )?[a-z]+(?: tissue)?(?= ?[,.;:)])',
     means: aside}
  - {says: '\$?E(?:_?\{?[1-9]\}?|[₁-₉]) ?=', means: article}
  - {says: 'distribution(?= of (?:the )?energy (?:depos|loss|lost|absor|releas|impart|dissip))', means: profile}
  - {says: '<apart>(?:detector|crystal)(?:''s)?<front>\)?(?: distance| separation| spacing)?(?= ?(?:[:=]|of|is)? ?\$?\d)|distance (?:from (?:the )?source )?to (?:the )?(?:detector|crystal)<front>(?= ?[:=])',
     means: source_distance, value: detector}
  - {says: '<apart>(?:(?:shield|slab|target|phantom|wall)(?:''s)?<front>|(?:(?:front|entrance|near) )?(?:face|surface))\)?(?: distance| separation| spacing)?(?= ?(?:[:=]|of|is)? ?\$?\d)|distance (?:from (?:the )?source )?to (?:the )?(?:(?:shield|slab|target|phantom|wall)<front>|(?:front|entrance|near) (?:face|surface))(?= ?[:=])',
     means: source_distance, value: first}
  - {says: '\$?(?:\{\})?\^\{99 ?(?:\\(?:mathrm|text|rm) ?)?\{?m\}?\}\$?(?:\\(?:mathrm|text)\{Tc\}\$?|Tc)|⁹⁹ᵐTc', means: named, value: Tc-99m}
  - {says: '(?:divid|split|slic|segment|subdivid|chop|cut)\w* (?:it |them |up )*(?:in|to|into|by)(?= \d+ (?:equal )?(?:mesh|bin|slice|part|segment|step|interval|cell))', means: in}
  - {says: '\d (?:equal |depth |energy )?(meshes|mesh points|parts|cells)', means: bins}
  - {says: 'uniform(?:ly)?(?: distributed| spread)? (?:over|across|within)(?= an? [\d.]+)', means: with}
  - {says: 'linac(?= (?:qa|room|bunker|vault|hall|commissioning|service|upgrade|time|team|group|section|engineer))|linac(?= (?:[\d.]+ ?\w+ )?(?:electron|proton))|(?:electron|proton) (linac)', means: aside}
  - {says: 'distance (?:from|to) (?:the )?source(?= ?(?:[:=]|is) ?\$?\d)', means: away}
  - {says: '(?:±|\+/?-|\$?\\pm\$?)(?= ?[\d.]+\$? ?(?:\\,)?(?:\\mathrm\{)?[cmµμu]?m\b)', means: either_side}
  - {says: '(?:at (?:that|this|the same|the beam|the source|the line) energy|at the (?:photo ?)?peak|at the line)', means: filler, given: 'fwhm|resolution'}
  - {says: '(?:track(?: length)?|fluence|frequency)(?= let (?:spectr|distrib|histog))', means: let_weight, value: track}
  - {says: 'dose(?= let (?:spectr|distrib|histog))', means: let_weight, value: dose}
  - {says: '(?:enclosed|wrapped|surrounded|covered|clad|encased|coated|sealed|canned|jacketed) (?:on (?:all|every) (?:its |six )?(?:sides?|faces?)|completely|entirely|tightly|closely|fully|all (?:a?round|over)) (?:in|by|with)',
     means: relation, value: wrapped}
  - {says: '(?:followed|backed) (?:directly|immediately|closely|at once|straight away|in turn|downstream|without (?:a |any )?gap) by', means: then}
  - {says: '(?:\$?e(?:\^\{?\+\}?|[+⁺]) ?/?e(?:\^\{?-\}?|[-⁻])\$?|electron positron)(?= pair)', means: article}
  - {says: '(?:photonuclear|spallation|evaporation)(?= neutrons? (?:production|yield))', means: article}
  - {says: '(?:debit|débit|power|intensity|speed|taux|taxa|tasa) of(?= (?:the )?(?:ambient |effective |absorbed )?(?:dose|fluence))', means: measure, value: time}
  - {says: '\$?h ?(?:\\nu|ν)(?= ?=)', means: particle, value: photon}
  - {says: '(?:ΔE|\$?\\Delta ?E)(?:_\{?(?:\\(?:rm|mathrm|text) ?)?\{?fwhm\}*)?(?= ?= ?[\d.]+\W{0,3}(?:\\mathrm\{)?(?:[kM]eV|%)\W{0,4}(?:fwhm|sigma|rms))', means: spread}
  - {says: '(?:as|like) an? (point)(?= in\b|[,.;])', means: beam_shape, value: isotropic}
  - {says: '(?:centred|centered|with its cent(?:re|er)) (?:at|on) the origin', means: coordinates, value: [0.0, 0.0, 0.0], given: '\(.{1,9},.{1,9},.{1,12}\)'}
  - {says: '(?:at what depth|where) (?:is |does )?(?:the )?(?:dose|peak|maximum)(?: is)? (?:maximal|highest|largest|greatest|peaks?|sits?|lands?|falls?|lies?|occurs?|ends? up|(?:at (?:its|a) )?maximum)|where the (?:bragg )?peak is',
     means: figure, value: dose}
  - {says: '(with an? central)(?= (?:[\w.,()-]+ ){0,4}source)', means: relation, value: containing}
  - {says: '(?:lined|covered|coated|clad|faced|plated) (?:on|at) (?:its|the) (?:back|rear|far|downstream|exit)(?: face| side| surface)? (?:with|by)', means: then}
  - {says: '(?:lined|covered|coated|clad|faced|plated) (?:on|at) (?:its|the) (?:front|near|upstream|entrance)(?: face| side| surface)? (?:with|by)',
     means: relation, value: shielded}
  - {says: '[kMG]?eV\}?\$? ?(±|\+/-|\$?\\pm\$?)(?= ?[\d.]+\W{0,3}(?:\\mathrm\{)?(?:[kM]?eV|%))', means: spread}
  - {says: '(?:loaded|doped|mixed) with(?= [\d.]+ ?(?:%|wt|percent|mass|weight))', means: with}
  - {says: '(?:infinite|unbounded) \w+ (medium)', means: article}
  - {says: '(?:fast|slow|cold|epithermal|soft|hard|annihilation|fusion|high energy|low energy)(?= (?:neutron|photon|gamma|x ray|electron|proton)s?(?: rays?| beam)?(?: ?\(|,| of| at| with) ?\$?[\d.]+\$? ?[kmMG]?eV)',
     means: article}
  - {says: '[kM]eV (annihilation|fusion|cold|slow|epithermal)(?= (?:neutron|photon|gamma))', means: article}
  - {says: 'beta(?: particle| ray)?s?(?=(?: ?\(| of| at| with) ?[\d.]+ ?[kM]eV)|(?<=eV )beta (?:particle|ray)s?', means: particle, value: electron}
  - {says: '(?:ΔE|\\Delta ?E)_\{?(?:\\(?:rm|mathrm|text) ?)?\{?fwhm\}*', means: dimension, value: fwhm}
  - {says: 'each time|in each case|for each case', means: scan, given: '\d ?\w*(?:,|/| and| to|-|–) ?\d|\w+, (?:of )?\w+,? (?:and|or) \w+'}
  - {says: 'statistics?(?= the )', means: verb}
  - {says: '(?:from|between) (z ?= ?)(?=[\d.]+(?: ?[cm]m)? (?:to|and) z ?=)|\d ?(?:[cm]m )?(?:to|and) (z ?= ?)(?=[\d.])', means: article}
  - {says: '(?:split|divide|slice|segment|subdivide|cut|chop)(?= [^.;]{1,50}? (?:in|into) \d+ (?:equal )?(?:slices|bins|segments|steps|intervals)\b)', means: article}
  - {says: '(?:rather than|instead of)(?= (?:on |with |in )?(?:phits|geant))', means: negation}
  - {says: '(?:gaussian|normal)(?:ly)? (?:energy (?:distribution|spectrum|profile)|(?:distribution|distributed|spectrum) (?:in|of) energy)',
     means: article, given: 'sigma|σ|fwhm|standard deviation|rms'}
  - {says: 'bins(, )(?=\d+ of them)', means: equals}
  - {says: 'dose (power|debit|intensity)', means: measure, value: time}
  - {says: '(?:(?:is|are) )?remain(?:s|ed|ing)?(?= (?:without (?:any )?(?:interact|colli|scatter)|uncollided|unscattered))', means: face, value: forward}
  - {says: '\$?(?:Δ|\\Delta ?)E ?/ ?E(?=[^;,]{1,25} at \$?\d)', means: resolution}
  - {says: '(?:shield(?:ing)?|absorber) ?[:=] ?(?:none|no|n/a)', means: bare}
  - {says: 'dose(?: type| quantity| kind)? ?[:=] ?(effective)(?! dose)', means: quantity, value: effective_dose}
  - {says: 'dose(?: type| quantity| kind)? ?[:=] ?(absorbed)(?! dose)', means: quantity, value: dose}
  - {says: '(?:angular|spatial|lateral|transverse) (?:distribution|profile|shape)(?: of the (?:source|beam))?(?= ?(?:[:=]|is) ?(?:an? )?(?:isotropic|uniform|gaussian|pencil|cone|disc|disk|circular|square|rectangular))',
     means: source}
  - {says: '(?:energy )?(?:distribution|spectrum)(?: of the (?:source|beam))? ?(?:[:=]|is) ?uniform(?=,? (?:from |between )?\d)', means: flat}
  - {says: '(?:(?:immediately|directly|right|straight|just)|and) after(?=,? (?:through|into|comes?|enters?|hits?)\b)', means: then}
  - {says: '(?:\dk?|thousands?|millions?) (of)(?= (?:histories|primaries|events|(?:source |primary )?particles)\b)', means: article}
  - {says: '(?:before|ahead of|prior to) (?:(?:the|our|my|a|big|full|large|scale|long|real|main|final|actual|mass|official) )*production(?: runs?)?(?= ?(?:[.,:;)\n]|$))',
     means: aside}
  - {says: 'depth (?:of |at )?(\$?z ?= ?)(?=[\d.])', means: article}
  - {says: '\d ?(?:[cm]m )?(?:by|x|×) ?[\d.]+ ?[cm]?m (across)', means: dimension, value: width}
  - {says: 'before (?:we|I|they) (?:place|put in|sign|send(?: off| out)?|confirm|submit) (?:the|an?|our|my) (?:purchase )?(?:order|purchase|contract|request|proposal)',
     means: aside}
  - {says: '(?:as|like) (?:every|each) (?:year|term|semester)', means: aside}
  - {says: 'helium(?= (?:ion )?(?:radio)?therapy)', means: aside, given: 'he ?4|4 ?he|alphas?|helium (?:ions|nuclei)'}
  - {says: 'carbon(?= (?:ion )?(?:radio)?therapy)', means: aside, given: 'c ?12|12 ?c|carbon (?:ions|nuclei)'}
  - {says: '(?:no|without) (?:any )?shield(?:ing)? (or anything(?: else)?)(?= ?(?:[,.;)]|$))', means: article}
  - {says: '(?:layers|slabs|plates|sheets) (in (?:direct |close )?contact)(?= ?:)', means: article}
  - {says: 'how many(?= energy (?:is|will|was|gets))|(?:from|by) (one)(?= (?:electron|proton|photon|neutron|alpha|muon|positron) (?:of|with|at) \d)', means: article}
  - {says: '(?:from|of|for|by) (ions)(?= [A-Z][a-z]? ?\d{1,3}\b)', means: article}
  - {says: 'the (side)(?= of (?:the )?cube (?:is|=|equals|measures) \d)', means: dimension, value: side}
  # Not where a first run may be meant to keep the usual density.
  - {says: '(?:drop|lower|reduce|decrease|raise|increase|change|bring|adjust|scale|turn) (?:its|their) density (?:down |up )?to(?= \$?\d)',
     means: density_word, given: '^(?![\s\S]*\b(?:then|now|next|later|after\w*|second|both|too|also|first)\b)'}
  - {says: '(?:depth|thickness|distance|energy|size|material|density|position|radius|diameter)(?: is| still| yet|:)* (?:\(|, )?(to be (?:decided|confirmed|agreed|chosen|announced|specified)|tb[dca]|undecided|not (?:yet )?(?:decided|known|chosen))',
     means: unread}
  - {says: '(?:in|at) (?:a|some) (?:certain |given |particular |specific )?(depth)(?= ?(?:[.;]|$)| (?:to be|that|which|yet)\b)', means: unread}

# Words that take another meaning from their neighbours. `words` is a regular expression for the text from there on,
# and `where` a pattern of terms. There they mean a term of another kind, or are only `part_of` a field.
senses:
  - {words: equal, where: "(?<=equals) ~scale (?=~(length|energy|density|activity|number) (?!~bins))", means: equals}
  - {words: "from(?! the | a )", where: "(?<=shape|role) ~from (?=~material)", means: of}
  - {words: with depth, means: with,
     where: "(?<=material|shape|role) ~versus (?=~dimension ~(of|equals)? ~length (?!~bins))"}
  - {words: faces (a|an|the), where: ~surface, means: onto, value: hitting}
  - {words: against, means: onto, value: hitting,
     where: "(?<=particle|energy|beam|per_nucleon) ~versus (?=~(length|dimension|of)* ~(material|shape|role))"}
  - {words: against, where: "(?<!quantity|spectrum) ~versus (?=~energy ~particle)", means: onto, value: hitting}
  - {words: "leaves?", where: "~face (?=~mean? ~in)", means: deposit}
  - {words: of, where: "(?<=versus) ~of", part_of: observables}
  - {words: length, where: "(?<=versus) ~dimension (?!~(of|equals)? ~length)", means: dimension, value: depth}
  - {words: geometry, where: "(?<=irradiation) ~role", part_of: observables}
  - {words: on it, where: "~relation (?=~equals? ~(onto|beam|particle|energy))", part_of: place}
  - {words: left (a|an|the|our|my), where: ~deposit, part_of: place}
  - {words: within, where: "~with (?=~length ~(of|from) ~(source|named))", means: unread}
  - {words: "off", where: "(?<=length) ~off (?=~(face|surface|material|shape|role|source|named))", means: from}
  - {words: "off", where: "(?<=length) ~off", means: away}
  - {words: "off", where: "(?<=face|particle) ~off (?=~(length|dimension|of)* ~(material|shape|role))", means: of}
  - {words: of, means: from,
     where: "(?<=length) ~of (?=~(activity|beam_shape)* ~(source|named) (?!~(particle|of? ~length)))"}
  - {words: to, where: "(?<!number|length) ~to (?=~length ~from)", means: at}
  - {words: out of, where: "(?<=shape|role) ~(unknown|face) (?=~of? ~material)", part_of: body}
  - {words: ">|≥", where: "(?<=energy_word|bracket|quantity|with|only) ~then (?=~energy (?!~(particle|then)))", means: above}
  - {words: "[x×]", where: "(?<=quantity) ~times (?=~(dimension|energy_word) (?!~(of|equals)? ~length))", means: versus}
  - {words: over, where: "(?<=onto) ~over (?=~(length|dimension|of)* ~(material|shape|role))", part_of: place}
  - {words: one, part_of: source, where: "~number (?=~activity? ~(named|beam_shape|curve|beam|source) (?!~(per|each)))"}
  - {words: '\w+', where: "(?<=quantity) ~trend (?=~(onto|in|dimension|relation) ~(length|dimension|of)* ~(material|shape|role))",
     means: profile}
  - {words: per, where: "~per (?=~(histories|incident)? ~energy ~particle)", means: measure, value: source}
  - {words: shot, where: "~histories (?=~(onto|on|at|to))", part_of: source}
  - {words: against, where: "(?<!quantity|spectrum) ~versus (?=~named)", means: onto, value: hitting}
  - {words: two|three|four, where: "~number (?=~(curve|output) ~(of|equals))", part_of: observables}
  - {words: strength, where: "(?<=length) ~strength | ~strength (?=~(of|equals)? ~length)", means: dimension, value: thickness}
  - {words: ray, where: "(?<!particle) ~unknown (?=~(of|equals)? ~length) | (?<=of) ~unknown", means: dimension, value: radius}
  - {words: how many|quantity of|amount of, where: "~number_of (?=~energy_word (?!~(bins|equals)))", part_of: observables}
  - {words: geometry, where: "~role (?=~equals ~irradiation)", part_of: observables}
  - {words: infinite|unbounded, means: surroundings,
     where: "(?<=in|relation|equals) ~unknown (?=~material (~(stop|comma|and|with)|$))"}
  - {words: "measuring|sized?|dimensions?", part_of: body,
     where: "~dimension (?=~(of|equals)? ~length ~bracket? ~dimension (?!~(of|equals)? ~length))"}
  - {words: differential, where: "~unknown (?=~particle? ~quantity) | (?<=quantity) ~unknown", means: spectrum}
  - {words: distributed|spread out, where: "(?<=quantity) ~equals? ~unknown", means: profile}
  - {words: flat, where: "~flat (?=~(outline|broad|beam_shape)+ ~particle? ~beam)", part_of: source}
  - {words: width|wide|size|diameter|spot size, part_of: source,
     where: "(?<=length) ~dimension (?=~bracket ~dimension ~bracket) | ~dimension (?=~bracket ~dimension ~bracket ~(of|equals)? ~length)"}
  - {words: "on", where: "(?<=dimension) ~on (?=~length ~of? ~dimension (?!~(of|equals)? ~length))", means: and}
  - {words: of energy, where: "(?<=energy) ~of (?=~energy_word)", part_of: energy}
  - {words: to, where: "(?<=length) ~to (?=~(role|source) (~(stop|comma)|$))", means: from}
  - {words: "drops?|sheds?|dumps?", where: "(?<=particle|beam) ~(negation|trend|unknown|role) (?=~in)", means: deposit}
  - {words: more, where: "(?<=length) ~unknown (?=~of? ~material)", part_of: body}
  - {words: '(?:grid|mesh)(?! (?:cell|region|volume|geom)| \w+ ?[:=])', where: "~curve (?=~(role|shape))", means: unread}
