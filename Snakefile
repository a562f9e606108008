# Deckwright: from a request in config/requests/ to a verified simulation in results/.

from snakemake.utils import min_version

min_version("9.27")


include: "rules/common.smk"
include: "rules/planning.smk"
include: "rules/cluster.smk"
include: "rules/collider.smk"
include: "rules/transport.smk"
include: "rules/results.smk"
include: "rules/bench.smk"


rule all:
    """Plan every request, and run those that are approved."""
    default_target: True
    input:
        flow.targets,
