rule transport:
    """The tallies of one point, from the engine that its plan names. The deck names them, so the receipt does."""
    input:
        flow.earlier("transport", {}),
    output:
        STUDY.receipt(POINT, "transport"),
    log:
        STUDY.log(POINT, "transport"),
    threads: flow.threads("transport")
    resources:
        runtime=flow.runtime("transport"),
    params:
        flow.digest("transport"),
    shell:
        "{SCRIPT[run_transport]} {wildcards.study} {wildcards.point}"
