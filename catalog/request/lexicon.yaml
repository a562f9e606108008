# Words that no vocabulary gives a meaning. Endings (-s, -ed, -ing, -ly) and British spellings are understood.
# request/asides.py decides from these classes, and from where a word stands, whether it can be passed over.
classes:
  # Why someone simulates. A phrase such as "for my thesis on ..." hangs on one of these.
  occasion: >-
    thesis dissertation paper article publication manuscript preprint proceedings poster talk presentation slide
    seminar colloquium lecture lesson class classroom course coursework curriculum syllabus module tutorial workshop
    masterclass school exercise homework assignment worksheet exam practical practicum lab laboratory project proposal
    grant application review audit inspection licence license licensing permit report note memo chapter appendix book
    textbook handout handbook blog outreach exhibition demo demonstration meeting conference defence defense viva
    internship placement residency degree phd msc bsc doctorate master bachelor research study search campaign
    experiment programme program survey feasibility assessment validation commissioning calibration training teaching
    education upgrade design planning budget funding tender contract interview hackathon session tour qa benchmark
    crosscheck sanity warmup rehearsal onboarding documentation work investigation symposium congress retreat
    colloquia journal letter newsletter memoir monograph coursebook quiz lecturing bootcamp challenge competition fair
    showcase exhibit deliverable milestone revision resubmission rebuttal submission draft sprint release unittest ci
    prototype pilot mockup hobby fellowship scholarship apprenticeship diploma certificate qualification bid assurance
    accreditation certification appraisal manual rotation traineeship webinar roadshow brochure leaflet flyer pamphlet
    primer guidebook whitepaper dossier portfolio capstone midterm recitation clerkship symposia procurement renewal
    authorisation induction refresher briefing debate
  people: >-
    supervisor advisor adviser professor prof lecturer teacher tutor instructor mentor boss manager director leader
    head convener convenor coordinator colleague coworker collaborator coauthor author referee reviewer examiner
    editor committee board jury student pupil undergraduate undergrad graduate grad postgraduate postdoc doctoral
    fellow intern trainee resident candidate researcher scientist physicist theorist phenomenologist experimentalist
    engineer technician officer inspector regulator authority client customer vendor sponsor partner friend classmate
    audience visitor people person someone somebody anyone nobody everyone everybody folks team group crew staff
    collaboration department dept division institute institution university college faculty academy company firm
    office hospital clinic facility agency beginner newcomer newbie novice expert specialist assistant user sir madam
    mr ms mrs cern fermilab desy kek slac labmate officemate operations section organiser participant attendee learner
    reader kid child teenager roommate mate postdocs contact helper maintainer developer administrator admin secretary
    spokesperson chair council consortium community freshman sophomore junior senior demonstrator others requester
    requestor applicant employer employee worker technologist radiographer dosimetrist therapist oncologist
    radiologist clinician physician nurse chemist biologist astronomer mathematician statistician programmer architect
    contractor consultant supplier manufacturer auditor assessor examinee apprentice teammate flatmate predecessor
    successor newcomers layman layperson outsider amateur dean headmaster journalist funder stakeholder ministry
    government industry startup corporation bureau cohort schoolchildren children taskforce subgroup forum shifter
    convenors winner loser scholar steward
  # The form of the reply, and haste. These may be declined: "no explanation", "no rush".
  reply: >-
    answer reply respond explain explanation explanatory commentary comment remark prose essay preamble intro
    introduction chat chatter chitchat fluff waffle jargon verbose verbosity wordy lengthy concise brief brevity terse
    succinct elaborate elaboration narrate narration walk discussion justification justify reasoning walkthrough
    markdown bullet paragraph sentence wording text caveat disclaimer apology apologise pleasantry emoji frill fuss
    nonsense blah recap rush hurry urgency urgent pressure worry stress bother trouble fancy question clarification
    followup smalltalk bell whistle rambling ramble sermon boilerplate filler padding formatting tone polite
    politeness greeting compliment embellishment ornament digression annotation rationale tldr handholding ceremony
    warning suggestion pad quiet chit niceties nicety acknowledgement acknowledgment hedge hedging preface foreword
    epilogue postscript footnote recapitulation restate paraphrase summarise synopsis gist headline heading bold
    italic italics emoticon exclamation spelling phrasing lingo terminology monologue blurb spiel banter flattery
    cheerleading platitude verbiage succinctly concisely laconic longwinded chatty narrative storytelling sugarcoat
    editorialise exposition explication
  time: >-
    monday tuesday wednesday thursday friday saturday sunday january february march april june july august september
    october november december today tonight tomorrow morning afternoon evening night overnight noon midday midnight
    lunch lunchtime dinner breakfast coffee weekend holiday vacation semester trimester term spring summer autumn
    winter christmas easter deadline due asap soon sooner eod upcoming forthcoming schedule overdue week month
    currently presently nowadays shortly promptly immediately fortnight weekday midweek season sabbatical break
    moment
  # These place something elsewhere or at another time, so beside physics they are asked about.
  elsewhere: >-
    later previous earlier already ago old older former past recent lately originally yesterday afterwards eventually
    someday future myself ourselves himself herself elsewhere lost lose misplace crash corrupt broke broken wipe vanish
    disappear gone died dead fail failure forgot forget forgotten accident accidental mistake wrong outdated obsolete
    stale expire quota disk laptop computer server cluster backup
  # Harmless, except right before what is simulated: "fresh concrete".
  quality: >-
    fresh modest decent humble tiny handy neat tidy clean clear proper reasonable sensible respectable solid lovely
    wonderful excellent fantastic brilliant awesome amazing terrific superb splendid perfect ideal cool sweet
    beautiful pretty cute boring dull mundane routine trivial silly stupid naive dumb easy painless convenient
    important crucial vital essential critical relevant suitable appropriate adequate acceptable preliminary tentative
    provisional temporary exploratory illustrative educational pedagogical didactic introductory elementary advanced
    academic official formal informal internal private personal public familiar unfamiliar famous popular favourite
    classic classical canonical conventional traditional vanilla generic general common regular everyday minimal
    barebones speedy rapid swift cheap lightweight compact dirty reproducible repeatable reliable trustworthy correct
    accurate careful busy tired stuck confused unsure rusty keen eager excited afraid lucky late early nuclear medical
    theoretical phenomenological experimental computational scientific technical industrial clinical baseline nominal
    ready available necessary welcome fun brand nostalgic harmless innocent honest bog okayish trusty dependable sane
    sound legit genuine authentic representative textbook exemplary didactical lean frugal instructive informative
    enlightening entertaining enjoyable pleasant delightful charming elegant gorgeous marvellous stellar grand
    glorious magnificent impressive exciting fascinating intriguing funny weird odd annoying frustrating tedious
    painful tricky difficult complicated confusing obvious evident unclear vague explicit precise exact specific
    particular certain definite actual latest newest modern throwaway disposable dummy mini miniature teeny wee
    smallish quickish manageable affordable economical efficient usable readable legible runnable executable
    standalone valid legitimate ample generous reassuring comfortable confident optimistic nervous anxious desperate
    impatient lazy sleepy bored thrilled delighted sad upset embarrassed ashamed puzzled baffled clueless ignorant
    inexperienced experienced skilled competent main principal key chief sole customary habitual mandatory compulsory
    desirable preferable worthwhile valuable beneficial sensitive productive independent original external annual
    monthly weekly daily yearly regional national international european american british german french italian
    spanish swiss japanese chinese rainy sunny snowy restful peaceful pedagogic qualitative quantitative indicative
    crisp snappy plainspoken quickest fastest easiest simplest cheapest skimmable casual friendly professional courteous blunt frank sincere utmost exceptional tremendous
    invaluable ongoing pending recurring forthright impartial credible convincing persuasive plausible believable
    defensible trustable tangible memorable striking presentable shareable accessible understandable comprehensible
    intelligible digestible unambiguous uncontroversial unremarkable uneventful unhurried overworked understaffed
    underfunded unpaid regulatory statutory contractual administrative bureaucratic institutional departmental
    curricular extracurricular promising encouraging worrying alarming suspicious sceptical skeptical doubtful hopeful
    thankful fortunate unfortunate unlucky unhappy uncomfortable unexpected untrained unqualified
  plain: >-
    batch bunch handful couple bit piece stuff item entry detail specification specs requirement summary overview
    description instruction information info configuration config recipe template draft material reference starting
    starter trial attempt shot smoke check favour assistance support service effort patience attention consideration
    convenience kindness gratitude respect pleasure luck cheer bye goodbye ciao hiya howdy yo heya greeting regard
    faithfully truly cordially respectfully warm yours thanks thanx tia ty tnx merci danke gracias grazie arigato
    esteemed honourable mate buddy pal dude guy ah oh um uh hmm hm erm eh wow oops yeah yep yup alas anyhow btw fyi
    imo lol honestly frankly hopefully luckily unfortunately sadly obviously clearly certainly definitely absolutely
    totally literally essentially generally specifically particularly especially simply merely possibly seriously
    greatly highly deeply immensely extremely terribly awfully fairly quite somewhat still yet even ever indeed
    meanwhile moreover furthermore besides nevertheless nonetheless accordingly consequently subsequently firstly
    secondly overall altogether whenever somehow anything nothing else whether why although though since such own him
    he hers mine ours theirs yourself cannot gonna wanna gotta lemme gimme kinda sorta u ya came come became become
    went gone said told tell thought think knew known felt feel saw seen heard hear meant mean took taken gave kept
    sent brought bring found began begin begun wrote spoke speak taught learnt understood remember remind mention
    suggest recommend advise insist promise agree decide intend expect guess reckon suspect prefer desire seek enjoy
    trust hope wait await finish wrap join visit attend present submit publish defend graduate practise practice play
    tinker experience knowledge insight intuition feeling sense impression opinion interest topic theme matter issue
    reason motivation objective intention scope background situation story news progress success career life world
    home desk language native speaker grammar typo translator mail message ticket inquiry enquiry query reminder
    update followup instance software tool toolkit framework installation install installed environment infrastructure
    machinery account access protection safety health theory phenomenology science engineering medicine oncology
    radiotherapy therapy dosimetry hep pheno mind manage handle arrange organise sort assemble craft cook whip spin
    knock crank churn kick fire rustle throw grab fetch supply deliver furnish draw compose construct conduct execute
    initiate commence proceed continue realise effectuate redo rerun regenerate recreate remake rebuild replicate mock
    emulate figure quote print list paste copy suit serve allow enable ensure confirm acknowledge receive bad poor
    missing lack number table style pretend poke toy dabble fiddle mess settle argument bet curiosity fill nearly
    almost bkg bg straightaway literature needful oblige obliged kind kindly good better best well fine right okay
    contain consist comprise involve concern feature stay remain care deal cope rely happen occur arise end wind
    appear seem tend aim afford dare struggle fight wrestle battle tabulate collect gather document jot announce
    inform read reading browse skim watch listen discuss argue claim convince persuade impress reassure surprise amuse
    entertain inspire motivate encourage owe lend borrow pay buy sell spend waste debug troubleshoot diagnose rehearse
    revise grasp digest recognise notice discover memorise recall ponder contemplate dream crave yearn beg pray appeal
    invite greet introduce meet host supervise coach guide assist aid contribute participate volunteer develop
    implement maintain port migrate establish invent devise formulate sketch outline accomplish achieve attain fulfil
    conclude finalise tackle address approach solve resolve judge assess gauge appraise proofread polish hand offer
    pop toss chuck bang slap stick shove pump route dial roll whack hammer grind spit synthesise fabricate manufacture
    anticipate foresee envisage presume doubt enquire inquire congratulate forgive regret disturb interrupt pester nag
    notion concept fact illustration sake benefit advantage necessity priority importance relevance chance opportunity
    occasion possibility decision preference method procedure habit tradition convention guideline advice tip hint
    clue outcome finding conclusion solution prediction expectation ballpark approximation quantity amount pile heap
    loads bundle package collection series assortment part portion section aspect manner fashion variety nature
    character beginning outset ending title caption word phrase expression notation syntax layout page terminal
    console browser keyboard country city town campus site abroad overseas local family parent mother father son
    daughter wife husband brother sister tea beer wine pizza snack meal weather rain snow sunshine mood spirit heart
    soul brain eye ear finger money cost price bill fee bug glitch hiccup snag headache nightmare disaster victory win
    joy happiness delight relief comfort anyways anywhere somewhere everywhere sometime sometimes often usually
    typically always rarely seldom occasionally briefly swiftly gently politely nicely neatly properly correctly
    directly straight precisely mainly mostly largely primarily chiefly purely solely exclusively entirely wholly
    thoroughly apparently evidently presumably supposedly allegedly naturally surely business worth hassle overthink
    overboard todo enormously hugely incredibly tremendously assumption ambiguous clarify hesitate cooperation
    disposal contact apology courtesy behalf honour honor privilege enthusiasm excitement ambition ambitious
    appreciation appointment agenda agreement disagree complain complaint confess admit deny swear blame deserve relax
    panic fear hate laugh smile celebrate sleep asleep awake wake hungry angry proud crazy insane ridiculous absurd
    awful terrible horrible dreadful ugly nasty lousy messy sloppy clumsy awkward tough smart clever wise foolish
    serious incredible fabulous spectacular remarkable outstanding sophisticated straightforward fundamental
    successful useless pointless hopeless meaningful worthy aware unaware unable capable responsible responsibility
    fault guilt shame pity mystery miracle magic trick secret rumour gossip joke humour conversation speech dialogue
    imagination inspiration wisdom skill talent expertise ignorance confusion difficulty crisis emergency chaos
    adventure journey trip party birthday dinner supper travel management administration organisation paperwork policy
    strategy basis purpose perspective principle philosophy logic memory fortunately undoubtedly seemingly
    surprisingly whatsoever anybody anymore anytime meantime whilst despite regardless feedback improvement
    achievement development preparation evaluation confirmation recommendation helpdesk precision cracking breath
    nitpick commit handed earliest haha hehe doable feasible judgement judgment precious salutation ought forever aha
    hooray yay alrighty righto gosh geez phew meh bravo salut hej namaste salam qft checklist respected peek eyeball
    glance realistic whom tongue continuation quality logbook queue queued lifesaver saviour hero turnaround
    essentials action chase disturbance inconvenience comprehension indulgence availability disponibility amability
    salutations compliments goodwill generosity hospitality promptness diligence dedication inherit grown fought flew
    drove slept woke paid bought sold spent chose chosen wore swamped overwhelmed drown juggle scramble procrastinate
    postpone reschedule stare sigh groan grumble moan rant brag boast assure reiterate emphasise underline insistence
    hesitation reluctance willingness eagerness discrepancy disagreement controversy dispute puzzle riddle conundrum
    dilemma misunderstanding misconception hunch suspicion belief faith confidence reputation pride relationship
    friendship partnership membership leadership commitment obligation duty chore errand workload backlog timetable
    timeline roadmap prerequisite remit provenance legacy heritage anecdote tale legend myth lore folklore wikipedia
    internet online offline podcast youtube newspaper magazine museum cafeteria canteen corridor hallway whiteboard
    blackboard napkin airport hotel restaurant pub commute flight wedding anniversary retirement maternity paternity
    parental illness flu sick jetlag caffeine espresso biscuit cookie cake chocolate sandwich doughnut bonus reward
    prize award equipment resources hardware economy finance expense procure acquire consult negotiate endorse
    undertake pursue embark venture strive succeed improve refresh brush familiarise acquaint accustom educate
    enlighten appease placate humbly hereby herewith herein hereafter thereof whereby wherein therein aforementioned
    namely viz incidentally admittedly arguably alright cheerio whoa ugh argh yikes whoops hurrah voila aloha servus
    moin ahoy calc calcs yaar tiebreaker fortran euro euros dollar dollars

  # Words that can change a simulation. They are asked about wherever they stand, save in the topic of a thesis.
  matters: >-
    except exception unless until otherwise instead rather alternative alternatively either versus apart aside excluding
    exclude ignore neglect discard reject cancel undo scratch disregard nevermind avoid suppress forbid prohibit
    provided depending different differ opposite reverse inverse invert swap flip mirror replace substitute modify alter
    adjust tweak tune shift offset increase decrease raise reduce lower boost enhance enlarge shrink
    half halve double twice triple thrice quadruple quarter tenth dozen fraction percent ratio fold times multiply
    divide subtract sum squared several multiple various extra additional more less fewer larger smaller higher bigger
    heavier lighter thicker thinner harder softer wider longer shorter deeper closer nearer faster slower stronger weaker
    same identical equal separate split merge combine mix alternate random
    email e-mail upload download post tweet slack sms notify ping phone forward share push commit sync archive zip
    compress encrypt convert export translate fit optimise minimise maximise unfold train classify classifier neural bdt
    regress regression extrapolate interpolate smooth overlay superimpose animate animation movie video render
    significance exclusion limit sensitivity discovery likelihood efficiency condor slurm gpu
    ntuple csv excel spreadsheet latex powerpoint hdf5 parquet github dropbox eos overleaf crontab cron website webpage
    quark antiquark squark sbottom slepton selectron smuon stau sneutrino higgsino wino bino zino photino gravitino axino
    gaugino electroweakino sparticle inflaton dilaton radion monopole tachyon preon majorana sterile hadron meson baryon
    hyperon pion kaon upsilon psi charmonium bottomonium quarkonium toponium positronium muonium pentaquark tetraquark
    glueball fermion scalar pseudoscalar vector tensor resonance mediator parton nucleon nucleus neutron proton photon
    electron positron muon tau neutrino gluon deuteron triton alpha beta gamma ion isotope antimatter antineutron
    strange exotic bsm eft anomalous operator coupling mixing branching lifetime spin helicity chirality correlation
    interference loop virtual offshell electroweak ew qed qcd isr fsr mpi underlying colour flavour charge neutral
    cp parity asymmetry violation diffractive elastic inelastic exclusive fiducial unitarity truth
    isolate isolation tag tagger mistag trigger veto smear calibrate misidentify fake displaced prompt boosted collinear
    soft hard fat groom trim prune substructure central endcap barrel tracker calorimeter vertex track
    weighted bias blind filter slice truncate threshold cutoff frame rest longitudinal transverse azimuthal polar angle
    angular cosine theta thrust sphericity recoil
    hot cold heat cool frozen freeze molten melt boil cryogenic temperature kelvin celsius pressurise compressed wet dry
    damp moist humid humidity porous dense density dope enrich deplete borated leaded lithiated deuterated tritiated
    impurity contaminate alloy liquid gas gaseous vapour plasma powder foam crystalline reinforced heavy light
    metal wood plastic glass rubber stone rock sand soil brick oil salt ice steam flesh tissue bone blood organ skin
    radioactive activate decay fission fusion scatter absorb reflect moderate attenuate collimate focus diverge polarise
    magnetic electric voltage gravity pulse bunched modulate wobble raster
    hole gap crack slit slot duct channel aperture opening groove notch cavity void bubble hollow curved bent tapered
    corner edge tilt rotate spinning move moving vibrate oscillate sideways upward downward backward vertical horizontal
    diagonal parallel perpendicular beside beneath underneath above below behind between near nearby adjacent outside
    outer inner inside left middle floor ceiling roof ground infinite
    library endf jendl jeff tendl qgsp ftfp incl bertini

