# Engines on a Slurm cluster; planning, installing, short jobs and the report stay on this machine.
executor: slurm # the one setting that moves it to another executor, such as htcondor
jobs: 100 # submitted at a time
local-cores: 2
scheduler-subsample: 100 # ready jobs weighed at a time
latency-wait: 60 # seconds for a network file system to show a job's output
retries: 2 # each with more memory and run time

# A rule asks for as many threads as its stage can use, up to this.
max-threads: 8

default-resources:
  mem_mb: 2000 * attempt
  # slurm_partition: short
  # slurm_account: my_project

# The run time of each job comes from its stage's estimate. `runtime: MINUTES` under a rule replaces that.
set-resources:
  madgraph:
    mem_mb: 2000 * attempt
  pythia:
    mem_mb: 1000 * attempt
  delphes:
    mem_mb: 2000 * attempt
  analyse:
    mem_mb: 2000 * attempt
  transport:
    mem_mb: 3000 * attempt
  verify:
    mem_mb: 1000 * attempt

slurm-status-command: squeue # where it forgets jobs too soon, sacct is used
slurm-init-seconds-before-status-checks: 10
