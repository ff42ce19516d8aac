# A rule for each group of figures in src/rlconf/paper/plan/figures.py.

from rlconf.paper.plan.figures import figure_rules

FIGURE_RULES = figure_rules(plan)

for drawing in FIGURE_RULES:

    rule:
        name:
            drawing.name
        input:
            tables=drawing.inputs,
        output:
            [reported(path, text, drawing.category) for path, text in drawing.outputs.items()],
        log:
            drawing.log,
        wildcard_constraints:
            dataset=drawing.constraint,
        conda:
            "../envs/plot.yaml"
        resources:
            machine=ONE_PROCESSOR,
        params:
            sources=drawing.sources,
            figures=drawing.figures,
            datasets=drawing.entries,
        script:
            "../scripts/figures.py"

    describe(drawing.name, drawing.description)