# Words that have a meaning in some vocabulary, and are also everyday English. Alone they do not make a remark
# a part of the request: "the old sample got lost", "I am new to MadGraph".
everyday: >-
  sample first second third last final next another one after before past time day week month year hour again group
  lost lose left long high large big small little thin wide deep there only total start starting stand sit place
  point step line list block box room hall world background environment field source radiation shield shielding
  detector machine collider collision beam model analysis analyse event statistics error plot graph show display
  draw output save put write written store name called named label compare comparison every single double stop
  stopped running fixed fix count mean average made produced created generated measure measured record recorded
  reach trial board cover core body object material medium position location front back face hit cross range energy
  scale selection required require requirement contribution exchange current production reaction shape system
  cluster signal madgraph madgraph5 mg5 plus against versus

# What begins a statement, as opposed to an order.
speakers: >-
  i i'm im i've i'd i'll we we're we've we'd we'll my our me he she his her you you're you've your
subjects: it it's its this that that's these those they they're their there there's the a an
# They may stand for something that was asked for, so "I don't need it" is no mere remark.
pronouns: it them that this those these which one so
wishes: >-
  want need wish like love prefer require request ask should must shall ought please pls kindly could would can let
  insist suggest recommend hope expect use include make
denials: >-
  no not never without nothing none neither nor cannot can't cant don't dont doesn't didn't won't wouldn't couldn't
  shouldn't isn't aren't wasn't weren't haven't hasn't hadn't needn't skip spare omit
