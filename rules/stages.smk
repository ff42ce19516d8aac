# A rule for each stage in src/rlconf/paper/stages/. `snakemake --list-rules` describes them.

from rlconf.paper.plan.stage_rules import stage_rules

for wiring in stage_rules(plan):

    rule:
        name:
            wiring.stage.rule
        input:
            unpack(wiring.inputs),
        output:
            **wiring.outputs,
        log:
            wiring.log,
        wildcard_constraints:
            dataset=wiring.datasets,
        priority: wiring.stage.priority
        conda:
            f"../envs/{wiring.stage.env}.yaml"
        resources:
            **wiring.resources,
            machine=ONE_PROCESSOR,
        params:
            sources=wiring.sources,
            settings=wiring.settings,
        script:
            "../scripts/stage.py"

    describe(wiring.stage.rule, wiring.stage.__doc__)
