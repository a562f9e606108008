rule read:
    """The ledger of a request: which words mean what, and which are open."""
    input:
        flow.request,
    output:
        STUDY.reading,
    localrule: True
    params:
        catalog=flow.knowledge("catalog"),
        limit=flow.config.limits.request_bytes,
    shell:
        "{SCRIPT[read]} {wildcards.study}"


rule propose:
    """What a language model makes of the open words. No other rule calls one."""
    input:
        STUDY.reading,
    output:
        STUDY.proposal,
    localrule: True
    params:
        prompts=flow.knowledge("templates/prompts"),
        settings=flow.model_settings(),
    shell:
        "{SCRIPT[propose]} {wildcards.study}"


checkpoint plan:
    """Resolve, render and validate. The spec and the decks are not declared, so that edits survive."""
    input:
        STUDY.reading,
        STUDY.proposal,
    output:
        report(STUDY.plan, category="{study}", labels={"file": "plan"}),
    localrule: True
    params:
        knowledge=flow.knowledge("catalog", "templates/collider", "templates/transport", "envs"),
        settings=flow.planning_settings(),
    shell:
        "{SCRIPT[plan]} {wildcards.study}"