conditions: if unless or
# They may stand before the subject.
leads: if just last next now also then oh well ok okay sorry apologies hope first again
# "We are interested in X" asks for X, and "it goes through the detector" names a means.
interests: assume interest care focus concentrate look need only mean use
gets: get have receive be see
means: with through using use uses via into
# Verbs that begin an order, that tell what results are for, and that wish for knowledge rather than for a thing.
orders: >-
  please kindly generate simulate run make produce create use set add include apply keep give send put do take turn
  switch compute calculate let try throw get have tell find check
purposes: >-
  save test check cross-check validate verify train teach illustrate demonstrate debug develop study estimate understand practise
  practice fill exercise benchmark cross answer settle learn calibrate commission convince impress reproduce explore
  investigate motivate support explain try play poke reassure address satisfy complete finish prepare design plan
curiosity: >-
  see know understand learn check curious wondering wonder play explore show illustrate find feel look something
  demonstrate
# They begin the setting of a request: "as part of our upgrade".
settings: part following ahead during after
copulas: is are was were has have had came went got
# After "could" or "would", they make a wish. The second list only sounds like one, and the third is one.
granted: you i we someone like love be need prefer want appreciate use have do really also
deeds: used use made makes making expected only mean means look looks looked looking needed
wondering: curious wondering wonder wondered interested let's after
urges: you remember forget sure care free have has then also and
# With the class `reply`, they speak of its form.
layout: heading table json digit decimal significant restate line compact
# With these, the writer runs a stage, and we do not.
own_doing: own will i'll we'll myself ourselves later afterwards
# What a sample is called, and how large it is.
samples: sample file batch dataset run job bunch
sizes: big large huge massive sizeable sizable moderate medium substantial hefty chunky bigger larger smaller
# What follows them is a part of the set-up.
equips: use uses using assume assumes assuming apply applies applying adopt adopts require requires
# They matter only beside what they compare.
degrees: >-
  more less bigger larger smaller higher lower harder softer longer shorter faster slower different same several
  various extra additional half double rather instead either
# What a reply may do without.
lessons: repeat latex background summarise question talk lecture lesson tutorial theory detail summary overview description derivation basics
links: as by via using through about that which who when once is are am was were be do does have has
# The everyday words that a remark on the reply may hold.
of_replies: otherwise more less instead rather put display save block long only small little show write line list step output after before
# Words that may be said of a text, the things that its length is counted in, and verbs that ask only to be told.
of_texts: >-
  avoid ignore exclude restrict limit cut trim drop reduce minimise maximum max minimum most least under below over
  within than up to of out off at no a more less fewer short shorter long longer extra additional further several couple
  single only little small big rather instead otherwise put write written display show save point round order list
  line block step each every first last before after end start structure format neutral dry light straight
  british numbered significant decimal place digit uncertainty error unit nothing leave need not needed necessary
  required
text_units: line word sentence paragraph bullet significant decimal digit figure page
speaking: mention flag state point summarise acknowledge restate quote say confirm
# "Whatever else" is left to the defaults, or is not wanted.
remainders: else other rest remaining anything whatever everything beyond further otherwise unspecified unstated
indifference: default sensible reasonable judgement judgment discretion
additions: >-
  change requirement wish request constraint preference mind care else anything beyond left specify specified
  mention parameter option extra
# They stand around the verb of an order, and the second list begins its object.
softeners: and but so then also now please pls kindly just maybe perhaps oh finally lastly afterwards first quickly
objects: >-
  me us him her it them that everything everyone everybody someone up out down off back away whether if your his
# Verbs that order our own work, those that may as well order another thing, and those that only do that.
own_work: >-
  show see look work go start launch begin prepare build write return report provide estimate evaluate determine
  leave pick choose help handle sort whip spin knock cook fire kick crank churn figure print list note treat
  stick bring plot draw save store name call compare repeat redo rerun base be
