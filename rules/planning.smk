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
    """What a language model makes of the open words. Only this rule and the next call one."""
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


rule compose:
    """A model's deck for a request beyond the typed spec, with the trace of its checks, trials and repairs."""
    input:
        STUDY.reading,
        STUDY.proposal,
    output:
        STUDY.composition,
    localrule: True
    params:
        settings=flow.composing_settings(),
    shell:
        "{SCRIPT[compose]} {wildcards.study}"


checkpoint plan:
    """Resolve, render and validate. The spec and the decks are not declared, so that edits survive."""
    input:
        STUDY.reading,
        STUDY.proposal,
        flow.composition,
    output:
        report(STUDY.plan, category="{study}", labels={"file": "plan"}),
    localrule: True
    params:
        knowledge=flow.knowledge("catalog", "templates/collider", "templates/transport", "envs"),
        settings=flow.planning_settings(),
    shell:
        "{SCRIPT[plan]} {wildcards.study}"
