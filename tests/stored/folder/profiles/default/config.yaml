# Snakemake applies this by itself. Its lock outlives a crash, so each study takes one of its own instead.
nolock: true
rerun-incomplete: true
keep-going: true
scheduler: greedy
# Not `input`: only a job that has yet to run waits for an installation or a compilation.
rerun-triggers: [mtime, params, code]