sending: tell ask let send pass hand forward mail inform notify report copy submit deliver
# What a count can announce.
announced: >-
  plots histograms distributions cuts tallies quantities results outputs observables figures things scores
  parameters processes requirements conditions
deeds_of_others: correct decide design invent solve prove judge advise
fetching: find get tell write prepare
chores: >-
  publish submit schedule book reserve pay invoice buy purchase order install uninstall update upgrade proofread
  grade mark recommend suggest teach sing draft invite sign shut back inform notify contact remind phone ring
  cite renew register approve certify archive translate follow post announce rewrite fix debug repair organise arrange hire
# What belongs to the office. Asking for one, or to put something there, is an errand.
affairs: >-
  thesis dissertation paper article manuscript abstract poster slide presentation talk lecture essay letter memo
  newsletter wiki blog calendar agenda logbook homework literature bibliography citation textbook documentation ticket
  proposal meeting invoice budget desk desktop printer laptop computer server inbox coffee tea pizza lunch dinner quiz handout joke poem
  song approval permission licence permit published cluster tax paperwork journal quotation assessment
# What a plan or its report holds anyway.
of_the_plan: >-
  number figure table summary overview detail assumption configuration config list outcome finding prediction
  information info description ballpark anything nothing else bit whether why mind
beyond_us: price cost weather legal allowed compliant regulation
writings: report paragraph section caption copy write-up
novices: beginner newcomer newbie novice expert user specialist
# Someone wants what follows, unless it is only compared with. The third list is what we cannot do for them.
demands: want need wish like require request ask demand insist expect promise told must should prefer trust
adopting: try switch switching include add
insisting: want demand include add forget forgot
questioning: what what's how is who which where
comparing: check cross-check crosscheck validate verify confirm benchmark replace whether if why than independent
undertakings: exclusion significance unfolding extrapolation bdt classifier ntuple spreadsheet
reaching: get receive go be see hear have
# They end what is ordered, and begin why.
purposing: for so because since before as like when while from at about
supposing: assume imagine suppose say pretend picture consider note remember treat model represent approximate help think
# They open a courtesy. The second list is followed by whom it addresses.
courtesies: >-
  thanks thank thx ta cheers sorry apologies apologise excuse pardon forgive hope hoping hopefully dear hi hello hey
  greetings happy congratulations welcome regards wishing waiting awaiting looking bear humour indulge feel shout
  cordial warm kind esteemed
addressing: dear hi hello hey greetings esteemed
# Words of a vocabulary, or that matter, which small talk uses all the time. Some of them date a remark.
loose: >-
  time day week month year hour minute second first third last next one another again long past before after over out
  off there left rest forward different more less rather instead otherwise apart aside behind between near around back
  ahead through across along down up away far real safe side round hard free touch shift minimum drill ball ground dry
  deep half big huge little only every single other else everything lost lose start stop stopped running run go goes
  going come comes coming get group place point line world end turn while until than then against share push phone
  move light limit middle hit put write written made called count mean reach sit stand board cover front face track
  fit post train moved larger bigger smaller higher lower longer shorter faster slower several various extra
  additional same double size rock strong each forms form limited short large high low close open full whole
# Of those, the ones that may change what was asked for: "a bit more", "the other".
steering: >-
  more less other another different rather instead half again only every single else first second third last next one
  rest apart otherwise big huge little off stop before after larger bigger smaller higher lower longer shorter faster
  slower several extra additional same double
# With "if" and a word of the second list, these invite our questions. The third list would order work instead.
inviting: ask tell let shout ping contact touch correct say flag holler yell clarify reach write around happy sorry
in_doubt: anything something there you i in unclear needed necessary any not this
ordering_work: run simulate generate skip omit drop add include try make
# A "no" passes over the first list, and is harmless on the second.
hollow: be to too so very that much have really quite at all
deniable: ask sure know think believe bother understand overthink hesitate mine mind worry care matter
# Wherever these stand, save before a time or a person, they point at the work: "I meant the other one".
pointing: other rest half another instead different less apart
deliverables: poster slide presentation paragraph abstract letter essay caption quote quotation invoice
write_ups: report paragraph section caption up
times: time day week month year hour minute
having: have has had got put add place mount wrap forgot forget keep
# A statement may begin with these and leave out its "I". With the second list, "it" is what the results are for.
unspoken: haven't hadn't been couldn't
serving: part feed serve help belong contribute support motivate meant intended destined needed
# The grammar of an order: its verb follows "you" and a word of the first list, or one of the second and "to".
modals: can could would will should might must
before_to: you forget remember sure free
# After a word of the first list an order is expected, and its object may then begin with one of the second.
announcing: please kindly also then afterwards
interrogatives: who which what why where
# These tie a phrase to the simulation: "with my supervisor's patch".
attaching: with using via including plus also
# A clause ends before these.
joints: and but because since although though so while whereas as

