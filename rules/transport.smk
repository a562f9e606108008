rule transport:
    """The tallies of one point, from the engine that its plan names. The deck names them, so the receipt does."""
    input:
        flow.approved,
    output:
        STUDY.receipt(POINT, "transport"),
    log:
        STUDY.log(POINT, "transport"),
    threads: flow.threads("phits")
    params:
        flow.digest("transport"),
    shell:
        "OMP_NUM_THREADS={threads} {SCRIPT[run_transport]} {wildcards.study} {wildcards.point}"
