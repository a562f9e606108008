# The settings and their defaults. A working folder's own config/config.yaml needs only those that differ.
format: 1

study: null # narrow the workflow to one study
approve: false # approve every study that is ready
# Set by `deckwright mcp`: a request may name files only in the working folder, and a deck only includes in its own.
confine_paths: false
default_events: 10000
default_histories: 10000
# MadGraph looks for diagrams before approval. With `first_job`, planning needs no engine.
diagram_check: before_approval
timeout_minutes: 720 # for each program that is started
local_seconds: 10 # on a cluster, a job with an estimate below this stays on the submit host

limits:
  request_bytes: 20000
  points: 500 # of a scan
  events: 1000000 # this and the next count all the points of a study together
  histories: 1000000000
  deck_bytes: 100000000 # a PHITS deck with its includes
  include_depth: 8
  tally_bins: 10000000

trial: # the most that a trial run of a deck may take; docs/agents.md explains it
  histories: 1000
  seconds: 60

score: # docs/scoring.md explains these; each set of weights adds up to 1
  solved: 0.95
  edit: {ex: 0.2, pf: 0.8}
  repair: {ex: 0.3, pf: 0.7}
  reproduce: {ex: 0.5, pf: 0.5}
  many_from: 10 # bins
  many_bins: {shape: 0.5, integral: 0.3, peak: 0.2}
  few_bins: {shape: 0.3, integral: 0.5, peak: 0.2}
  one_bin: {shape: 0, integral: 1, peak: 0}

# Your own installations. MadGraph, Pythia8, Delphes and Geant4 install themselves where these are null.
engines:
  madgraph: null # a folder with bin/mg5_aMC
  pythia: null # a prefix with Pythia8 and HepMC3 in include/ and lib/
  delphes: null # a folder with cards/, and DelphesHepMC2 in it or in its bin/
  madanalysis: null # a folder with bin/ma5; PATH is searched too
  phits: null # the install folder, its launcher or an executable; PHITSPATH and PATH are searched too
  geant4: null # a prefix with bin/geant4-config

bench: # the grid of `deckwright bench`; docs/benchmark.md explains it
  name: grid # its results go to bench/NAME/
  tasks: null # a folder of your own task files
  requests: null # a file or folder of your own labelled requests
  tracks: [edit, repair, reproduce] # and requests
  only: [] # patterns for the tasks to take, such as "edit/proton-*"; left empty, all
  methods: [typed] # and alone, manual, catalog, loop, agent; for requests, native and unchecked
  models: [none] # profiles
  agents: {} # NAME: [PROGRAM, ARGUMENT, ...]
  repeats: 1
  engine: null # phits where that is installed, else geant4
  run_seconds: 600 # for one simulation
  agent_seconds: 1800 # for one task

# For a study that says neither; docs/composing.md explains them.
compose: false # the model may write the deck of a request that is beyond the typed spec
trial_runs: false # and that deck may be run briefly before anyone has seen it
manual: null # your own PDF of the PHITS manual, from which the model gets passages

llm: none # the profile of a study that names none; docs/models.md explains them
llm_profiles:
  small:
    address: http://127.0.0.1:11434/v1 # any OpenAI-compatible server; this is Ollama's
    model: qwen2.5-coder:7b
    key_variable: null # the name of the environment variable that holds the key
    replies: null # a folder to read replies from; with an address too, new ones are kept there
    timeout_seconds: 120
    retries: 2 # of a call that did not get through
    repairs: 2 # of a wrong answer
    fallback: null
    context_tokens: 4096 # the server's; this is how a silently cut prompt is noticed
    temperature: 0
    reasoning_effort: null
    reasoning_tokens: 0 # allowed on top of the reply
    limit_parameter: max_tokens
    prices: {prompt: 0, reply: 0} # for a million tokens
  large:
    address: http://127.0.0.1:11434/v1
    model: qwen3-coder-next:Q4_K_M
    timeout_seconds: 600
    retries: 1
    fallback: {model: "llama3.3:70b", repairs: 1}
  hosted: # sends the request to OpenAI
    address: https://api.openai.com/v1
    model: gpt-5-mini
    key_variable: OPENAI_API_KEY
    context_tokens: 128000
    temperature: null
    reasoning_effort: low
    reasoning_tokens: 4000
    limit_parameter: max_completion_tokens
    prices: {prompt: 0.25, reply: 2}