# Regular expressions, in any case, for words that ask for nothing wherever they stand.
idle:
  - '\bso (?:that )?(?:I|we) (?:don.t|do not|won.t|can.t) (?:mix|confuse) (?:it|them)(?: up)?(?: with (?:the|my|our)(?: (?!and\b)[a-z]+){1,2})?(?= *(?:[,.;!]|$))'
  - '\b(?:if|when(?:ever)?|once|as soon as) (?:you|u|someone|anyone) (?:(?:do not|don.t|wouldn.t) mind|are (?:free|able)|(?:ha(?:ve|s)|gets?|finds?) (?:a |the |some )?(?:spare |free )?(?:time|chance|moment|minute|second|sec))\b'
  - '\bif (?:(?:it|that|this)(?:.s| is) )?(?:at all )?(?:ok(?:ay)?|al+ ?right|fine|possible|convenient|not (?:too much|a|any)(?: of a)?(?: (?:trouble|bother|problem|hassle|to ask|work))?)(?: with you)?(?= *(?:[,.;!?)\n]|$))'
  - '\b(?:I|we)(?: was| were| am| are|.m)? wonder(?:ing|ed)? (?:if|whether)\b'
  - '\b(?:great|nice|good|helpful|lovely|wonderful|grateful|thankful|glad|happy|obliged|appreciated?(?: it)?) if\b'
  - '\b(?:let me know|tell me|shout|just ask) if (?:anything|something|you need|you have|there (?:is|are))(?: (?:is|any|anything|else|more|further|unclear|missing|questions?|problems?|details?|information|info))+'
  - '\b(?:by|before|until|due|for) (?:the end of )?(?:(?:the|this|next|early next) )?(?:week(?:end)?|month|(?:mon|tues|wednes|thurs|fri|satur|sun)day|tomorrow|tonight|lunch|noon)(?:.s)?\b'
  - '\b(?:(?:by|at|before|until) )?\d{1,2}(?::\d\d)? ?(?:am|a\.m\.|p\.m\.|o.clock)(?![\w-])|\b(?:by|before|until) \d{1,2}(?::\d\d| ?pm)\b'
  - '\b(?:first|second|third|fourth|final|1st|2nd|3rd|4th)[ -](?:year|semester)s?\b'
  - '\b(?:chapter|exercise|homework|assignment|lecture|problem set|problem sheet|worksheet|ticket) #?\d{1,4}(?:\.\d)?(?= *(?:[,.;:)\n]|of\b|$))'
  - '\b(?:in )?(?:one|two|three|a single|a few|1|2|3)[ -](?:sentences?|paragraphs?|words?|liner)\b|\bone[ -]line (?:answer|reply|summary)\b|\b(?:answer|reply|respond) in (?:one|a single) line\b'
  - '\b(?:in |as )?(?:an? |one |a single )?(?:code ?(?:block|fence|box)|bullet(?:ed)? (?:point|list)s?|plain text|step[ -]by[ -]step)\b'
  - '\b(?:your response|(?:the )?response (?:short|brief|concise)|(?:short|brief) response|(?:answer|reply|respond) (?:in|as|with) (?:json|yaml|a table|a list))\b'
  - '\b(?:and )?(?:nothing (?:else|more|special|exotic|complicated|extra|unusual)|no more,? no less|that(?:.s| is) (?:all|it))\b'
  - '\b(?:thanks?(?: you)? a (?:million|lot|ton|bunch)|(?:one|two|three|four|a few|a couple of) (?:more |other |main |small |quick )?(?:things|remarks|requests|notes|questions|details)|one (?:thing|input|catch|wish)|one (?:more|last|small|quick) (?:thing|request|favou?r|question|job)|first of all|to (?:start|begin) with|as (?:a )?(?:first|next) step|long story short|as soon as possible|more or less|sent from my \w+|up to you|as (?:discussed|promised|agreed|usual|always)|(?:e-?mail|message) finds you well|(?:see|listed|given|are|details|specs?|settings|parameters) below(?= *[:.\n]))'
  - '(?<!\S)[:;]-?[)D](?!\S)'
  - '\b(?:this|that|quick|easy|small|simple|another|new|fun|(?<!the )next|(?<!the )last|odd|tricky|short|classic|nice) one(?= *(?:[,.;:!?\n]|$|is\b|for\b|please\b|before\b))|\b(?:let.s )?(?:go|going|get|come) back to\b|\bfor (?:later|future) (?:use|reference)\b|\bfor (?:now|later|the moment|the time being|a start|starters)\b'
  - '\b(?:in|under|within|to|at most|no more than|max(?:imum)?)(?: (?:under|at most|about))? (?:one|two|three|four|five|ten|a few|a single|\d{1,3}) (?:sentences?|paragraphs?|words|bullets?)\b|\b(?:reply|answer|response|it) (?:in|under|within|to) (?:one|two|three|four|five|ten|a few|\d{1,2}) lines?\b|\b(?:script|commands|input|deck|it|everything) (?P<idle>(?:in|as) (?:one|a single) (?:block|go|piece|message))\b'
  - '\b(?:I|we)(?:.m|.re| am| are| have to| need to| must| gotta)? (?:(?:head|dash|rush|nip|pop|sign|log|clock|shoot)(?:ing)? off(?= to | for (?:the (?:day|night|weekend)|lunch|today)| *[,.;:!])|off(?= to ))'
  - '\btl;? ?dr\b|\bcopy[ -](?:and[ -])?paste\b|\b(?:plain|good|same) old\b|\bno bells (?:and|or) whistles\b|\bone of (?=(?:the|my|our) (?:review|refer|stud|colle|superv|postd|exam|co-?auth))|(?<=each )one\b|\bfollow[ -]up (?=questions?)|∫|(?<=sir )or(?= madam)|(?<=madam )or(?= sir)|\bout loud\b|\breal quick\b|\b(?:from|on) (?:my|our) (?:side|end)\b|\bone more(?= (?:number|sample|run|plot|time)\b)|\b(?:leave out|skip|omit) (?:everything else|the rest)\b|(?<=every )one\b|\b(?:any|whatever|whichever) (?:random )?seed\b|\bseed ?(?:[:=]|is|can be) ?(?:random|any(?:thing)?|auto|default|none)\b|\bscan(?: \w+)? ?[:=] ?(?:none|no|false|off)\b|\bon my phone\b|(?:(?<=plot )|(?<=cut )|(?<=histogram ))\d(?= ?:)|\bif (?:that|this|it) (?:helps|matters|makes sense)\b'
  - '\b(?:sort|help|round|check|try|work|figure|kick|finish|top|knock|churn|crank|fire|spell)s? (?:it|me|us|them|this|that|things) (?:out|off|up)\b'
  - '(?m)^[^\S\n]*(?:[-=_~]{2,}|step \d[:.)])'
  - '\b(?:raise|increase|bump|lower|reduce|decrease|push|move|shift|crank|bring|tighten|loosen)(?: up| down)?(?= (?:the|its) (?:[\w-]+ ){0,3}(?:mass|width|cut|threshold|energy)(?: of the \w+)? (?:up |down )?to \d)'
  - '\b(?:raise|increase|bump|push|move|crank|bring|set|take|turn) (?:the|its) (?:[\w-]+ ){0,3}(?:mass|width|cut|threshold|energy) (?P<idle>up|down)(?= to \d)'
  - '\A\s*(?:dear|hi|hello|hey|good \w+)(?: [a-z.-]{2,20}){1,3}[,!:]?(?= *\n *\n)'
  - '\bnever (?:used|tried|touched|run|ran)(?= (?:\w+ ){1,3}(?:before|yet))|\b(?:this|that) one(?= (?:has|should|must|needs?|will|can|was|up|out|at|with)\b)'
  - '(?:^|(?<=[.!?] )|(?<=\n))P\.? ?S\b[.:,]?(?! *(?:=|on\b|off\b|yes\b|no\b[ ,]*(?:\n|$)))|\bN\.?B\b[.:]|\bcc:|(?<=my )PI\b|(?<=our )PI\b|\bat the earliest\b|\[[ x]\]|[✓✔✅☑]'
  - '(?<=[,.:] )(?:second|third)(?=,? (?:shower|run|plot|pass|make|apply|histogram)\b)'
  - '\bif (?:I may|you(?:.d| would) be so kind|you please|you like)\b|\bbelieve it or not\b|\bcall it a day\b|\bdry run\b|\bover to you\b|\boff (?:you|we) go\b|\bhere goes nothing\b|(?:^|(?<=[,.!] ))(?:moving on|one more(?= *(?:[,.:!]|and\b|before\b|for\b)))|\bget the ball rolling\b|\bbefore I forget\b|\b(?:see|check|test) (?:if|whether) (?:everything|it|this|it all|the \w+) (?:still )?(?:works|runs)\b|\btesting the waters\b|\bplaying around\b|\bnight shift\b|\b(?:explanations?|commentary|chat|text|prose|comments) (?P<idle>to a minimum)\b'
  - '(?:^|(?<=[,.] ))(?:request|ticket|job|task|question|problem|exercise) (?:no\.? ?|number |#)?\d{1,5}[a-d]?(?=:)|\b(?:need|needed|due|have|like|want|ready)(?: it| this| them)? (?P<idle>(?:with)?in (?:an?|two|three|a few|a couple of|\d{1,2}) (?:day|week)s?)\b|\b(?:until|by|before|on) the \d{1,2}(?:st|nd|rd|th)(?= *[,.;!)])|\b(?:one|two|three|1|2|3)-(?:line|hour|day)(?= (?:answer|reply|summary|confirmation|meeting|workshop|course|lecture))'
  - '\bor (?:thereabouts|so)\b(?= *(?:[,.;!)\n]|$|(?:is|will|would|should)\b))|\bgive or take\b(?= *[,.;)])|\bfor ages\b|\b(?:instead of|rather than) (?:its|the|their) (?:default|usual|standard|nominal)(?: one| value)?(?= *(?:[,.;)\n]|$))|\bover (?:two|2) (?:parameters|variables)(?=:)|(?<=\d )nos?\. of\b'
  - '\b(?P<idle>if|when(?:ever)?|once|as soon as) (?:you|u|someone|anyone) (?:can|could|would)\b'
  # Dates and times of day.
  - '\b(?:(?:by|before|until|for|from|since|sometime|some time|any ?time|early|late|later) )?(?:(?:the )?(?:end|start|beginning|middle) of )?(?:next|this|the coming) (?:week(?:end)?|month|year|term)(?:.s)?\b|\b(?:by|before|until) (?:the )?end of (?:the )?(?:day|year|week|month)\b|\b(?:this|next) time\b(?! of| step| window)'
  - '\b(?:(?:on|by|before|for) )?(?:the )?(?:\d{1,2}(?:st|nd|rd|th)? (?:of )?(?:january|february|march|april|june|july|august|september|october|november|december)|(?:january|february|march|april|june|july|august|september|october|november|december) \d{1,2}(?:st|nd|rd|th)?(?= *(?:[,.;!?)](?!\d)|\n|$)))\b'
  - '\b(?:meeting|talk|seminar|lecture|class|deadline|call|train|flight)(?: is| starts| leaves)? (?P<idle>(?:at \d{1,2}(?:[:.h]\d\d)|in (?:an?|two|three|ten|twenty|a few|half an|\d{1,2}) (?:minute|hour|day|week|month)s?))\b'
  - '\bbeen \w+ing(?: \w+){0,3} (?P<idle>(?:for|all) (?:(?:an?|two|three|a few|\d{1,2}) )?(?:hour|day|week|month|year)s?)\b'
  - '\b(?:sec(?:tion|t)?|fig(?:ure)?|tab(?:le)?|eq(?:uation|n)?|ch(?:apter|ap)?|app(?:endix)?|slide|reviewer|referee|sheet|week|lab|task|question|problem|exercise|experiment|part|assignment|practical)\.? ?#?\d{1,2}(?:\.\d{1,2})?[a-d]?(?= *(?:[,;:)\n]|\.(?!\d)|$)| (?:of|in|is|has|from|wants|asks|asked|says|reads|thinks|needs)\b)|(?:\A|(?<=\n))(?:Q|P|Ex\.?) ?\d{1,2}[a-d]?(?=[.)] +[A-Z])|(?<=benchmark )[A-Z]{0,2}\d{1,2}(?=:)'
  - '\b(?:I|we)(?:.ve| have| had)? (?:[a-z]+ ){1,5}(?P<idle>(?:for|since) (?:an?|one|two|three|four|five|six|ten|\w+ty|a few|many|several|\d{1,2}) (?:week|month|year)s?)\b(?= *[,.;!]| now| and)|(?:^|(?<=[.!] ))(?:since|for) (?:two|three|a few|some|\d) (?:day|week|month|year)s(?=,? (?:I|we)\b)'
  - '\b(?:a (?:couple|few) (?:of )?(?:hundred|thousand)|several (?:hundred|thousand))(?=(?: \w+)?,? \(?(?:say|let.s say|like|make it) \d)'
  - '\b(?:(?:it|this|that|statistics|precision|accuracy|the (?:result|number|plot)s?) )?(?:(?:does|do)(?:n.t| not) (?:need|have) to be|need(?:n.t| not) be|is(?:n.t| not)|are(?:n.t| not)) (?:too |very |super |that |terribly )?(?:precise|perfect|great|pretty|critical|crucial|accurate|exact)(?= *[,.;!]| here)|\bspeed (?:matters more|is more important) than (?:precision|accuracy)\b|\bno (?:strong )?preferences? (?:about|on|for) (?:the rest|anything else)\b|\b(?:looks|seems|sounds) (?:off|odd|wrong)\b'
  - '\b(?:further to|following(?: up on)?|with (?:reference|regard) to|in (?:reply|answer|response) to|thanks? (?:you )?for) (?:my|our|your) (?:\w+ )?(?:e-?mail|message|letter|call|note)\b|\bplease find (?:\w+ ){0,3}(?P<idle>below)\b|(?:^|(?<=[.!,] ))not (?:sure|certain)(?= (?:if |whether )?(?:this|I)\b)|\bone (?:last|more|final) (?:job|run|task) before\b|\bbefore (?=(?:I|we) (?:go|leave|head)\b)'
  - '\b(?:an?|one|two|five|ten|twenty|thirty|\d{1,2}) (?:minute|hour|day|week)s? (?:before|until|till|left (?:before|until))(?= (?:my|our|the) (?:next )?(?:class|meeting|talk|lecture|deadline|seminar|shift|exam|viva|train|flight|review|audit))|\b\d{1,3}(?=[ -](?:euro|dollar|pound|franc|buck)s? bet\b)'
  # Whatever need not be explained asks for nothing.
  - '\b(?:(?:don.t|do not|no need to|needn.t|never|without) (?:bother )?(?:lectur|explain|teach|remind|tell(?:ing)? me (?:about|what|how|why))\w*|(?:no|skip the|spare me (?:the|a)) (?:lecture|lesson|explanation|tutorial|primer|essay)s? (?:on|about|of))(?:(?! (?:and|but|just|only|so)\b) [a-z-]+){1,7}(?= *(?:[,.;:!)\n]|$))'
  - '\b(?:I|we)(?:.m|.ll|.re| am| are| will| want to| need to)? (?:be )?(?:past|copy|forward|post)\w* (?:your|the) (?:reply|answer|response)(?: straight| directly)? (?:into|in|to) (?:(?:an?|my|our|the) )?\w+'
  - '\b(?:revert|get back(?: to (?:me|us))?|come back to me)(?= with\b)|\bshare(?= (?:the|its) (?![^.;\n]*\b(?:with|on|via|among|between|folder|link)\b))|\bin (?:tabular|table|bullet|list) (?:form|format)\b|\b(?:any|for) further (?:information|details?|questions?|clarification)s?\b|\b(?:on|to) (?:the )?arxiv(?= (?:next|this|by|soon|on|tomorrow))|\b(?:chapter|figure|slide|section|reviewer|referee) (?:one|two|three|four|five|six|seven)(?= *[,.;!]| of| is)|\bhow (?:it|this|that|things) (?:turns?|comes?|pans?|works?) out\b|\b(?:asked|done|tried|seen|used|said|mentioned)(?: (?:this|it|that))? (?P<idle>before)(?= *[.,;!])|\bfeet wet\b|\bwithout further ado\b|\b(?:my |the )?first time(?= (?:here|using|doing|trying|with|I\b|for me))|\ban? (?:total )?(?:amount|quantity) of(?= \d)|(?<=with )amount of(?= \d)'
  # Numbers that count people or label a text, and turns of phrase.
  - '(?<![\d.,] )\b(?:two|three|four|five|six|ten|twelve|twenty|thirty|\d{1,3})(?= (?:(?:new|summer|master.?s?|bachelor|phd|of (?:my|our|the)) )?(?:students|pupils|colleagues|referees|reviewers|visitors|participants|trainees|postdocs|of us)\b)'
  - '\b(?:for|into) (?P<idle>(?:figure|fig\.|table|section|slide|appendix|question|problem) \d{1,2}(?:\.\d)?[a-d]?)(?= *(?:[,.;:)\n]|of\b|in\b|$))|(?:^|(?<=[,.!] ))(?:round|take|attempt) (?:two|three|2|3)(?=[.:!,](?!\d))'
  - '\b(?:(?:be|being) patient|like a charm|(?:to be )?on the safe side|one of those days|(?:look(?:ing)? forward)(?: to)?|(?:can.?t|cannot) wait|have a (?:good|nice|great) (?:one|day|week)|take your time|fingers crossed|out of (?:pure |sheer )?(?:curiosity|interest)|(?:help(?:ing)? (?:me|us)) out|over (?:coffee|lunch|dinner|tea|a beer|drinks|the weekend)|no idea|(?:get|got) a?round to it|if it.s no (?:bother|trouble)|start(?:ing)? (?:over|afresh)|the real thing|no need for an? (?:\w+ )?write-?up|(?:huge|big) favou?r|like I.m (?:five|5)|nothing (?:too |very )?(?:serious|ambitious|clever|big|major|elaborate)|no (?:other|further|special) (?:requirements|requests|wishes|constraints|demands))\b'
  - '\b(?:(?:one|two|three|1|2|3)(?: or (?:two|three|2|3))?|a single|a few|a couple of)[ -](?:lines?(?= of (?:answer|reply|text|explanation|summary|confirmation))|sentences?\b)'
  - '\b(?:defaults?(?: \w+){0,3}|judge?ment|(?:don.t|do not) (?:care|mind)|whatever(?: \w+){1,4}) (?:for|about|on) (?:everything else|(?:all )?the rest)\b|\b(?:(?:leave|keep) )?(?:everything else|all else|(?:all )?the rest)(?: (?:can|may|should|is|are|stays?|remains?|be|left|at|on|as|to|the|its|your|by)){0,5} (?:defaults?|standard|as (?:it )?is|up to you)\b|\bdo the rest myself\b'
  # Turns of phrase whose words mean something else on their own.
  - '\bunless (?:it.s |it is |you |they are )?(?:(?:really|absolutely|strictly) )?(?:necessary|needed|essential|must|have to)\b|\bas if (?=(?:for|to|I|you)\b)|\bwhere(?:ver)? possible\b'
  - '\b(?:at|on) the (?:very )?(?:top|bottom|end|start) of (?:your|the) (?:answer|reply|response)\b|\bwall of text\b|\b(?:cut|get|straight|stick) to the (?:chase|point)\b|\bto the point\b(?= *[,.;!]|$)|(?m:^\W*(?:response|reply|answer|tone)(?: format| style| length)? ?:(?= *(?:brief|short|terse|concise|plain|neutral|minimal|formal)))|\b(?:your (?:\w+ )|in )response\b(?! function| matrix| of)'
  - '\b(?:double|triple|sanity|spot)[ -]check(?:s|ed|ing)?\b|\bone of (?=(?:my|our) (?:number|result|figure|estimate|calculation)s)|\bin[ -]house\b|\bback[ -]of[ -](?:the|an)[ -]envelope\b|\borders? of magnitude(?= involved| *[,.;!])|\bto whom it may concern\b|\byou rock\b|\bstrong (?:suit|point)\b|\bfeel free\b|\bbefore anything else\b|\blook (?:it )?over(?= the plan| *[,.;!]| before| first)|\b(?:paste|pasting|copy) (?:it )?(?P<idle>(?:in)?to (?:an?|my|our) (?:e-?mail|logbook|notebook|notes|message))\b|\bsomething concrete\b'
  - '\b(?:I|we)(?:.ve| have)? (?:\w+ ){0,6}(?:spent|wasted|lost|gave up|tried|struggled|fought)(?: \w+){0,3} (?P<idle>(?:an?|two|three|four|five|several|\d{1,2}) (?:hour|day|week|month|year)s?)\b'
