from deckwright.collider.outputs import EVENTS


rule verify:
    """All the output of one point, checked against the spec."""
    input:
        flow.earlier("verify", EVENTS),
    output:
        STUDY.receipt(POINT, "verify"),
    resources:
        runtime=flow.runtime("verify"),
    params:
        flow.digest("verify"),
    shell:
        "{SCRIPT[verify]} {wildcards.study} {wildcards.point}"


rule summarise:
    """The results of all points, their plots, and the record of how they were made."""
    input:
        flow.receipts,
    output:
        STUDY.summary,
        report(STUDY.table, category="{study}", labels={"file": "summary"}),
        report(STUDY.record, category="{study}", labels={"file": "record"}),
        report(directory(STUDY.plots), patterns=["{plot}.png"], category="{study}", labels={"file": "{plot}"}),
    localrule: True
    shell:
        "{SCRIPT[summarise]} {wildcards.study}"


rule report:
    """One self-contained page for a study."""
    input:
        STUDY.summary,
        STUDY.record,
        STUDY.plots,
    output:
        report(STUDY.report, category="{study}", labels={"file": "report"}),
    localrule: True
    params:
        flow.knowledge("templates/report"),
    shell:
        "{SCRIPT[report]} {wildcards.study}"
