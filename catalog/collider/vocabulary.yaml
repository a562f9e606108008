# The words of collider requests. The layout is explained in request/vocabulary.yaml.
skippable: [collision_word]
separating: []
# After "output" or "save as", these say what is wanted, not what it is called.
never_names: [format, plot, events, given, distribution]
# Words that decide for this domain when another knows as much of a request.
typical: [tev, gev, events, pairs, collisions, ">"]
# Kinds of term, and refusals, that may name a field of work: "for my thesis on Higgs pairs".
topical: [pair, di, collider, collision_word, other_model, decay, mechanism]

terms:
  # Particles; their values are the entries of particles.yaml.
  particle:
    top: [top, top quark, t quark]
    antitop: [antitop, anti top, antitop quark, anti top quark, t~, tbar]
    bottom: [b, bottom, bottom quark, b quark, b jet, bjet, b tagged jet, btagged jet, b tag, btag, beauty quark]
    antibottom: [b~, bbar, antibottom, anti bottom, anti b quark]
    charm: [charm, charm quark, c quark]
    jet: [jet, light jet, j]
    gluon: [gluon]
    photon: [photon, gamma]
    z: [z, z boson, z0]
    w: [w, w boson, w±]
    w_plus: [w+, w+ boson, w plus boson]
    w_minus: [w-, w- boson, w minus boson]
    higgs: [higgs, higgs boson, h]
    electron: [electron, e]
    e_minus: [e-]
    e_plus: [positron, e+, antielectron]
    muon: [muon, mu]
    mu_minus: [mu-]
    mu_plus: [mu+, antimuon, anti muon]
    tau: [tau, tau lepton]
    lepton: [lepton, charged lepton, l]
    neutrino: [neutrino, nu, antineutrino]
    proton: [proton]
    antiproton: [antiproton, anti proton, pbar, p~]
    chargino: [chargino, lightest chargino, x1+, x1-]
    neutralino: [neutralino, lightest neutralino, n1, lsp]
    gluino: [gluino]
    stop_squark: [stop, top squark, stop squark, t1]
  pair: [pair, pair of, pairs of, pair produced, system, opposite sign pair]
  di: [di, double]
  single: [single]
  sign:
    "+": [positive, positively charged]
    "-": [negative, negatively charged]
  rank:
    1: [leading, hardest, highest pt, first leading]
    2: [subleading, sub leading, second, second leading, second hardest, 2nd, next to leading]
    3: [third, third leading, third hardest, 3rd]
    4: [fourth, fourth leading, 4th]
  decay: [decay, decaying, decayed]
  mode:
    leptonic: [leptonic, leptonically, dileptonic, dileptonically, fully leptonic, fully leptonically,
               dilepton channel, dilepton decay, dilepton final state]
    hadronic: [hadronic, hadronically, fully hadronic, fully hadronically, all hadronic]
    semileptonic: [semileptonic, semileptonically, semi leptonic, semi leptonically, lepton+jets,
                   lepton plus jets, l+jets, single lepton channel]
    invisible: [invisible, invisibly]
  undecayed: [undecayed, stable, on shell]
  mechanism:
    drell_yan: [drell yan, drellyan, dy, z/gamma*, z/gamma, gamma*/z]
    gluon_fusion: [gluon fusion, gluon gluon fusion, ggf, gluon gluon collision, gg collision, gg fusion]
    boson_fusion: [vbf, vector boson fusion, weak boson fusion]
  exclude: [exclude, excluding, forbid, forbidding]
  s_channel: [s channel, intermediate]
  diagrams: [diagram, exchange, contribution]

  # Beams
  collider:
    p p: [lhc, hl lhc, large hadron collider, fcc hh, hadron collider, pp, p p]
    p p~: [tevatron, ppbar, p pbar, p p~, pp~, pp bar]
    e+ e-: [lep, lep2, ilc, clic, cepc, fcc ee, fccee]
  collision_word: [collision, colliding, collider, annihilation, annihilating, annihilate,
                   scattering, machine, initial state]
  beam: [beam, beam energy, beam energies, energy per beam, energy of each beam, ebeam]
  per_beam: [per beam, each beam, /beam, in each beam, for each beam, for both beams, on each beam, per proton]
  beam_number:
    0: [ebeam1, beam 1, beam1, first beam, beam energy 1, beam 1 energy, beam one]
    1: [ebeam2, beam 2, beam2, second beam, beam energy 2, beam 2 energy, beam two]
  beam_type:
    0: [lpp1]
    1: [lpp2]
  against: [against, onto, x, ×, colliding with, hitting]
  sqrt_s: [sqrts, sqrt s, root s, ecm, e_cm, ecom, cm energy, com energy, cms energy, c.m. energy, c.o.m. energy,
           centre of mass, center of mass, centre of mass energy, center of mass energy, collision energy,
           collider energy]
  known_energy:
    13000: [run 2, run2, run ii]
    13600: [run 3, run3, run iii]
    91.188: [z pole, z peak]

  events: [event, nevents, number of events, event count, evts, nevt, n events, n_events, statistics]

  # Models
  model:
    sm: [sm, standard model]
    MSSM_SLHA2: [mssm, mssm_slha2, minimal supersymmetric standard model, susy, supersymmetry]
    sm+hgg_plugin: [hgg_plugin, sm+hgg_plugin, heft, effective coupling, effective higgs gluon coupling,
                    effective gluon coupling, higgs gluon coupling, effective hgg coupling, effective ggh coupling,
                    hgg coupling, higgs effective theory, higgs effective field theory, heavy top limit, effective theory,
                    effective higgs coupling, effective vertex, effective higgs gluon vertex,
                    higgs gluon effective coupling]
    sm-no_b_mass: [five flavour scheme, five flavor scheme, 5 flavour scheme, 5 flavor scheme, 5fs,
                   massless b quark, massless b]
  model_word: [model, ufo, ufo model, ufo folder, ufo directory, model folder, model directory, ufo path]
  param_card: [param card, param_card, parameter card, slha, slha card, slha file, spectrum file]
  width: [width, total width, decay width]
  auto: [auto, automatic, automatically, recomputed, recompute]
  block:
    yukawa: [yukawa, yukawa coupling]
  parameter:
    aS: [alpha_s, alphas, alpha s, strong coupling, strong coupling constant]
    aEWM1: [aewm1, 1/alpha, 1/alpha_em, inverse fine structure constant]
    Gf: [gf, g_f, fermi constant]
    tb: [tan beta, tanbeta]

  # Scales
  scale:
    both: [scale, qcd scale]
    renormalisation: [renormalisation, renormalization, renormalisation scale, renormalization scale, mur, mu_r]
    factorisation: [factorisation, factorization, factorisation scale, factorization scale, muf, mu_f]
  scale_choice:
    half_ht: [ht/2, h_t/2, half ht, half of ht, half the ht]
    sqrt_shat: [shat, sqrt(shat), √shat, sqrt shat, partonic energy, partonic centre of mass energy,
                partonic center of mass energy]
    transverse_energy: [total transverse energy, sum of transverse energies]
  scale_factor: [scalefact, scale factor]
  dynamic: [dynamic, dynamical, running]
  fixed: [fixed, fix, fixing]

  # Stages
  pythia: [pythia, pythia8, pythia 8, pythia 8.3, pythia8.3, py8, shower, showering, showered, parton shower,
           parton showering, hadronisation, hadronization, hadronise, hadronize, hadronised, hadronized]
  delphes: [delphes, delphes_card, delphes3, delphes 3, detector, detector simulation, detector response, detector effects,
            fast simulation, fast detector simulation, fast sim, detector sim]
  level:
    pythia: [hadron level, particle level, after pythia, after pythia8, after showering, after the shower,
             stop after pythia, stop after pythia8, stop after the shower, stop before delphes]
    delphes: [detector level, reconstructed, reco, reco level, after delphes, after the detector,
              after detector simulation]
  detector:
    CMS: [cms, cms like]
    ATLAS: [atlas, atlas like]
  stream: [stream, streams, streamed, streaming, pipe, piped, piping, slim, slimmed, slim output, slim card,
           slim delphes output]
  bulky: [bulky branches, bulky delphes branches, all branches, all the branches, every branch, all delphes branches,
          full delphes output, full detector output, full root file, full root files, full root output,
          intermediate files]
  madanalysis: [madanalysis, madanalysis5, madanalysis 5, ma5, mad analysis]
  builtin: [built in, builtin, built in back end, built in backend, built in analysis]
  parton_level: [parton level, partonic level, lhe only, only lhe, madgraph only, only madgraph, matrix element level]
  format:
    lhe: [lhe, les houches]
    pythia: [hepmc, hepmc2]
    delphes: [root]
  # What every study does anyway.
  given: [madgraph, madgraph5, madgraph 5, mg5, mg5_amc, madgraph5_amc, madgraph5_amc@nlo, mg5_amc@nlo, mg5amc,
          madevent, leading order, lo, tree level, born level, unweighted, cross section, xsec, sigma,
          hard process, hard scattering, matrix element, uncertainty, error, statistical error,
          statistical uncertainty]

  # Measurements
  variable:
    pt: [pt, p_t, transverse momentum, transverse momenta]
    eta: [eta, pseudorapidity, pseudo rapidity, pseudorapidities]
    abs_eta: ["|eta|", abs eta, abs(eta), absolute eta, absolute pseudorapidity]
    rapidity: [rapidity, rapidities]
    phi: [phi, azimuth, azimuthal angle]
    energy: [energy, energies]
    mass: [mass, masses, invariant mass, invariant masses, pole mass, m]
    delta_r: [deltar, delta r, dr, delta_r, angular separation, angular distance, separation, separated]
    delta_phi: [deltaphi, delta phi, dphi, delta_phi, azimuthal separation]
    count: [multiplicity, multiplicities, number of, count]
    met: [met, missing energy, missing et, missing e_t, missing transverse energy, missing transverse momentum,
          missing pt, missing momentum, etmiss, et miss, e_t^miss, et^miss, ptmiss, p_t^miss]
    ht: [ht, h_t, scalar ht]
  plot: [plot, plotting, plotted, histogram, histogramming, histogrammed, histo, show, draw, display, graph,
         visualise, visualize]
  distribution: [distribution, spectrum, spectra, shape]
  default_plots: [default plot, standard plot, usual plot, basic plot, control plot, default histogram,
                  standard histogram, kinematic plot, kinematic distribution, standard distribution,
                  basic kinematics, default analysis]
  analysis: [analysis, analyse, analyze, analysing, analyzing]
  bins: [bin, nbins]
  log: [log, logarithmic, log scale, logarithmic scale, log y, logy, log y axis, log axis, logarithmic y axis,
        log y scale]
  cut: [cut, cutting, require, requiring, required, requirement, demand, demanding, impose, imposing, restrict,
        restricted, satisfying, acceptance]
  cut_level:
    generator: [generator level, generator cut, generation cut, generator, "generation:", generation level, gen level,
                run card, run_card, parton level cut, parton level cuts]
    analysis: [select, selecting, selection, event selection, analysis cut, analysis level, offline,
               cut flow, cutflow, in the analysis]
  veto: [veto, vetoing, reject, cut out, cut away]
  default_cuts: [default cut, standard cut, default generator cut]
  cut_decays: [cut_decays, cut decays]
  decay_products: [decay product]
  yields: [yield, event yield, expected yield, expected events, expected number of events, luminosity,
           integrated luminosity, lumi, normalise, normalize, normalised, normalized, scaled]
  jet_radius: [anti kt, antikt, anti k_t, jet radius, radius, r]

  refused:
    nlo: [nlo, nnlo, n3lo, next to leading order, next to next to leading order, one loop, loop induced, loop_sm,
          mc@nlo, amc@nlo, k factor, higher order, radiative correction, qcd correction]
    matching: [mlm, ckkw, ckkw l, fxfx, matching, merging, matched, merged, xqcut, ickkw]
    other_tool: [herwig, herwig7, sherpa, powheg, whizard, alpgen, calchep, pythia6, pythia 6, pgs, rivet,
                 checkmate, geant, geant4, full simulation, full detector simulation, evtgen, tauola, maddm]
    madspin: [madspin]
    pdf: [pdf, pdf set, lhapdf, nnpdf, cteq, cteq6l1, ct10, ct14, ct18, mstw, mmht, msht, parton distribution]
    systematics: [use_syst, systematics, systematic uncertainty, systematic uncertainties, scale variation, reweight,
                  reweighting, scale uncertainty, scale uncertainties]
    pileup: [pileup, pile up]
    polarisation: [polarised, polarized, polarisation, polarization]
    radiation: [beamstrahlung, beam energy spread]
    other_beams: [heavy ion, lead lead, pb pb, pbpb, fixed target, hera, eic, lhec, deep inelastic, photon collider]
    other_detector: [lhcb, alice, belle, ild]
    other_model: [2hdm, two higgs doublet, smeft, nmssm, z', w', z prime, zprime, w prime, leptoquark, graviton,
                  dark matter, dark photon, axion]
    soft_qcd: [minimum bias, min bias]