# Errands that are made of harmless words, and that Deckwright does not run.
errands:
  - '\b(?:text message|by (?:mail|message|text))\b'
  - '\b(?:with|and|plus|add|include|including|also \w+) (?:all )?(?:the |its |their )?(?:main |relevant |usual |SM )?backgrounds?(?= *(?:[,.;!?)\n]|too|as well|$))'
  - '(?:^|[.,;:\n] *|\b(?:and|also|then|please|you|to) )\b(?P<errand>(?:remind|message|text|call|ring|wake|alert) (?:me|us|my|our)(?! how| what)|(?:send|drop|shoot) (?:me|us|him|her|them) an? (?:message|note|line|text|mail)|(?:clean|tidy|clear|free|back) (?:up |out )?(?:my|our|the)|(?:install|reinstall|uninstall|update|upgrade|restart|reboot|wipe|erase|overwrite|proofread|order|buy|book|reserve|fix|debug|repair|rewrite) (?:my|our|a|an|me))\b(?<!to debug my)(?<!to debug our)(?<!to update my)(?<!to update our)'
  - '(?:^|[.,;:\n] *|\b(?:and|also|then|please|you) )\b(?P<errand>(?:write|draft|prepare|compose)(?: up)?(?: me| us)? \w+(?: \w+)? (?:summary|section|note|report|text|description|caption|letter) (?:for|to|in) (?:my|our|the))\b'
  - '\b(?:(?:my|our) \w+(?:[''’]s)?|house|publication|journal|official \w+) (?:plotting |plot )?(?:style|template|format|colou?rs)\b'
  - '\b(?:(?:my|our) home (?:folder|directory|area)|(?:list|show|print)(?: me)? (?:all )?(?:the|my) (?:contents?|files) (?:in|of))\b'
  - '\b(?:(?:clean|tidy) (?:up|out) (?:my|our|the)|environment variables?|(?:run|print|type|execute)\b[^.\n]{0,40} (?P<errand>in (?:a|the|my) (?:terminal|shell|console)))\b'
  - '\bwrite (?:up )?(?:me )?an? (?:short |brief )?(?:report|essay|summary) (?:about|on|of)\b|\bin an essay\b'
  - '\be-mail (?:me|us|them|it|the|my|our)\b|\b(?:add|include) (?:all )?the (?:main |relevant |usual |SM )?backgrounds\b'
  - '\b(?:see|make|show|add|include|plot|wants?|needs?) an? comparison (?:with|to|against) (?:[\w-]+ ){0,3}(?:data|measurements?)\b|\b(?:again|it) every (?:night|morning|day|week|\w+day)\b'
  - '\band so (?:on|forth)\b(?= *(?:[,.;!)\n]|$|up\b|to\b|until\b))'
  - '\b(?:put|add|include|overlay|plot|show|list|quote) (?:\w+ ){0,2}(?P<errand>(?:experimental|measured|published|literature|tabulated|NIST|PDG) (?:numbers?|values?|data|results?|points))\b'
  - '(?:^|[.,;:\n] *|\b(?:and|also|then|please|you) )\b(?P<errand>(?:summari[sz]e|review|survey|list|cite|find|search|look up|explain)(?: me)? (?:\w+ ){0,3}(?:papers|literature|articles|publications|references)|(?:give|send|add|include|provide)(?: me)? (?:\w+ ){0,3}(?:references|citations|further reading))\b'
  - '\b(?:write|give|send|provide|make|need|want|add)(?: me| us)? (?:an?|the|some) (?:\w+ )?(?P<errand>(?:script|code|program|notebook|function|routine)s? (?:to|that|which|for) (?:read|plot|analy[sz]|pars|convert|fit|merg|load|post|extract|submit|draw)\w*)'
  - '\b(?:send|forward|mail)(?: (?:the|a|an|all|this|these|those))* (?:\w+ )?(?:result|table|summary|plot|report|number|file|output|figure|deck)s? to (?!me\b|us\b)\w+|(?:^|(?<=[.,;] )|(?<=and )|(?<=also )|(?<=then )|(?<=please )|(?<=you ))(?:put|post|copy|save|add) (?:\w+ ){1,3}(?:on|to|onto|in) (?:the|our|my) (?:\w+(?:[''’]s)? )?(?:web ?(?:page|site)|t?wiki|indico|shared (?:drive|folder|disk))\b'
  - '\b(?:write|draft)(?: me| us)? (?:\w+ ){1,2}(?:paragraph|sentence|page|line)s? (?:\w+ ){0,4}for (?:my|our|the) (?:thesis|paper|report|note|proposal|poster|talk)\b|\bexplain (?:why|how|what) (?:my|our) (?:\w+ ){1,2}(?:crash|fail|break|hang|doesn|won|is wrong)\w*'
  - '\b(?:make sure|ensure|see to it) (?:that )?the (?:\w+ )?(?:uncertaint\w+|errors?(?: bars)?) (?:is|are|stays?) (?:small|low|negligible|tiny)|\bbefore and after(?= *(?:[,.;!]|$))'
  - '\buse (?:my|our) (?:own |usual |old )?(?:script|deck|input|numbers|values|file)s?(?= *(?:[,;!?]|\.(?![./\w])|$))|\b(?:use|take) the (?:numbers|values|parameters) (?:in|from|of) (?:the|my|our) (?:table|file|spreadsheet|list)(?: below| above)?(?= *(?:[,;!?]|\.(?![./\w])|$))'
  - '(?:^|[.;!?\n] *(?:and )?|\b(?:also|please|you) )(?:then )?(?P<errand>(?:set up|arrange|organi[sz]e|convene|call|plan|hold) (?:a|an|the|our) (?:\w+ )?(?:meeting|call|seminar|workshop|appointment|discussion|visit)|(?:design|devise|propose|invent|plan|think up|come up with) (?:me |us )?(?:a|an|the|some) (?:\w+ )?(?:experiment|measurement|method|strategy|procedure|apparatus))s?\b'
  - '(?:^|[.,;:!?\n] *|\b(?:and|also|then|please|you) )(?P<errand>(?:correct|fix|check|improve|polish|edit|proofread) (?:the|my|our) (?:english|grammar|spelling|wording|language|typos|writing))\b'
  # These take the request back.
  - '\b(?:do not|don.t) (?:run|do|want|simulate|start) (?:it|that|this)(?: yet| now| after all)?(?= *(?:[.;!]|$))|\btake (?:that|it) back\b|\bforget (?:what I said|that|it)\b(?= *(?:[,.;!]|$))|\b(?:don.t|do not) use (?:the |any )?defaults\b'
  # These point at something that is not here.
  - '\b(?:see|in|use|from|per) (?:the|my) attach(?:ed \w+|ment)\b|\buse (?:what (?:we|I|you) used|(?:last \w+|yesterday).s \w+)'
  - '\b(?:same as|just like|(?:do|run|make) it (?:like|as)) (?:last time|before|yesterday|last week)\b|\b(?:my|our|the) (?:previous|last|earlier) (?:message|mail|e-?mail)(?<!to my last mail)\b(?= *[.;]|$)|\bchanged? my mind\b|\bnever ?mind\b(?= *(?:[,.;!]|$))'
  - '\b(?:with|in|use|using|through|apply) (?P<errand>(?:(?:my|our|his|her|their)(?: own| usual| custom| standard)?|(?:my |our )?(?!madgraph)\w+[''’]s) (?:model|detector|settings?|cards?|cuts|set-?up|config\w*|parameters|selection))(?= *(?:[,;!?)\n]|\.(?![./])|$|and |at ))(?![^\n]{0,80}/)'
  - '\b(?:settings|cuts|set-?up|values|parameters|config\w*|selection|geometry) (?:as )?(?:from|of|in) (?:the|our|my|that) (?:paper|article|thesis|note|publication|reference|report|textbook)\b'
  - '\b(?:send|mail|message|copy|give|pass|hand)\b(?: \w+){0,3} to (?:my|our|the) (?:super|advis|prof|colle|group|team|boss|stud|collab|lap|home)\w*'
  - '(?:^|[.,;:\n] *|\b(?:and|also|then|please|you) )\b(?P<errand>(?:write|draft|prepare|make|create|produce|compose|submit|publish|book|schedule)(?: up)?(?: me| us)? (?:(?:a|an|the|my|our|some) )?(?:(?:short|brief|few|nice) )?(?:thesis|paper|article|poster|slides?|presentation|talk|chapter|abstract|proposal|manuscript|essay|meeting|paragraph))\b'
  # These too point at something that is not here.
  - '\b(?:same(?: \w+)? as|(?:look|looks|just) like|(?:should|must|to) (?:match|agree with)|(?:it|they) (?:matches|agrees? with)) (?:(?:in|for|what|the|my|our|that) ){1,3}(?:\w+ ){0,4}?(?:paper|article|publication|thesis|colleague|supervisor|data|measurements?)\b(?<!ed to match the data)'
  - '\b(?:use|apply|take|with) (?:the|our|my) (?:\w+ )?(?:settings|cuts|set-?up|parameters|config\w*) (?:of|from) (?:my|our|the) (?:group|team|lab|collaboration|colleague|supervisor)\b'
  # After a setting, as in "seed 7 to match our last run", the same words are only its reason.
  - '(?:^|(?<=[.;!?] )|(?<=[.;!?]\n))(?:(?!\b(?:seed|mass|width|cuts?|scale|card|bins?|above|below|density|use|set|keep)\b|[<>] ?\d)(?:[^.;!?]|\.(?=\d))){0,200}?(?P<errand>\b(?:to|must|should) (?:match|mirror|agree with|be (?:consistent|compatible) with) (?:my|our|the) (?:previous|earlier|last|old|existing|other) (?:\w+ )?(?:sample|run|production|simulation|set-?up|settings|deck|job)s?)\b'
  # These say when, where or by whom.
  - '\b(?:stop|run|continue|carry on|keep (?:going|running)|repeat)(?: it| running)? (?:only )?(?:until|till|when|once) (?:the|it|they)\b|\bkeep (?:me|us) (?:posted|updated|informed) (?:by|via|on|over)\b|\b(?:run|submit|send|put) (?:it|this|them|the jobs?)(?: \w+)? (?:on|to) (?:the|our|my) (?:grid|farm|cloud|cluster|batch)\b'
  - '\b(?:would|do) you mind (?:also|then) (?:book|order|send|writ|draft|e-?mail|tell|ask|check|fix|buy)\w*ing\b|\b(?:have|get) (?:it|this|them|the \w+) (?:\w+ )?(?:reviewed|signed|approved|certified|published|printed|translated)\b|\bshare (?:it|them|this|the \w+) with\b'

