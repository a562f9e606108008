from deckwright.bench.workflow import Benchmark

grid = Benchmark(workflow, flow.config)
GRID = grid.paths


wildcard_constraints:
    engine="[0-9a-f]+",
    reference="[0-9a-f]+",


rule bench:
    """The grid under `bench` in config: track × task × method × model × repeat."""
    input:
        grid.for_results,
        GRID.summary,
        GRID.report,
    localrule: True


rule bench_install:
    output:
        GRID.installed("{engine}"),
    localrule: True
    shell:
        "{SCRIPT[bench]} install"


rule bench_reference:
    """The run of a reference deck, which several tasks may share."""
    input:
        GRID.installed("{engine}"),
    output:
        GRID.reference("{engine}", "{reference}"),
    resources:
        runtime=grid.minutes,
    shell:
        "{SCRIPT[bench]} reference {wildcards.reference}"


rule bench_answer:
    """What a method makes of a task. No other rule of the grid calls a model."""
    output:
        GRID.answer("{cell}"),
    localrule: True
    resources:
        answers=1,
    shell:
        "{SCRIPT[bench]} answer {wildcards.cell:q}"


rule bench_simulate:
    """The runs of an answer's decks, unless the same decks have run."""
    input:
        GRID.answer("{cell}"),
        GRID.reference("{engine}", "{reference}"),
    output:
        GRID.simulated("{engine}", "{reference}", "{cell}"),
    resources:
        runtime=grid.minutes,
    shell:
        "{SCRIPT[bench]} simulate {wildcards.cell:q}"


rule bench_score:
    input:
        grid.for_results,
    output:
        GRID.results,
    localrule: True
    shell:
        "{SCRIPT[bench]} score"


rule bench_report:
    input:
        GRID.results,
    output:
        GRID.summary,
        GRID.report,
    localrule: True
    shell:
        "{SCRIPT[bench]} report"


rule bench_check:
    """One task's controls: another seed, wrong units, and its deck left as it is."""
    input:
        GRID.installed("{engine}"),
    output:
        GRID.checked("{engine}", "{task}"),
    resources:
        runtime=grid.minutes,
    shell:
        "{SCRIPT[bench]} check {wildcards.task:q}"


rule bench_validity:
    """Whether each task of the grid tells right from wrong."""
    input:
        grid.for_validity,
    output:
        GRID.validity,
    localrule: True
    shell:
        "{SCRIPT[bench]} gather"