# Phrases that stand for several terms.
short_for:
  collisions of: [collide]
  top pair: [ttbar, tt, tt~, t t~, t tbar, tt bar, t t bar, ttx, top antitop, top anti top, top quark antiquark]
  bottom pair: [bbbar, bb, bb~, b b~, b bbar, bb bar]
  e+e- collisions to electron pair: [bhabha, bhabha scattering]
  electron pair: [dielectron, ee, e+e-, e-e+, electron positron, positron electron]
  muon pair: [dimuon, mumu, mu+mu-, mu-mu+, muon antimuon]
  tau pair: [ditau, tautau, tau+tau-, ta+ta-]
  lepton pair: [dilepton, ll, l+l-, opposite sign leptons]
  photon pair: [diphoton, gammagamma, gamma gamma]
  jet pair: [dijet, jj]
  w pair: [ww, w+w-]
  z pair: [zz]
  higgs pair: [hh, dihiggs]
  chargino pair: [x1+ x1-]
  z plus higgs: [zh, hz, higgsstrahlung, higgs strahlung]
  w plus higgs: [wh, hw]
  w plus z: [wz, zw]
  w plus photon: [wgamma]
  z plus photon: [zgamma]
  top pair plus higgs: [tth, ttbarh, tt~h]
  top pair plus z: [ttz, ttbarz]
  top pair plus w: [ttw, ttbarw]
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
  photon pair mass: [maa, m_aa, m_gammagamma]
  jet multiplicity: [njet, n_jet, njets, n_jets]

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
  soft_qcd: Only hard processes are generated. Ask for one, such as "p p > j j".

filler: >-
  launch done boson diboson triboson particle particles kinematic kinematics observable observables variable
  variables level parameter parameters directory folder choice prompt
  definition going goes outgoing associated physical axis

filler_phrases: [add process, final state, add model]