# What the writer will judge by the results. It is passed over if it has no physics in it.
musing:
  - '\b(?:I|we)(?:.ll|.d)?(?: \w+){0,4} (?:see|know|check|tell|decide|find out|judge|learn|work out)(?: afterwards| later| then)? (?P<idle>(?:if|whether)(?![^.;\n]*\b(?:differ|matter|help|chang|affect|effect)\w*)(?: [a-z''’]+){2,10})(?= *(?:[,.;!]|$))'
# Where these match, the `thing` may not be passed over if it has a word of these weights.
insistence:
  physics matters stray:
    - '(?<![\w-])(?P<thing>(?:[\w-]+ ){1,4})(?:must|should|ha(?:s|ve) to|needs? to|ought to|to) be (?:in(?:cluded in)? the (?:model|simulation|geometry|set-?up)|included|modell?ed|taken into account|accounted for|considered|covered|switched on|in there)\b'
    - '(?<![\w-])(?P<thing>(?:[\w-]+ ){0,3}[\w-]+),? (?:so|and|which) (?:(?:they|it|that|those|these) )?(?:must|should|ha(?:s|ve) to|needs? to) be (?:right|correct|in|on|there|included|modell?ed|kept)\b(?= *[,.;!])'
    - '\b(?:want|need|like|expect)s? (?:it|this|that|them|everything)(?: done| run)? with(?:out)? (?P<thing>(?:[\w-]+ ){0,3}[\w-]+)'
    - '\b(?P<thing>[^.;\n]{1,120}?),? (?:so|and) (?:please )?(?:keep (?:that|this|it) in mind|bear (?:that|this|it) in mind|take (?:that|this|it|them) into account|account for (?:that|this|it|them)|(?:include|add|model) (?:that|it|them)\b(?= *(?:[,.;!]|too|as well)))'
  matters:
    - '\b(?:our|my|the) (?:\w+ )?(?:shield|shielding|wall|target|slab|phantom|detector|crystal|source|beam|sample|block|set-?up) (?:has|contains|includes|comes with|is fitted with) (?P<thing>(?:[\w-]+ ){0,3}[\w-]+)'

