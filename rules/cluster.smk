rule install:
    """The engines of a study. Jobs on a cluster wait for it; local ones install what they need themselves."""
    output:
        STUDY.installed,
    localrule: True
    shell:
        "{SCRIPT[install]} {wildcards.study}"
