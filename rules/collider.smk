from deckwright.collider import processes
from deckwright.collider.outputs import EVENTS

RUN = STUDY.run(POINT)


rule compile:
    """One process of a study, compiled into the per-user cache for all its points and shards."""
    output:
        processes.marker(STUDY, "{source}"),
    localrule: True
    threads: flow.local_cores
    shell:
        "{SCRIPT[compile]} {wildcards.study} {wildcards.source}"


rule madgraph:
    """Hard-process events of one point or shard. For a point with shards, theirs merged."""
    input:
        flow.earlier("madgraph", EVENTS),
        flow.if_pending("madgraph", processes.marker_of),
    output:
        RUN / EVENTS["madgraph"],
        STUDY.receipt(POINT, "madgraph"),
    log:
        STUDY.log(POINT, "madgraph"),
    threads: flow.threads("madgraph")
    resources:
        runtime=flow.runtime("madgraph"),
    params:
        flow.digest("madgraph"),
    shell:
        "{SCRIPT[run_madgraph]} {wildcards.study} {wildcards.point}"


rule pythia:
    """Those events showered and hadronised."""
    input:
        flow.earlier("pythia", EVENTS),
    output:
        RUN / EVENTS["pythia"],
        STUDY.receipt(POINT, "pythia"),
    log:
        STUDY.log(POINT, "pythia"),
    resources:
        runtime=flow.runtime("pythia"),
    params:
        flow.digest("pythia"),
    shell:
        "{SCRIPT[run_pythia]} {wildcards.study} {wildcards.point}"


rule delphes:
    """The showered events as a detector sees them. Without a stage `pythia`, they are streamed from it."""
    input:
        flow.earlier("delphes", EVENTS),
    output:
        RUN / EVENTS["delphes"],
        STUDY.receipt(POINT, "delphes"),
    log:
        STUDY.log(POINT, "delphes"),
    threads: flow.threads("delphes")
    resources:
        runtime=flow.runtime("delphes"),
    params:
        flow.digest("delphes"),
    shell:
        "{SCRIPT[run_delphes]} {wildcards.study} {wildcards.point}"


rule analyse:
    """Histograms and cut flow, from the most detailed events of one point."""
    input:
        flow.earlier("analyse", EVENTS),
    output:
        STUDY.receipt(POINT, "analyse"),
    resources:
        runtime=flow.runtime("analyse"),
    params:
        flow.digest("analyse"),
    shell:
        "{SCRIPT[analyse]} {wildcards.study} {wildcards.point}"