# Slips that are too short, or too like another word, to be worked out.
slips: {higs: higgs, higss: higgs, wat: what, wht: what, waht: what, ovr: over, jts: jets, jtes: jets, tpo: top, pari: pair, nd: and,
        teh: the, hte: the, adn: and, nad: and, fo: of, ot: to, fro: for, fom: from, frm: from, wit: with,
        wth: with, whit: with, wich: which, taht: that, sead: seed, sed: seed, mas: mass, evens: events, plt: plot,
        nede: need, ned: need, wnat: want, plese: please, usign: using, thier: their, bns: bins,
        fase: face, hight: height, rte: rate, ari: air, protones: protons, cooper: copper, neutrones: neutrons,
        electrones: electrons, fotones: photons, photones: photons, thik: thick, trough: through, fluense: fluence,
        coper: copper, sourse: source, sorce: source, detecter: detector, irn: iron, puls: pulse, watter: water,
        dosee: dose, doze: dose, dos: dose, dept: depth, sfere: sphere, cilinder: cylinder,
        zylinder: cylinder, foton: photon, nutron: neutron, nutrons: neutrons, wter: water, leed: lead,
        positon: positron, positons: positrons, pre: per, cal: call, thru: through, calcul: calculation, repartition: distribution,
        paris: pairs, pars: pairs, bines: bins, bean: beam, photos: photons, elections: electrons, moons: muons,
        jest: jets, vents: events, fluency: fluence, cub: cube, tick: thick, decoy: decay, decoys: decays,
        waster: water, spear: sphere, steal: steel, sours: source, fantom: phantom, evry: every, eatch: each, wih: with, hggs: higgs, plo: plot, eac: each, mun: muon,
        muns: muons, mssing: missing, nuber: number, hve: have, stps: steps, stes: steps, taged: tagged, shw: show, bth: both,
        bema: beam, waer: water, fce: face, gve: give, giv: give, fhwm: fwhm, fwmh: fwhm, silicn: silicon, ceter: center,
        centr: centre, lng: long, layr: layer, layrs: layers, laer: layer, laers: layers, bne: bone, hts: hits, pules: pulse,
        dimeter: diameter, targe: target, absorbe: absorbed, trhee: three, fuor: four, pease: please, proces: process,
        alfa: alpha, alfas: alphas, bosun: boson, bosuns: bosons,
        pleas: please, yann: yan, brag: bragg, gama: gamma, hii: hi, heyy: hey, lepon: lepton, leptin: lepton,
        leptins: leptons}
# Small words that get run together with a neighbour.
run_on: of at the and with for from
# What makes no difference to how a word sounds, as [regular expression, replacement].
sounds: [['^e(?=s[ptc])', ''], [ph, f], [th, t], [y, i], ['ch|ck|k|qu', c], [z, s], [cion, tion], ['(.)\1', '\1'], ['re(?=s?$)', er],
         ['(?<=...)e(?=s?$)', '']]
