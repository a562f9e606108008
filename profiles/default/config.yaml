# Snakemake applies this by itself. Its lock outlives a crash, so each study takes one of its own instead.
nolock: true
rerun-incomplete: true
keep-going: true
scheduler: greedy
