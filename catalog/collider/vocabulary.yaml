# The words of collider requests. The layout is explained in request/vocabulary.yaml.
skippable: [collision_word]
separating: []
# After "output" or "save as", these say what is wanted, not what it is called.
never_names: [format, plot, events, given, distribution]
# Words that decide for this domain when another knows as much of a request.
typical: [tev, gev, events, pairs, collisions, ">"]
# Regular expressions that decide for it at once.
decisive: ['(?i)\b(p ?p~?|e\+ ?e-|mu\+ ?mu-|g ?g) ?(-?>|→)']
# Kinds of term, and refusals, that may name a field of work: "for my thesis on Higgs pairs".
topical: [pair, di, other_model, decay, mechanism, nickname]
never_topical: [collision_word]
# Kinds that a sentence about the writer's work may hold. The second list is read all the same.
background: [variable, yields, given, analysis, trend]
kept_in_background: [particle, pair, di, collider, collision_word, mechanism, model]
# The story around a request; see collider/reading/story.py.
story:
  # Kinds of term that ask for nothing in a wish to see or know, and those that ask for nothing in a statement.
  in_curiosity: [number, scanning, trend, given, events, analysis, model_word, dynamic, other, save, output, "off",
                 whole_chain, cut, plus, or, exactly]
  in_telling: [variable, yields, nickname, cut_level, distribution, plot, rank, extra, width, scale, fixed,
               jet_radius, over, under, above, below, between, against, naming, default_cuts, bins, veto, block,
               diagrams, stream, format, decay_products, slash, auto, linear, log, seed, dash, besides, times,
               multiple, y_axis, shard, parameter, scale_factor, opposite, per, or_more, or_less, discard]
  # Kinds of term that satisfy such a wish.
  results: [plot, default_plots, distribution, scanning, given, yields, luminosity, variable, trend]
  # What answers a mention of higher orders.
  lo: [lo, leading order, leading-order, tree level, tree-level]
  # After "for", these name the writer's own work.
  work: [analysis, code, check, cross-check, cross check, test, measurement]
  # Programs that people run on our event files.
  downstream: [rivet, checkmate, tmva, roofit, pyhf]
  # They say how old or new a collider is.
  of_colliders: [old, former, future, proposed, planned, envisaged, hypothetical, upgraded, circular, next, generation]
  # Regular expressions for what asks for nothing.
  idle:
    - >-
      \b(the rest|everything else|all else|anything else|(other|remaining|all other) (\w+ )?(parameter|setting|mass|option|input|value)(e?s))(
      of the \w+( \w+)?)?( (can|should|may|must))?( (be|is|are|stays?|remains?))?( (left|kept))?( (at|to|as|on))?(
      (its|their|the))?( (SM|MadGraph|model))? (defaults?|unchanged|untouched|as (it )?is|as they are|as shipped|standard|alone)\b(?!
      (cut|scale|plot))
    - \b(?:otherwise (?:defaults?|standard)(?! cut)|(?<=defaults )(?:otherwise|elsewhere|for (?:the rest|everything else)))\b
    - >-
      \b(?:leav(?:e|ing)|keep(?:ing)?) (?:its|their|the \w+)
      (?:mass|width)(?:es|s)? (?:alone|unchanged|untouched|as (?:it )?is|at (?:its|the) default(?: value)?)
    - \bN+LO (is|would be|seems) (far |much |way )?(too (slow|expensive|much|heavy|costly)|overkill|out of reach)\b
    - >-
      \b(I|we)( want| need| plan| intend| hope| have|'d like| would like) to compare( it| this| them)? (with|to|against)
      (an?|my|our|some) (old|older|earlier|previous|published|existing) (calculation|computation|prediction|result|study|paper)s?\b(?=[^.\d]*\.\s[\s\S]*\d ?[GT]eV)
    - (?<=\bit is )required(?= to (obtain|generate|simulate|produce|calculate|compute|find)\b)
    - (?<=\bhow )(rare|common|frequent|abundant)(?= is (p ?p~?|e\+ ?e-|mu\+ ?mu-) ?(-?>|→))
    - (?<=events )(at|for) each stop\b
    - >-
      \b(we|I)('ll| will| can| shall)? (apply|add|include|handle|take care of|deal with|multiply by|overlay) (the |a |any |our
      )?(NN?LO )?(k.factors?|pile.?up|systematics|normalisation|higher.order corrections) (ourselves|myself|afterwards|later|by hand)\b
    - (?<=\S) ?\+ ?(?-i:X)\b
    - \b(the )?(x|horizontal).axis(?=( should)?( go| run| span| cover| extend)?s? (from|between) -?\d)
    - (?<=bins )ranging\b
    - \blimit(ing)?(?=( [\w-]+){1,4} to [^.,;\n]{0,20}\d)
    - \bweight(ed)?(?=( [\w-]+){0,5} to [\d.]+ ?/?[afp]b)
    - \bextract(?=( [\w-]+){1,5} (distribution|spectr|histogram))
    - \b(written|spelt|spelled|typed)( out| down)? (as|like)(?= \S+ \S+ >)
    - \b(benchmark|point|sample|scenario|option|task|exercise|part) (?-i:[A-D])(?=:|\n| -)
# Words that ask for nothing once the request states this field; see collider/reading/companions.py.
companions:
  cuts: >-
    region regions slice widen widened tighten tightened tighter loosen loosened looser relax relaxed fiducial
    limited confined confine filter filtered phase space after whose baseline regime sliced pushed push raised
    hardened open opened extend extended treat treated define defining qualify qualifies tracker coverage
    constrain constrained constraining provided providing focus focusing focused concentrate
    concentrating bound bounded bounding obey obeying obeys respecting respect honour comply stipulate stipulating mandate
    guarantee guaranteeing narrow narrowed narrowing zoom fulfilling fulfils meeting enforcing enforced imposed
    demanded accepted accepts restricts situated located residing reside possess possessing exhibiting featuring
    rad radian radians away reach thresholds nominal tight loose
  cut_flow: >-
    efficiency efficiencies fraction percentage survive survives surviving survived remain remains remaining
  histograms: >-
    separately individually steeply wide spaced spread populate populates binned booking zoom zooming
    zoomed divided subdivided subdivide extending extend stretching stretch accumulate accumulating sketching portray
    illustrating monitor monitoring characterising capture capturing compile compiling
  parameters: >-
    hypothetical fictitious toy shifted shift modified altered bumped lowered raised override overriding enhanced
    enhance reduced increased decreased enlarged inflated nonstandard artificial artificially unphysical custom
    changed adjusted tweaked broad broader wider down nudge nudged bump assign assigned assigning adopt adopting adopted
    plug plugging redefine reset resetting lock locked modify alter adjust tweak moved move moving
  scale: tie tied tying anchor anchored lock locked adopt adopting identify identified equate
  seed: initialise initialize initialised initialized lock locked
  events: limited cap capped comprising numbering amounting worth
  pythia: >-
    supplemented supplement complemented complement augmented augment propagated propagate propagating tack tacked
    append appended bolt bolted coupled couple linked link evolved evolve funnel funnelled routed steered driven courtesy
  processes: emitted emitting yielding radiated spawning originate originating emerge emerging
  luminosity_ifb: >-
    convert converted translate extrapolate extrapolated correspond corresponds corresponding collected accumulated delivered recorded expect projection
  jet_radius: large small fat narrow wide
  delphes: mimic imitate smear smeared smearing isolated emulate emulated reconstruct reconstructing
  shard_events: split splitting divide divided chop chopped
  formula: sum redefine redefined redefining irreducible subprocess subprocesses pure purely
  model: approximated approximation ckm cabibbo restriction variant plugin
# Why a setting has its value; see collider/reading/rationales.py.
rationales:
  forms:
    aim: >-
      \b(in order |so as )?to (mimic|imitate|emulate|match|mirror|resemble|reflect|follow|approximate|avoid|suppress|reduce|stay|steer|get
      (rid|away)|regulate|regularise|regularize|tame|kill|cut down|beat down|pick out|single out|enhance|enrich|populate|reproduce|ensure|make
      sure|save|speed|focus|target|probe|protect|be (safe|consistent|close)|keep (the|it|things)(?=[\w ]{1,20}
      (finite|small|low|short|manageable|under control|stable|fast|quick|down)))\b[^,;.()\n]*?
    reason: >-
      \b(because|since|so that|so(?= the tails? (is|are) visible)|which (is|should|will|would|gives|keeps)|where (it|the (cross.section|rate)))\b[^,;.()\n]*?
    gloss: >-
      (?:(?<=\()|(?<=, )(?=the|a |an |just|our|i\.e|that is|as )(?:i\.e\.)?)[^,;.()\n]*?\b(value|energy|threshold|coverage|acceptance|choice|convention|average|point|default|pdg(
      20\d\d)?|paper|reference)
  ending: (?=[,;)\n]|\.(?!\d)|$| and )
  # Kinds of term that a reason may hold, those that only the reason for a cut or a gloss may, and those that are read.
  allowed: [unknown, of, equals, in, from, to, each, at, "on", but, given, events, trend, nickname, over, under, above,
            below, between, apart, other, extra, fixed, per, distribution, dynamic, plus]
  of_cuts: [particle, pair, di, mechanism, detector, delphes, experiment, cut, mode, decay, known_energy, variable,
            analysis, cut_level, of_shower, diagrams]
  of_values: [detector, cut, pair, variable]
  kept: [collider, collision_word, sqrt_s]
# Regular expressions, by the kind of term that they change and their side of it; see collider/reading/qualifiers.py.
qualifiers:
  before_object: >-
    excited, (right|left).handed, dark, hidden, shadow, composite, magnetic, little, super, hyper, techni, fake, twin,
    secret, ghost, phantom, unknown, mysterious, strange, weird, odd, magic, (long|short).lived, stopped, free, bound,
    neutral, bare, matched, bad, nearest, closest, original, lost, missing
  after_object: partners?, primes?, stars?, friends?, cousins?, bound states?
  before_measured: >-
    mean, average, median, rms, (most )?probable, cumulative, relative, fractional, squared,
    inverse, reduced, visible, true, corrected, (sum|ratio|square|difference|product) of( the)?, summed, smallest, largest,
    closest, nearest
  after_measured: >-
    squared, sum, ratio, fraction, balance, imbalance, resolution, response, difference, correlation, per jet,
    (before|without)( and after)?( (the|any|applying))* (cuts?|selection|shower(ing)?|pythia|delphes|detector|smearing)
  after_bounds: degrees?, deg, °
# What may be passed over once all else is read; see collider/reading/leftovers.py.
leftovers:
  kinds: [rank, exactly, trend, other, over, under, above, below, between, against, besides, apart, per, fixed, auto,
          dynamic, single, extra, whole_chain, linear, log, opposite, conjugate]
  # Words that matter to some simulation, but are everyday English in a story about a collider.
  words: >-
    hot cold heat cool frozen freeze melt boil wet dry damp dense liquid gas metal wood plastic glass rubber stone rock
    sand brick oil salt ice steam bone blood skin hole gap crack slot opening groove bubble hollow corner edge move
    moving upward downward backward parallel beside behind near nearby outside inside left middle floor ceiling roof
    ground library smooth identical same different differ more less fewer larger smaller higher bigger longer shorter
    deeper closer nearer faster slower stronger weaker random strange hard soft rest track
    share push phone forward train focus reflect absorb tune tweak adjust mix sum blind
  # What follows one of these is a setting.
  governing: [plot, distribution, with, plus, equals, cut, cut_level, veto, discard, model_word, default_plots]
  # What follows one of these is a reason or a likeness.
  asides: [as, like, for, since, because]
  # What follows one of these may be a year, and what follows the others is the topic of a lesson.
  dating: [in, "it's", since, year, until, before, after]
  # What a sample may be for.
  uses: >-
    tagger classifier bdt neural train unfold regression significance sensitivity limit exclusion discovery fit likelihood
    trigger calibrate calibration efficiency optimise optimisation isolation substructure tune extrapolation
  results: [significance, sensitivity, limit, exclusion, efficiency, likelihood]
  # Verbs that do something else with a value than to set it.
  not_setting: >-
    bootstrap resample shuffle smear blur spread jitter randomise randomize wiggle float ban bar shun bypass dodge scrap ditch dump trash kill purge
    abandon refuse deny dismiss reweight weight stack duplicate derive infer deduce prove justify
  supposing: think hunch wonder whether claim insist bet suspect curious curiosity idea believe heard doubt why how
  teaching: >-
    illustrate demonstrate explain teach understand learn read discuss motivate introduce lecture mimic
    practise practice

terms:
  each: [every]
  bracket: ["[", "]"]
  "off": [is overkill, would be overkill, is superfluous, is pointless, is irrelevant, can wait, out, "null", nil, n/a, removed, excluded, dropped, forbidden, should not run, shouldn't run, should not be run, shouldn't be run, must not run, must not be run,
          need not run, need not be run, needn't run, needn't be run, can be skipped]
  slash: ["/"]
  to: [until, till, leading to, giving rise to]
  from: [form, coming from, originating from, that come from]
  below: [out to, nothing above, nothing harder than, nothing heavier than, no harder than, capped at, atmost,
          at maximum, at the most, at the maximum, a ceiling of, a cap of, no further than]
  above: [nothing softer than, nothing below, nothing under, nothing lighter than, no softer than, not softer than,
          atleast, at minimum, at the least, at the minimum, a floor of, starting from, starting at, beginning at,
          must clear, should clear, clearing, has to clear, have to clear, upwards of, north of]
  over: [more of, (more|bigger|greater|higher|larger) from, (longer|stronger|faster) than]
  under: [less of, (less|smaller|lower) from, (slower|weaker) than]
  or_more: [upwards, upward, onwards, and beyond, or harder]
  conjugate: [antiquark, anti quark, antiparticle, anti particle]
  conjugated: [charge conjugate, charge conjugates, conjugate, charge conjugated, c.c., h.c., charge conjugation]
  opposite: [opposite sign, opposite charge, oppositely charged]
  negation: [instead of, rather than, as opposed to, in place of, no need for, forget about, don't bother with,
             leave off, avoid, bypass, bypassing, forgo, forego, forgoing, dispense with, dispensing with,
             do away with, hold off on, ditch, no call for, no point in, refrain from]
  # Particles; their values are the entries of particles.yaml.
  particle:
    top: [top, top quark, t quark, quark top, quarks top]
    antitop: [antitop, anti top, antitop quark, anti top quark, t~, tbar, top antiquark, anti t, top bar,
              antiquark top, antiquark t, top anti quark]
    bottom: [b, bottom, bottom quark, b quark, b jet, bjet, b tagged jet, btagged jet, b tag, btag, beauty quark,
             b flavoured jet, bottom jet, b tagged, beauty, btagged, b tagging jet, quark b, quarks b, quark bottom,
             quarks bottom, jet b, jets b, jet of b, jets of b]
    antibottom: [b~, bbar, antibottom, anti bottom, anti b quark, b antiquark, bottom antiquark, anti b,
                 anti bottom quark, antibottom quark, bottom anti quark, b anti quark, anti b jet, anti beauty quark,
                 antib, antiquark b, antiquark bottom]
    charm: [charm, charm quark, c quark]
    anticharm: [anticharm, anti charm, anticharm quark, anti charm quark, charm antiquark, anti c quark, cbar, c~]
    jet: [jet, light jet, j, light flavour jet, light flavor jet, hadronic jet, qcd jet, light quark jet, hard jet,
          tagging jet, tag jet, vbf jet, parton jet, light parton]
    gluon: [gluon]
    photon: [photon, gamma, prompt photon, hard photon, direct photon, real photon, gamma ray, ph, pho,
             gamma quantum, gamma quanta]
    z: [z, z boson, z0, z0 boson, z^0]
    w: [w, w boson, w±, w+/-, w+-, w of either charge, w boson of either charge, w+/w-]
    w_plus: [w+, w+ boson, w plus boson, wplus]
    w_minus: [w-, w- boson, w minus boson, wminus, w minus]
    higgs: [higgs, higgs boson, h, h boson, higgs particle, h0]
    electron: [electron or (a |)positron, positron or (an |)electron, e±, electron, e, ele, elec, el]
    e_minus: [e-]
    e_plus: [positron, e+, antielectron]
    muon: [muon, mu, mu±, muon or (an |)(antimuon|anti muon)]
    mu_minus: [mu-]
    mu_plus: [mu+, antimuon, anti muon]
    tau: [tau, tau lepton, tau jet, tau tagged jet, tau tag, tau candidate, tauon, tau±]
    tau_plus: [tau+, ta+, antitau]
    tau_minus: [tau-, ta-]
    lepton: [lepton, charged lepton, l, light lepton, e/mu, e or mu, electron or muon, electron or a muon,
             electrons or muon, both the electron and the muon channel, electron and muon channel,
             both electron and muon channel, electron and the muon channel, e and mu channel, electrons or muons,
             muon or electron, muons or electron, electron/muon, lepton (e or mu), leptons (e or mu),
             lepton (electron or muon), leptons (electrons or muons), "leptons (e, mu)", "l = e, mu",
             "charged leptons (e, mu)", leptons (e and mu), leptons (e + mu),  # alone, these name a pair
             (e or mu), (e/mu), (electrons and muons), (electrons or muons), "(l = e, mu)"]
    l_plus: [l+]
    l_minus: [l-]
    neutrino: [neutrino, nu, antineutrino, anti neutrino, nu~, nubar, vl, vl~]
    electron_neutrino: [electron neutrino, electron antineutrino, electron anti neutrino, ve, ve~, nu_e, nu_e~]
    muon_neutrino: [muon neutrino, muon antineutrino, muon anti neutrino, vm, vm~, nu_mu, nu_mu~]
    tau_neutrino: [tau neutrino, tau antineutrino, tau anti neutrino, vt, vt~, nu_tau, nu_tau~]
    second_neutralino: [second neutralino, second lightest neutralino, next to lightest neutralino, n2, neutralino2,
                        neutralino 2]
    proton: [proton]
    antiproton: [antiproton, anti proton, pbar, p~]
    chargino: [chargino, lightest chargino, x1+, x1-, chargino1, chargino 1, lighter chargino, light chargino, x1±]
    neutralino: [neutralino, lightest neutralino, n1, lsp, neutralino1, neutralino 1]
    gluino: [gluino]
    stop_squark: [stop, top squark, stop squark, t1, lightest stop, lighter stop, stop1, stop quark, scalar top,
                  lightest top squark, lighter top squark, light stop, light top squark]
    third_neutralino: [third neutralino, n3]
    fourth_neutralino: [fourth neutralino, heaviest neutralino, n4]
    second_chargino: [second chargino, heavier chargino, x2+, x2-, x2±]
    second_stop: [second stop, stop2, t2]
    sbottom: [sbottom, bottom squark, scalar bottom, lightest sbottom, lighter sbottom, light sbottom, sbottom1,
              lightest bottom squark]
    second_sbottom: [second sbottom, sbottom2]
    stau: [stau, lightest stau, lighter stau, light stau, stau1, scalar tau, tau slepton, ta1, ta1+, ta1-]
    second_stau: [second stau, stau2, ta2+, ta2-]
    left_selectron: [left handed selectron, left selectron, el+, el-]
    right_selectron: [right handed selectron, right selectron, er+, er-]
    left_smuon: [left handed smuon, left smuon, mul+, mul-]
    right_smuon: [right handed smuon, right smuon, mur+, mur-]
    second_higgs: [heavy cp even higgs, heavy scalar higgs]
    pseudoscalar_higgs: [pseudoscalar higgs, pseudoscalar higgs boson, cp odd higgs, cp odd higgs boson, h3]
    charged_higgs: [charged higgs, charged higgs boson]
  pair: [pair, pair of, pairs of, pair produced, system, opposite sign pair, pair production of, pair produce,
         pairwise production, couple of, oppositely charged pair, opposite charge pair, in pairs]
  system: [as one system, as a system, taken together]
  di: [di, double]
  single: [single]
  both_charges: [either charge, both charges, both signs, either sign, charge summed, summed over charges,
                 summed over both charges, charges summed, sum over charges, sum over both charges,
                 sum both charges, any charge, charge inclusive, both w charges]
  other: [other, the other one, second one]
  extra: [extra, additional, accompanying, further]
  sign:
    "+": [positive, positively charged, positive charge, of positive charge]
    "-": [negative, negatively charged, negative charge, of negative charge]
  rank:
    1: [leading, hardest, highest pt, first leading, highest p_t, hardest pt, the harder, hardest of the,
        highest transverse momentum]
    2: [subleading, sub leading, second, second leading, second hardest, 2nd, next to leading, second highest pt,
        2nd leading, 2nd hardest, sub lead, sublead, the softer, trailing]
    3: [third, third leading, third hardest, 3rd]
    4: [fourth, fourth leading, 4th]
  decay: [decay, decaying, decayed, decay mode, decay channel, decay chain, disintegrate, disintegrating,
          disintegration, forced to decay]
  mode:
    leptonic: [leptonic, leptonically, dileptonic, dileptonically, fully leptonic, fully leptonically,
               dilepton channel, dilepton decay, dilepton final state, di leptonic, dilepton mode, all leptonic,
               purely leptonic, dileptonic channel, dilep, dilept, fully lep, full leptonic, lepton channel,
               lepton mode, lepton decay, two lepton channel, double lepton channel]
    hadronic: [hadronic, hadronically, fully hadronic, fully hadronically, all hadronic, all jets channel,
               all hadronically, purely hadronic, allhad, all had, full hadronic, fully had, hadron channel,
               hadron mode, hadron decay]
    semileptonic: [semileptonic, semileptonically, semi leptonic, semi leptonically, lepton+jets, lepton plus jets,
                   l+jets, single lepton channel, lepton+jet, lepton and jets channel, semi lep, semilep]
    invisible: [invisible, invisibly]
  undecayed: [undecayed, stable, on shell, not decayed, no decay, without decay, without decaying, do not decay,
              don't decay, without any decay, not decaying, un decayed, no need to decay, onshell, "decays: none",
              "decay: none", decays = none, decay = none, "decays: no", "decays: off", "decay: no", left undecayed,
              left stable, leave the decays to, leave their decays to, leave the decay to, handle the decays,
              handles the decays, do the decays, decays left to, decays are left to, decays handled by,
              take care of the decays, not be decayed, should not decay, must not decay, rather than a decay chain,
              instead of a decay chain, no decay chain, without a decay chain, without decay chain,
              not a decay chain, nothing decayed, no decay needed, no decays needed, no decays are needed,
              no decay is needed, kept stable, left intact, without their decays, without its decay,
              without the decay, undecay, non decayed, no need decay, need not decay, needn't decay, does not decay,
              doesn't decay, does not need to decay, do not need to decay, don't need to decay]
  mechanism:
    drell_yan: [drell yan, drellyan, dy, z/gamma*, z/gamma, gamma*/z, drell yan process, neutral current drell yan,
                gamma*/z*, z/a*]
    gluon_fusion: [gluon fusion, gluon gluon fusion, ggf, gluon gluon collision, gg collision, gg fusion,
                   fusion of gluons, fusion of two gluons, gluon initiated, gg initiated, gluon gluon initial state,
                   gg initial state, gluon initial state, gluon gluon initiated, gluon induced, gg induced,
                   gluon gluon channel, gluon gluon to, gluon gluon into, from gluons, from two gluons,
                   gluon gluon scattering, gluon gluon annihilation]
    boson_fusion: [vbf, vector boson fusion, weak boson fusion]
  # They describe a process that is written out, or a cut on a variable.
  nickname:
    process: [t channel, charged current, neutral current, electroweak, qcd, continuum, vbs, vector boson scattering,
              w fusion, ww fusion, radiative, pure qcd, qcd diagrams, pure electroweak, purely electroweak,
              electroweak diagrams, ew, ewk, zz fusion, z fusion, heavy flavour, heavy flavor, radiative return,
              associated top, diboson scattering, compton, qcd compton, tzq, thq, vh, vv, vvv]
    # These select no diagrams, so they may follow the process too.
    signature: [(mono|mono )(jet|photon|z|w|higgs|h|v), golden channel, trilepton, multilepton]
    same_sign: [same sign, like sign, same charge, ssww, ss, same sign ww, like sign ww]
    superpartner: [smuon, selectron, slepton, sneutrino, squark, electroweakino]
    pt: [boosted, high pt, highly boosted, energetic, e_t, transverse energy]
    mass: [high mass, low mass, high invariant mass, above the z peak, around the z peak, off peak,
           (near|near of|near to|close to|in the vicinity of|in the neighbourhood of) the z (peak|resonance),
           above the z pole, around the z pole, across the z peak, across the z pole, tail]
    delta_phi: [back to back]
    delta_r: [well separated, collimated, resolved]
    abs_eta: [central, centrally, (module|modulus|magnitude|absolute value) of (the |)(eta|pseudorapidity), mod eta]
    eta: [forward]
    heavier: [heavier, heavier than, lighter, lighter than, heavy, non standard, different mass, another mass,
              light, very heavy]
    asymmetric: [asymmetric, unequal, asymmetrical]
    shared: [together, together in one, in one sample, in a single sample, in the same sample, one sample,
             single sample, combined, summed, in one run, in the same run, in a single run, one combined sample]
    multijet: [multijet, multi jet]
    triple: [triple, tri]
    quarks: [quark antiquark, qqbar, q qbar, qq~, quark initiated, quark annihilation]
    energy: [lower energy, higher energy, low energy, high energy, new energy, full energy, design energy,
             above threshold, just above threshold, well above threshold, above the threshold,
             just above the threshold]
    off_shell: [off shell, offshell, off shell effect, non resonant, nonresonant, non resonant diagram,
                interference, (z|z boson) and (photon|gamma) (exchange|contribution|diagram),
                (photon|gamma) and z (exchange|contribution|diagram), (z|photon|gamma) (z|photon|gamma) interference,
                z/gamma interference, z/gamma* interference, gamma/z interference, all (tree level |lo |)diagrams,
                every diagram, full set of diagrams]
    spin: [spin correlation]
    reconstruction: [b tagging, btagging, flavour tagging, flavor tagging, jet tagging, tau tagging,
                     jet reconstruction, lepton reconstruction, b tagger]
  # What a scan shows.
  trend: [depend, depends on, depend on, depending on, dependence, dependency, evolve, evolution, grow, growth,
          rise, scales with, fall off, falls off, drop off, drops off, die off, dies off, behave, behaviour,
          behavior, trend, how fast, how quickly, how steeply, curve, lineshape, line shape, grid, combination,
          map out, trace out, turn on curve, excitation curve, threshold region, across the threshold,
          across threshold, around the threshold, around threshold, near threshold, across the threshold region,
          different, several, various, a few, a series of, enter, changes with, change with, changing with,
          changes when, sensitive, sensitivity to, affect, effect of, impact of, influence of, dependent on,
          as a function, each of the combinations, drop with, drops with, increase with, increases with,
          decrease with, decreases with, go up with, goes up with, go down with, goes down with, peak, bump,
          resonance curve, hypothesis, hypotheses, walk the, go up, goes up, go down, goes down, run 1, run1,
          turn on of, the turn on, (energy|sqrts) (dependence|dependency|evolution|behaviour|behavior), jacobian peak,
          resonance peak, variation of, variation with, varies with, vary with, breit wigner,
          breit wigner (shape|peak|curve|resonance), (2d|two dimensional) grid]
  exclude: [exclude, excluding, forbid, forbidding]
  s_channel: [s channel, intermediate]
  diagrams: [diagram, exchange, contribution, (exchange|diagram) contribution, exchange diagram, mediated, amplitude]

  errand: [event display, feynman diagram, comparison with data, comparison to data, compare with data, compare to data,
           against data, with the data, usual selection, standard selection, nominal selection, baseline selection,
           same selection, same settings, same cuts]
  per: [per]
  seed: [seed of random, seed of the random, seed for random, seed for the random numbers, seed fixed, seed fixed at,
         seed frozen at, seed pinned at]
  vague: [couple thousand, couple of thousand, couple hundred, couple of hundred, as many, few thousand, few hundred,
          several thousand, several hundred, lots of events, a lot of events]

  # Beams
  collider:
    p p: [lhc, hl lhc, large hadron collider, fcc hh, hadron collider, pp, p p, hl-lhc, high luminosity lhc, he lhc,
          fcchh, sppc, lhc like, rhic, future circular hadron collider, high energy lhc, hllhc]
    p p~: [tevatron, ppbar, p pbar, p p~, pp~, pp bar, p p bar, p anti p, spps, sppbars, spp~s, pbar p, p~ p, pbarp,
           p~p]
    e+ e-: [lep, lep2, ilc, clic, cepc, fcc ee, fccee, lep1, lep 1, lep 2, lep ii, lep i, superkekb,
            international linear collider, b factory, higgs factory, z factory, top factory, linear collider,
            lep style, lep like, pep, pep ii, petra, tristan, slc, kekb, bepc, bepc ii, bepcii, cesr, dafne, doris,
            spear, tlep, compact linear collider, tera z, giga z, gigaz, large electron positron collider]
    mu+ mu-: [muc, mucol]
  # They name their collider, unless their detector is to be simulated.
  experiment:
    p p: [lhcb]
    p p~: [cdf, d0, dzero, ua1, ua2]
    e+ e-: [belle, belle ii, belle 2, belle2, babar, besiii, bes iii, cleo, aleph, opal, sld]
  collision_word: [collision, colliding, collider, annihilation, annihilating, annihilate, scattering, machine,
                   initial state, colliders, interaction, accelerator, head on, symmetric, particles in, incoming,
                   incoming particles, initial particles, colliding particles, initial, projectiles]
  beam: [beam, beam energy, beam energies, energy per beam, energy of each beam, ebeam, e_beam, e beam, e_b,
         beams energy, energy of the beam, energy of beam, energy of the beams, energies of the beams,
         energy for each beam, beam momentum, energy of every beam, energy of both beams, energy in each beam,
         energy each beam, energy of one beam, energy for beam, energy by beam, energy on each beam]
  per_beam: [per beam, each beam, /beam, in each beam, for each beam, for both beams, on each beam, per proton,
             each proton, for each proton, in both beams, per side, each side, on each side, both beams, every beam,
             for every beam, by beam, in each direction, per particle, per lepton, per electron, per muon,
             per one beam, for one beam, (on|in) each proton, (on |)either side, (in|for|on) either beam,
             (for|on|in) each (electron|muon|lepton|particle), in each ring, per ring]
  beam_number:
    0: [ebeam1, beam 1, beam1, first beam, beam energy 1, beam 1 energy, beam one, beam_1, e_beam1,
        energy of beam 1, energy of the first beam]
    1: [ebeam2, beam 2, beam2, second beam, beam energy 2, beam 2 energy, beam two, beam_2, e_beam2,
        energy of beam 2, energy of the second beam, other beam]
  beam_type:
    0: [lpp1]
    1: [lpp2]
  against: [against, onto, x, ×, colliding with, hitting, meets, hits, smashing into, crashing into,
            colliding against, collide with, collides with, colliding on, annihilates with, annihilating with]
  sqrt_s: [sqrts, sqrt s, root s, ecm, e_cm, ecom, cm energy, com energy, cms energy, c.m. energy, c.o.m. energy,
           centre of mass, center of mass, centre of mass energy, center of mass energy, collision energy,
           energy (cm), energy (com), energy (c.m.), energy (cms), energy (centre of mass), energy (center of mass),
           collider energy, sqrt_s, root_s, ecms, e_cms, e_com, cme, com, c.m., c.o.m., c.o.m, c.m,
           centre of momentum energy, center of momentum energy, centre of mass frame, center of mass frame,
           energy of collision, energy of the collision, energy in the centre of mass, energy in the center of mass,
           energy in centre of mass, energy in center of mass, energy of centre of mass, energy of center of mass,
           energy of the centre of mass, energy of the center of mass, centre mass energy, center mass energy,
           square root of s, total collision energy, s^1/2, collision energies, centre of mass energies,
           center of mass energies, cm energies, collider energies, cms =, in the cms frame, cms frame, cm frame,
           com frame, in the cms system, (centre|center) of mass system,
           energy in (the|) (centre|center) of mass system, cm system, c.m. system, com system,
           (centre|center) of momentum, roots =, "roots:", (centre|center) of the mass, (centre|center) of masses,
           mass (centre|center)]
  known_energy:
    13000: [run 2, run2, run ii]
    13600: [run 3, run3, run iii]
    91.188: [z pole, z peak, sqrts = m_z, sqrts = mz, z resonance]

  events: [event, nevents, number of events, event count, evts, nevt, n events, n_events, statistics, ev., evt,
           nevts, nev, nevent, num events, no. of events, no of events, nr of events, nb of events, n_evt, n_evts,
           n_ev, sample size, stats, amount of events, quantity of events, mc events, event sample,
           number of the events, number events, numbers of events, count of events, of them, in number,
           total events, event number, number of generated events, nb events, nb_events, evnt, evs,
           event statistics, of those, of these, such events, stat, statistic, nos. of events, nos of events,
           numbers events, events of the same, "size:", "how many:", size =]
  shard: [shard, shard size, shard_events, events per shard, events per job, per shard, per job, chunk,
          split into shards, split in shards, split into jobs, split into chunks, in jobs, in batches,
          split into batches, split it into shards, split them into shards, split the run into shards, per batch,
          split across jobs, split over jobs, across jobs, split in jobs, split in chunks, split in batches,
          in chunks, in shards, per chunk, events per chunk, events per batch, job size, batch size, chunk size,
          in pieces, split into pieces, in blocks, split into blocks, split it into jobs, split them into jobs,
          split it into chunks, split them into chunks, split it into batches, split them into batches, in each job,
          in each shard, for each job, for each shard, sharded, in parallel jobs, split into parallel jobs,
          in one job, in one shard, into jobs, into shards, into chunks, into batches, as jobs, jobs of, shards of,
          chunks of]

  # Models
  model:
    sm: [sm, standard model, four flavour scheme, four flavor scheme, 4 flavour scheme, 4 flavor scheme, 4fs,
         4f scheme, four flavour, four flavor, 4 flavour, 4 flavor, 4fns, four flavour number scheme,
         four flavor number scheme]
    MSSM_SLHA2: [mssm, mssm_slha2, minimal supersymmetric standard model, susy, supersymmetry, supersymmetric model,
                 supersymmetric, minimal supersymmetric model]
    sm+hgg_plugin: [hgg_plugin, sm+hgg_plugin, heft, effective coupling, effective higgs gluon coupling,
                    effective gluon coupling, higgs gluon coupling, effective hgg coupling, effective ggh coupling,
                    hgg coupling, higgs effective theory, higgs effective field theory, heavy top limit,
                    effective theory, effective higgs coupling, effective vertex, effective higgs gluon vertex,
                    higgs gluon effective coupling, effective ggh vertex, effective hgg vertex,
                    effective gluon higgs coupling, effective gluon gluon higgs coupling,
                    effective gluon higgs vertex, ggh effective coupling, ggh effective vertex,
                    infinite top mass limit, heavy top approximation, large top mass limit,
                    effective coupling to gluons, effective higgs coupling to gluons, higgs eft,
                    effective gluon vertex, hgg effective coupling, ggh coupling, ggh vertex, hgg vertex,
                    effective model, heavy top effective theory, heavy top eft, heavy top effective coupling,
                    infinite top mass approximation, infinite top mass, large top mass approximation,
                    effective higgs gluon gluon coupling, effective higgs gluon gluon vertex,
                    higgs gluon gluon coupling, higgs gluon vertex, effective higgs gluon interaction,
                    effective gluon fusion vertex, effective gluon fusion coupling,
                    effective gluon gluon higgs vertex, effective hgg model, heft model, hgg plugin, effective hgg,
                    effective ggh, effective interaction, effective hgg interaction, effective ggh interaction,
                    effective gluon higgs interaction, effective higgs model, higgs effective coupling,
                    higgs effective model, top loop approximated by (an|the) effective (vertex|coupling),
                    top loop replaced by (an|the) effective (vertex|coupling), top (quark |)integrated out]
    sm-no_b_mass: [five flavour scheme, five flavor scheme, 5 flavour scheme, 5 flavor scheme, 5fs,
                   massless b quark, massless b, 5 flavour, 5 flavor, five flavour, five flavor, 5f scheme, 5fns,
                   massless bottom, massless bottom quark, sm-no_b_mass, five flavour number scheme,
                   five flavor number scheme, 5f]
  model_word: [model, ufo, ufo model, ufo folder, ufo directory, model folder, model directory, ufo path,
               model called, model named, model name]
  param_card: [param card, param_card, parameter card, slha, slha card, slha file, spectrum file]
  width: [width, total width, decay width]
  auto: [auto, automatic, automatically, recomputed, recompute, recalculated, recalculate, computed automatically,
         calculated automatically, self consistently, self consistent]
  block:
    yukawa: [yukawa, yukawa coupling, yukawa mass, yukawa mass parameter]
  parameter:
    aS: [alpha_s, alphas, alpha s, strong coupling, strong coupling constant]
    aEWM1: [aewm1, 1/alpha, 1/alpha_em, inverse fine structure constant]
    Gf: [gf, g_f, fermi constant]
    tb: [tan beta, tanbeta]

  # Scales
  scale:
    both: [scale, qcd scale, both scales, mu_0, mu0, central scale, scale choice, choice of scale,
           choice of the scale, hard scale, scale setting]
    renormalisation: [renormalisation, renormalization, renormalisation scale, renormalization scale, mur, mu_r,
                      renorm, renorm scale, ren scale, (energy |)scale of (the |)renormali(s|z)ation,
                      renormali(s|z)ation energy scale, q_r]
    factorisation: [factorisation, factorization, factorisation scale, factorization scale, muf, mu_f, fact scale,
                    fac scale, (energy |)scale of (the |)factori(s|z)ation, factori(s|z)ation energy scale, pdf scale,
                    q_f]
  scale_choice:
    half_ht: [ht/2, h_t/2, half ht, half of ht, half the ht, half of the ht, half h_t, 0.5 ht, 0.5*ht,
              ht divided by two, ht divided by 2, ht over two, ht over 2, one half of ht, 1/2 ht, 0.5 x ht,
              0.5 × ht, half of h_t, half the scalar sum of transverse masses, half the sum of transverse masses,
              half the scalar sum of the transverse masses, half the sum of the transverse masses,
              half of the sum of transverse masses, half of the sum of the transverse masses, h_t / 2,
              half the total ht]
    sqrt_shat: [shat, sqrt(shat), √shat, sqrt shat, partonic energy, partonic centre of mass energy,
                partonic center of mass energy, sqrt(s hat), s hat, sqrt s hat, sqrt(s^), root s hat, sqrts hat,
                partonic cm energy, partonic collision energy, partonic sqrt s, root shat, s_hat, sqrt(s_hat)]
    transverse_energy: [total transverse energy, sum of transverse energies]
  scale_factor: [scalefact, scale factor, scale multiplier, scale_factor, scalefactor]
  times: [multiplied by, multiplied by a factor, scaled by, scaled by a factor, by a factor, multiply by, times,
          scaled up by, scaled up by a factor]
  multiple:
    0.5: [half, one half, 1/2]
    2: [twice]
  dynamic: [dynamic, dynamical, running, left dynamic, stays dynamic, remains dynamic, kept dynamic, left running,
            event by event, dynamically]
  fixed: [fixed, fix, fixing, constant, frozen, freeze, pinned, pin]

  # Stages
  pythia: [pythia, pythia8, pythia 8, pythia 8.3, pythia8.3, py8, shower, showering, showered, parton shower,
           parton showering, hadronisation, hadronization, hadronise, hadronize, hadronised, hadronized, pythia8.2,
           pythia v8, pythia version 8, hadronising, hadronizing, parton showered, py 8, fragmentation, shower step,
           pythia step, ps]
  delphes: [delphes, delphes_card, delphes3, delphes 3, detector, detector simulation, detector response,
            detector effects, fast simulation, fast detector simulation, fast sim, detector sim, detector card,
            detector model, detector smearing, fastsim, detector emulation, detector reconstruction, detector stage,
            detector step, delphes step, det sim, detsim, det. sim, det. sim., fast detector sim, detector fast sim,
            det, detector fast simulation, detector description, detector configuration, detector modelling,
            detector modeling, simulation of the detector, simulation of detector, response of the detector,
            detector parametrisation, detector parameterisation, parametrised detector, parameterised detector,
            parameterized detector, detector resolution]
  level:
    pythia: [hadron level, particle level, after pythia, after pythia8, after showering, after the shower,
             stop after pythia, stop after pythia8, stop after the shower, stop before delphes,
             stop after showering, stop after hadronisation, stop after hadronization, after hadronisation,
             after hadronization, after shower, stop at hadron level, stop at particle level, stop at pythia,
             stop at pythia8, after the parton shower, up to hadron level, up to particle level, "level: hadron",
             "level: particle", level = hadron, "analysis level: hadron", stop before the detector,
             stop before detector, stop before the detector simulation, stop after the parton shower,
             stop at the shower, stop before any detector, stop before any detector simulation,
             stop short of (the|) detector, stop short of (the|) detector simulation, stop short of delphes]
    delphes: [detector level, reconstructed, reco, reco level, after delphes, after the detector,
              after detector simulation, reconstruction level, reconstructed level, after reconstruction,
              up to detector level, up to delphes, down to detector level, after detector, "level: detector",
              level = detector, "analysis level: detector", "level: reco"]
  detector:
    CMS: [cms, cms like, cms flavour, cms flavor, cms flavoured, cms one, cms geometry, cms ish]
    ATLAS: [atlas, atlas like, atlas flavour, atlas flavor, atlas flavoured, atlas one, atlas geometry, atlas ish]
  stream: [stream, streams, streamed, streaming, pipe, piped, piping, slim, slimmed, slim output, slim card,
           slim delphes output]
  bulky: [bulky branches, bulky delphes branches, all branches, all the branches, every branch, all delphes branches,
          full delphes output, full detector output, full root file, full root files, full root output,
          intermediate files]
  madanalysis: [madanalysis, madanalysis5, madanalysis 5, ma5, mad analysis]
  builtin: [built in, builtin, built in back end, built in backend, built in analysis]
  parton_level: [parton level, partonic level, lhe only, only lhe, madgraph only, only madgraph,
                 matrix element level, unshowered, stop at parton level, stop at the parton level, stop at lhe,
                 stop at the lhe, stop after madgraph, stop after the hard process, partons only, only partons,
                 just partons, lhe level, hard process only, only the hard process, just the hard process,
                 matrix element only, me only, me level, parton only, level parton, "level: parton",
                 "stage: parton", level = parton, level of partons, level of parton, up to parton level, parton lvl,
                 just the lhe, just lhe, only the lhe, only want lhe, only want the lhe, only need lhe,
                 only need the lhe, just want the lhe, just need the lhe, lhe file only, lhe files only,
                 lhe output only, hard scattering only, nothing after madgraph, partonic only,
                 "analysis level: parton", "stages: parton", "output level: parton", "sim level: parton",
                 "simulation level: parton", stop before the shower, stop before showering, stop before pythia,
                 (only|just) the partons, bare partons, raw partons]
  # Without a shower they are absent, so declining them asks for nothing.
  of_shower: [isr, fsr, (initial|final) state radiation, mpi, underlying event, multiple parton interaction,
              multiparton interaction]
  whole_chain: [full chain, whole chain, entire chain, complete chain, full pipeline, whole pipeline,
                full simulation chain, all stages, end to end, all the way]
  format:
    lhe: [lhe, les houches, les houches event, lhef, lhe format, les houches format, les houches event format,
          les houches accord]
    pythia: [hepmc, hepmc2, hepmc format, hepmc2 format]
    delphes: [root, root format, root tree, root ntuple]
  # What every study does anyway.
  given: [madgraph, madgraph5, madgraph 5, mg5, mg5_amc, madgraph5_amc, madgraph5_amc@nlo, mg5_amc@nlo, mg5amc,
          madevent, leading order, lo, tree level, born level, unweighted, cross section, xsec, sigma, hard process,
          hard scattering, matrix element, uncertainty, error, statistical error, statistical uncertainty, mg,
          mg5amc@nlo, madgraph5 amc@nlo, madgraph_amc@nlo, madgraph5_amcatnlo, lowest order, born, "order: lo",
          x sec, xs, x section, crosssection, cross sec, total rate, production rate, mc error, integration error,
          in pb, in fb, in picobarn, in femtobarn, rate, inclusive rate, section efficace, efficace section,
          effective section, effective cross section, transversal section, section of production, total section,
          mc uncertainty, monte carlo error, monte carlo uncertainty, integration uncertainty, error bar, in nb,
          in nanobarn, in ab, in attobarn, cross sect, xsect, xsection, sigma_tot, sigma_lo, leading order accuracy,
          lo accuracy, born approximation, tree approximation, leading approximation, efficace cross section,
          efficient section, active section, born level cross section, unpolari(s|z)ed,
          massless (lepton|electron|muon|light quark), fixed order, (unit|equal) weight, total cross section,
          inclusive cross section, fiducial cross section]

  # Measurements
  variable:
    pt: [pt, p_t, transverse momentum, transverse momenta, p t, ptrans, p_perp, transversal momentum,
         transverse momentums, transverse impulse, transverse moment, transversal impulse, transverse impulsion,
         momentum transverse, momentum transversal, impulse transverse, perpendicular momentum, pperp]
    eta: [eta, pseudorapidity, pseudo rapidity, pseudorapidities]
    abs_eta: ["|eta|", abs eta, abs(eta), absolute eta, absolute pseudorapidity, abseta, abs_eta,
              "|pseudorapidity|", absolute value of eta, absolute value of the pseudorapidity,
              absolute value of pseudorapidity, modulus of eta, absolute pseudo rapidity, abs. eta, "| eta |"]
    rapidity: [rapidity, rapidities, rapidity y, rapidity (y)]
    phi: [phi, azimuth, azimuthal angle, azimuthal angles]
    energy: [energy, energies]
    mass: [mass, masses, invariant mass, invariant masses, pole mass, m, inv mass, inv. mass, minv, m_inv, invmass,
           mass invariant, weigh, weighed, weighing, three body mass, two body mass, four body mass,
           three body invariant mass, two body invariant mass, four body invariant mass, combined mass,
           combined invariant mass, total invariant mass, joint invariant mass]
    delta_r: [deltar, delta r, dr, delta_r, angular separation, angular distance, separation, separated,
              delta_r separation, deltar separation, delta r separation, deltar distance, delta r distance,
              distance deltar, distance delta r, distance in deltar, distance in delta r, eta phi distance,
              eta phi separation, distance in eta phi, pairwise separation, mutual separation, opening deltar,
              opening delta r, pairwise deltar, pairwise delta r, mutual deltar, deltar apart,
              distance in the eta phi plane, separation in the eta phi plane, separation in deltar,
              separation in delta r, angular separation deltar, opening distance, opening distance delta r,
              opening distance deltar]
    delta_phi: [deltaphi, delta phi, dphi, delta_phi, azimuthal separation, azimuthal angle difference,
                azimuthal difference, azimuthal distance, "|deltaphi|", difference in phi, difference in azimuth,
                azimuthal opening angle, difference in azimuthal angle, opening angle in phi, angle in phi,
                separation in phi, separation in azimuth, phi difference, phi separation,
                azimuthal angle separation, azimuthal gap, angle in the transverse plane, opening angle in azimuth,
                angle in azimuth, distance in phi, distance in azimuth, gap in phi, gap in azimuth,
                azimuthal decorrelation, azimuthal correlation, transverse opening angle,
                opening angle in the transverse plane, difference of azimuthal angle,
                difference of the azimuthal angle, difference of phi, azimuth difference, azimuth separation,
                delta_phi separation, deltaphi separation, relative azimuthal angle, relative azimuth,
                "|delta phi|", azimuthal angular separation, angular separation in phi,
                angular separation in azimuth]
    count: [multiplicity, multiplicities, number of, count, n of, no. of, nr of, counts, tally, how many,
            numbers of, quantity of, amount of]
    met: [met, missing energy, missing et, missing e_t, missing transverse energy, missing transverse momentum,
          missing pt, missing momentum, etmiss, et miss, e_t^miss, et^miss, ptmiss, p_t^miss,
          missing transverse momenta, e_tmiss, etmissing, et_miss, e_t miss, e_t^missing,
          missing transversal energy, transverse missing energy, pt miss, pt_miss, mpt]
    ht: [ht, h_t, scalar ht, scalar sum of jet pt, scalar sum of the jet pt,
         scalar sum of the jet transverse momenta, scalar sum of jet transverse momenta]
  plot: [plot, plotting, plotted, histogram, histogramming, histogrammed, histo, show, draw, display, graph,
         visualise, visualize, hist, histos, chart, drawing, drawn, histogramme, displayed, shown, visualisation,
         visualization, graphic, graphical, picture, couple of plots, few plots, couple of histograms,
         few histograms, couple of distributions, few distributions, trace, hists, diagram of, figure of, sketch,
         "figure:", "figures:", "figure =", represent, depict, visualising, visualizing]
  distribution: [distribution, spectrum, spectra, shape, distrib, dist, differential distribution,
                 differential cross section, distributed]
  default_plots: [default plot, standard plot, usual plot, basic plot, control plot, default histogram,
                  standard histogram, kinematic plot, kinematic distribution, standard distribution,
                  basic kinematics, default analysis, usual histogram, usual distribution, default distribution,
                  basic distribution, basic histogram, usual kinematic plot, standard kinematic plot,
                  basic kinematic plot, default kinematic plot, validation plot, sanity plot, standard set of plots,
                  default set of plots, usual set of plots, usual kinematics, standard analysis, basic analysis,
                  (couple of |few |some |)(sanity check|quick look|diagnostic|monitoring|overview|generic|typical|obvious|sensible|useful) (plot|histogram|distribution)]
  analysis: [analysis, analyse, analyze, analysing, analyzing]
  bins: [bin, nbins, binned in, equal bins, bin width, bin size, binning, number of bins, n_bins, uniform bins,
         (equal width|equally spaced|equally sized|equal sized|evenly spaced|equidistant|linear|regular|even|fixed width) bins,
         bucket, bins count, bin count, granularity, with a granularity, bin spacing]
  log: [log, logarithmic, log scale, logarithmic scale, log y, logy, log y axis, log axis, log y scale, y log, log_y,
        ylog, semilog, semi log, logscale, logarithmic axis, logarithmic y, logarithmic y axis, logarithmic y scale,
        log scale on y, log scale in y, log scale y, log scale y axis, log in y, logarithmic in y, y in log, log_scale,
        logarithmically, logarithmic axes, log y axes, logarithmic y axes, log scaled, semilogy, semi logarithmic]
  y_axis: [y axis, y axes, vertical axis, vertical axes, vertical scale, vertical, y scale, yscale, y_scale,
           ordinate, count axis, counts axis, event axis, y]
  linear: [linear, linear scale, linear axis, linear y axis, linear y, lin]
  cut: [cut, cutting, require, requiring, required, requirement, demand, demanding, impose, imposing, restrict,
        restricted, satisfying, acceptance, threshold, requirements, constraint, condition, criteria, criterion,
        fiducial cut, kinematic cut, satisfy, fulfil, fulfill, enforce, restricting, restriction, accept, accepting,
        phase space cut]
  cut_level:
    generator: [generator level, generator cut, generation cut, generator, "generation:", generation level,
                gen level, run card, run_card, parton level cut, parton level cuts, generator level cut, gen cut,
                gen level cut, at generation, during generation, in the generation, at generation time,
                in the generator, me level cut, matrix element cut, at the generation, truth level, mc truth level]
    analysis: [select, selecting, selection, event selection, analysis cut, analysis level, offline, cut flow,
               cutflow, in the analysis, analysis level cut, analysis selection, offline cut, offline selection,
               at analysis, in analysis, selection cut, preselection, selected]
  veto: [veto, vetoing, reject, cut out, cut away, vetoed, rejected]
  discard: [discard, discarding, ignore, ignoring, throw away, throw out, get rid of, getting rid of, filter out,
            weed out, eliminate, suppress]
  apart: [apart, away, distant]
  between: [(x|horizontal) axis (range|running|going|ranging), (x|horizontal) range, xrange, axis range, plot range]
  plus_minus: [±, +/-, +-, plus or minus, plus minus]
  or_less: [or less, or lower, or below, or fewer, or smaller]
  default_cuts: [default cut, standard cut, default generator cut, usual cut, madgraph default cut,
                 default madgraph cut, madgraph's default cut, default run card cut, built in cut, stock cut,
                 otherwise default cut, otherwise the default cut, default cuts otherwise, other default cut,
                 remaining default cut, default parton level cut, default generation cut,
                 default generator level cut, default kinematic cut, standard generator cut, run card default cut,
                 stock generator cut, default phase space cut, automatic cut, preset cut, standard madgraph cut,
                 usual madgraph cut]
  cut_decays: [cut_decays, cut decays]
  besides: [besides, except, except for, apart from, other than, beyond, aside from]
  decay_products: [decay product]
  yields: [yield, event yield, expected yield, expected events, expected number of events, luminosity,
           integrated luminosity, lumi, normalise, normalize, normalised, normalized, scaled, normalisation,
           normalization, normalising, normalizing, expected event yield, number of expected events,
           expected event count, int. lumi, int lumi, l_int, scale it to, scale them to, scale the yields to,
           rescale, rescaled]
  jet_radius: [anti kt, antikt, anti k_t, jet radius, radius, r, radius parameter, cone size, distance parameter,
               anti kt algorithm, antikt algorithm, jet clustering, clustered, clustering, jet algorithm, jet size,
               cluster, (reconstruct|reconstructed|built|defined|formed) with (a |)radius]

  refused:
    nlo: [nlo, nnlo, n3lo, next to leading order, next to next to leading order, one loop, loop induced, loop_sm,
          mc@nlo, amc@nlo, k factor, higher order, radiative correction, qcd correction, nll, nnll, resummation,
          resummed, virtual correction, loop correction, electroweak correction, ew correction, two loop,
          next to leading accuracy, higher order (correction|effect|term),
          (nlo|nnlo) (qcd |)(correction|accuracy|effect|precision)]
    matching: [mlm, ckkw, ckkw l, fxfx, matching, merging, matched, merged, xqcut, ickkw]
    other_tool: [herwig, herwig7, sherpa, powheg, whizard, alpgen, calchep, pythia6, pythia 6, pgs, rivet,
                 checkmate, geant, geant4, full simulation, full detector simulation, evtgen, tauola, maddm,
                 pythia 6.4, madgraph4, comphep, mcfm, vbfnlo, prospino, micromegas, feynrules, fastjet contrib,
                 tmva, roofit, pyhf, athena, cmssw]
    madspin: [madspin]
    pdf: [pdf, pdf set, lhapdf, nnpdf, cteq, cteq6l1, ct10, ct14, ct18, mstw, mmht, msht, parton distribution]
    systematics: [use_syst, systematics, systematic uncertainty, systematic uncertainties, scale variation,
                  reweight, reweighting, scale uncertainty, scale uncertainties, systematic error,
                  theory uncertainty, theory uncertainties, theoretical uncertainty, theoretical uncertainties]
    pileup: [pileup, pile up]
    polarisation: [polarised, polarized, polarisation, polarization, helicity]
    radiation: [beamstrahlung, beam energy spread]
    other_beams: [heavy ion, lead lead, pb pb, pbpb, fixed target, hera, eic, lhec, deep inelastic, photon collider]
    other_detector: [alice, ild, sid, cld]
    other_model: [2hdm, two higgs doublet, smeft, nmssm, z', w', z prime, zprime, w prime, leptoquark, graviton,
                  dark matter, dark photon, axion, seesaw, see saw, heavy neutral lepton, heavy neutrino,
                  vector like quark, extra dimension, little higgs, technicolor, technicolour, composite higgs, alp,
                  dark sector, hidden valley, new physics, bsm, beyond the standard model]
    soft_qcd: [minimum bias, min bias]
    other_variable: [delta eta, deltaeta, delta_eta, deta, delta y, deltay, rapidity gap, rapidity difference,
                     rapidity separation, pseudorapidity difference, pseudorapidity gap, pseudorapidity separation,
                     eta separation, eta difference, transverse mass, mt2, cos theta, costheta, cos_theta,
                     polar angle, scattering angle, thrust, sphericity, recoil mass, missing mass, effective mass,
                     forward backward asymmetry, charge asymmetry, longitudinal momentum, pz, p_z]
    other_axis: [log log, loglog, log x, logx, log x axis, logarithmic x axis, log bins, logarithmic bins,
                 log binning, logarithmic binning, log spaced bins, variable bins, variable binning, 2d histogram,
                 2d plot, scatter plot]

# Phrases that stand for several terms.
short_for:
  collisions of: [collide, smash, slam]
  scale factor 0.5: [halve the scale, halve the default scale, half the default scale, scales halved, scale halved,
                     half the default, half of the default, half their default, half its default]
  scale factor 2: [double the scale, double the default scale, twice the default scale, scales doubled,
                   scale doubled, twice the default, double the default, twice their default, twice its default,
                   scales twice as large as the default, scale twice as large as the default]
  events =: [n =, "n:", "amount:", "quantity:", "count:"]
  proton proton collision energy: [proton proton energy, proton proton energies]
  proton beam: [energy of protons, energy of the protons, proton energy, energy of each proton, proton momentum,
                momentum of the protons]
  gluino pair: [gogo, go go]
  top plus w: [tw]
  decay to: [decay in, decays in, decaying in, decayed in, going in, goes in, decay on, decays on, decaying on,
             go in, disintegrates at, disintegrates in, disintegrate in, disintegrating in]
  top pair: [ttbar, tt, tt~, t t~, t tbar, tt bar, t t bar, ttx, top antitop, top anti top, top quark antiquark,
             t anti t, top quark antitop quark, top antitop quark, top quark top antiquark]
  bottom pair: [bbbar, bb, bb~, b b~, b bbar, bb bar, b b bar, b anti b, bottom antibottom, bottom anti bottom,
                b quark antiquark, bottom quark antiquark]
  charm pair: [ccbar, cc~, c c~, c cbar, charm anticharm, cc bar, cc]
  e+e- collisions to electron pair: [bhabha, bhabha scattering]
  electron pair: [dielectron, ee, e+e-, e-e+, electron positron, positron electron, opposite sign electrons,
                  oppositely charged electrons, electron/positron]
  muon pair: [dimuon, mumu, mu+mu-, mu-mu+, muon antimuon, mu mu, mu- mu+, muon anti muon, opposite sign muons,
              oppositely charged muons, opposite charge muons]
  tau pair: [ditau, tautau, tau+tau-, ta+ta-, tau tau, tau antitau, tau-tau+]
  lepton pair: [dilepton, ll, l+l-, opposite sign leptons, l l, oppositely charged leptons, opposite charge leptons,
                lepton antilepton, l-l+]
  photon pair: [diphoton, gammagamma, gamma gamma, aa]
  jet pair: [dijet, jj, qcd dijet, qcd jet pair]
  w pair: [ww, w+w-, w-w+, w w]
  z pair: [zz, z z]
  higgs pair: [hh, dihiggs]
  chargino pair: [x1+ x1-]
  stop pair: [stop antistop, stop anti stop, t1 t1~]
  z plus higgs: [zh, hz, higgsstrahlung, higgs strahlung]
  w plus higgs: [wh, hw]
  w plus z: [wz, zw]
  w plus photon: [wgamma, wa]
  z plus photon: [zgamma, za]
  z plus higgs pair: [zhh, double higgs strahlung, double higgsstrahlung]
  3 z: [zzz]
  w pair plus z: [wwz]
  w plus bottom pair: [wbb, wbb~, wbbbar]
  z plus bottom pair: [zbb, zbb~, zbbbar]
  higgs plus 1 jet: [hj]
  w plus 2 jets: [wjj, w2j]
  w plus 1 jet: [wj, w1j]
  z plus 2 jets: [zjj, z2j]
  z plus 1 jet: [zj, z1j]
  top pair plus higgs: [tth, ttbarh, tt~h]
  top pair plus z: [ttz, ttbarz, tt~z]
  top pair plus w: [ttw, ttbarw, tt~w]
  decay hadronically: [to hadrons, into hadrons, to quarks, into quarks]
  tau and neutrino: [taunu]
  muon and neutrino: [munu]
  electron and neutrino: [enu]
  lepton and neutrino: [lnu, lv]
  neutrino pair: [nunu, nunu~, nunubar, nu nu~, nu nubar, nu nu, neutrino antineutrino]
  4 tops: [tttt, tt~tt~, ttbarttbar]
  top pair plus bottom pair: [ttbb, tt~bb~]
  top pair plus photon: [ttgamma, tta, ttbargamma, tt~gamma]
  top pair plus 1 jet: [ttj, ttbarj, tt~j]
  gluon fusion higgs: [ggh]
  top mass: [mt, m_t, mtop, m_top]
  higgs mass: [mh, m_h, mhiggs]
  z mass: [mz, m_z]
  w mass: [mw, m_w]
  bottom mass: [mb, m_b]
  top pair mass: [mtt, m_tt, mttbar, m_ttbar, m_tt~]
  lepton pair mass: [mll, m_ll]
  electron pair mass: [mee, m_ee]
  muon pair mass: [mmumu, m_mumu]
  jet pair mass: [mjj, m_jj]
  bottom pair mass: [mbb, m_bb]
  photon pair mass: [maa, m_aa, m_gammagamma, mgammagamma, myy, m_yy]
  jet multiplicity: [njet, n_jet, njets, n_jets, nj, n_j, n jets, n jet, "# jets", "# of jets", jet number,
                     jets number]
  rapidity (: [y(, rapidity y (]
  delta phi between: [azimuthal angle between, angle phi between]
  ( top ): [(t)]
  and at least 1 b jet: [of which at least one is b tagged, at least one of which is b tagged, at least one of them b tagged,
                         of which at least one b tagged, at least one of which b tagged]
  and at least 2 b jets: [of which at least two are b tagged, at least two of which are b tagged,
                          at least two of them b tagged, of which at least two b tagged]
  leading and subleading: [first and second, 1st and 2nd]
  electron neutrino pair: [electron neutrino antineutrino]
  muon neutrino pair: [muon neutrino antineutrino]
  tau neutrino pair: [tau neutrino antineutrino]
  top pair plus w+: [ttw+, ttbarw+, tt~w+]
  top pair plus w-: [ttw-, ttbarw-, tt~w-]
  multiplicity (: [n(, "#("]
  leading muon: [mu1, mu_1, lead muon, first muon]
  subleading lepton: [l2, l_2]
  leading lepton: [l1, l_1, lead lepton, first lepton]
  subleading jet: [j2, j_2, jet2]
  leading jet: [j1, j_1, jet1, lead jet, first jet]
  w width: [gamma_w, gammaw, gamma(w)]
  higgs width: [gamma_h, gammah, gamma(h)]
  z width: [gamma_z, gammaz, gamma(z)]
  top width: [gamma_t, gamma_top, gammat, gamma(t), gamma(top)]
  z and higgs mass: [mzh, m_zh]
  z pair mass: [mzz, m_zz]
  w pair mass: [mww, m_ww]
  tau pair mass: [mtautau, m_tautau]
  4 lepton mass: [m4l, m_4l, mllll, m_llll]
  lepton multiplicity: [nlep, nleptons, n_lep, n_leptons, nl, n_l, n leptons, n lep, nleps, n_leps, leptons number]
  bottom multiplicity: [nbjet, nbjets, n_bjets, n_b, nb jets, nb, n b jets, n bjets, n_bjet, nbtag, nbtags, n_btag,
                        n_btags, n b tags]
  scale multiplied by: [multiply the scales by, multiply the scale by, multiply both scales by,
                        multiply the default scale by, scale the central scale by, scale the default scale by,
                        multiply the central scale by, multiply the default scales by]
  scale = HT/2: [mu = ht/2, mu = h_t/2]
  pt of: [how hard]
  photon pt: [photon et, photon e_t, photon transverse energy]
  jet pt: [jet et, jet e_t, jet transverse energy]
  in delta r: [apart in delta r, apart in deltar, apart in dr, away in delta r, away in deltar, away in dr]
  from each: [from either, from any]
  away from each: [away from either, away from any]
  pair mass above: [pairs heavier than, pair heavier than]
  3 photons: [triphoton]
  3 jets: [trijet]
  3 w: [www]
  w and b: [wb]
  w plus z pair: [wzz]
  leading z: [z1]
  subleading z: [z2]
  leading photon: [gamma1, gamma_1]
  subleading photon: [gamma2, gamma_2]
  subleading muon: [mu2, mu_2]
  leading electron: [e1, e_1]
  subleading electron: [e2, e_2]
  third jet: [j3, j_3, jet3]
  leading b jet: [b_1]
  subleading b jet: [b_2]
  leading higgs: [h_1]
  z to muon pair: [zmumu, zmm, zmu+mu-]
  z to electron pair: [zee, ze+e-]
  z to lepton pair: [zll, zl+l-]
  z to tau pair: [ztautau]
  z to neutrino pair: [znunu, zvv]
  w to electron and neutrino: [wenu, wev]
  w to muon and neutrino: [wmunu, wmv]
  w to lepton and neutrino: [wlnu, wlv]
  w to tau and neutrino: [wtaunu]
  higgs to photon pair: [hgammagamma, hgamgam, hyy]
  higgs to tau pair: [htautau]
  higgs to muon pair: [hmumu]
  top rapidity: [y_t, y_top]
  no cuts: ["cuts: none", cuts = none, "cuts: no", "cuts: off"]
  sbottom pair: [b1 b1~]
  stau pair: [ta1+ ta1-]
  neutralino pair: [n1 n1]
  left selectron pair: [el+ el-]
  right selectron pair: [er+ er-]
  left smuon pair: [mul+ mul-]
  right smuon pair: [mur+ mur-]
  minimum cut: [lower cut, lower threshold, lower cutoff, lower cut off, low cut]
  maximum cut: [upper cut, upper threshold, upper cutoff, upper cut off]
  lhc 7 TeV: [lhc7]
  lhc 8 TeV: [lhc8]
  lhc 13 TeV: [lhc13]
  lhc 13.6 TeV: [lhc13.6]
  lhc 14 TeV: [lhc14]
  fcc hh 100 TeV: [fcc100]
  ilc 250 GeV: [ilc250]
  ilc 500 GeV: [ilc500]
  clic 380 GeV: [clic380]
  muon multiplicity: [nmu, n_mu, nmuon, nmuons, n_muons, n muons]
  electron multiplicity: [nel, nele, n_el, n_ele, nelectrons, n_electrons, n electrons]
  photon multiplicity: [nphoton, nphotons, n_photons, n photons, ngamma, n_gamma]
  multiplied by 2: [doubled]
  multiplied by 0.5: [halved, divided by 2, divided by two]
  2 b quarks: [two b's, both b's, two bs]
  antitop rapidity: [y_t~, y_tbar]
  energy =: ["energy points:", "energy values:", "energy point:"]
  lepton pair and neutrino pair: [2l2nu, 2l2v, llnunu, llvv]
  2 b quarks and 2 photons: [2b2gamma, bbgammagamma, bbyy]
  electron and muon: [emu]
  leading, subleading: ["first, second", "1st, 2nd"]
  no hepmc: [don't store the hepmc, do not store the hepmc, don't write the hepmc, do not write the hepmc,
             don't save the hepmc, do not save the hepmc, without storing the hepmc, without writing the hepmc]
  z mass window: [z window, z peak window]
  default cuts only: [no cuts beyond the default, no cuts other than the default, no cuts except the default,
                      no cuts apart from the default, no cuts besides the default]
  scan sqrts: [energy scan]
  decay into: [decay restricted to, decays restricted to, decay limited to, decays limited to]

refusals:
  nlo: Only leading order is supported. Ask for the same process at leading order.
  matching: Matching and merging of jet multiplicities is not supported yet. Ask for one multiplicity.
  other_tool: The collider chain is MadGraph5, Pythia8, Delphes and MadAnalysis 5. Ask for one of those.
  madspin: MadSpin is not supported. A decay chain such as "p p > t t~, t > w+ b" keeps spin correlations too.
  pdf: Only MadGraph's built-in parton densities (NNPDF2.3 LO) are available. Leave this out.
  systematics: Systematic variations and reweighting are not supported. Run again with another scale factor.
  pileup: Pile-up is not supported. Ask for the stock CMS or ATLAS card, which has none.
  polarisation: Polarised beams and particles are not supported. Ask for the unpolarised process.
  radiation: Lepton beams have one exact energy here. Leave this out.
  other_beams: The beams can be p p, p p~, e+ e- or mu+ mu-.
  other_detector: The stock Delphes cards are CMS and ATLAS. For another detector, give the path of its card.
  other_model: The shipped models are sm, MSSM_SLHA2 and the effective Higgs-gluon coupling. For another one,
    give the path of its UFO folder, and the process in MadGraph syntax.
  other_variable: Cuts and plots know pT, η, rapidity, φ, energy, invariant mass, ΔR, Δφ, multiplicity, MET and HT.
    Ask for one of those, or work this one out from the event files.
  other_axis: A histogram has one variable and equal bins. Only its vertical axis can be logarithmic.
  soft_qcd: Only hard processes are generated. Ask for one, such as "p p > j j".

filler: >-
  launch done boson diboson triboson particle particles kinematic kinematics observable observables variable
  variables level parameter parameters directory folder choice prompt definition going goes outgoing associated
  physical axis carry carrying carries force forced forcing interface interfaced attach hook chained signal stock
  tool framework program software code backend setup topology signature conserve retain preserve proc counting
  counted reference style respective reach sits lie lies lying fall falls span spanning cover covering appear
  bookkeeping traceability provenance birth alone

filler_phrases: [output format, output formats, output type, file format, event format, default tune, post processing,
                 to compare against, exactly that, exactly this, exactly as, exactly what, exactly so, condition is, conditions are,
                 "conditions:", "condition:", in frame of, in framework of, on the basis of, particles out,
                 add process, final state, add model, back end, on top of it, stop there, stop here, and stop,
                 then stop, or anything, or anything like that, or so, or something, the same through, the same to,
                 point of, reference point, starting point, count only, only count, counting only,
                 shared equally between the beams, split equally between the beams, split evenly between the beams,
                 for reproducibility, to be reproducible, letting, "pdf: default", pdf = default, default pdf,
                 default pdfs, default pdf set, built in pdf, built in pdfs, default parton densities, tri boson,
                 per event, in each event, in an event, default spectrum, default mass spectrum,
                 default susy spectrum, standard spectrum, built in spectrum, stock spectrum, default masses,
                 default parameters and pdf, as a second process, second process, as another process,
                 as an additional process, from one another, from each other, between each other, of each other,
                 to each other, throw in, toss in, add in, how far apart, disk space, for our records,
                 for the record, for myself, in the frame of, in the framework of]
