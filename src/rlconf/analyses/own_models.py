"""A user's models beside a published family."""

from collections.abc import Sequence

from rlconf.errors import InputError
from rlconf.models.agent import Agent, user_agents
from rlconf.models.responses.contract import Response


def rating_agent(readout: Response, likelihood: str | None = None) -> Agent:
    """The agent that only rates, on the beliefs of whichever observer suits the table."""
    return Agent(None, None, readout, likelihood=likelihood, name=readout.name)


def with_own_models(family: Sequence[Agent], model_files: Sequence[str]) -> list[Agent]:
    """The family, then the files' models of its response, with its likelihood so as to compare.

    Verdicts are about the family's own models, so here a user's cannot take the place of one.
    """
    own = [agent for agent in user_agents(model_files) if agent.responses == family[0].responses]
    names = [agent.name for agent in (*family, *own)]
    if twice := [name for name in names if names.count(name) > 1]:
        raise InputError(f"There already is a model called {twice[0]} to compare. Rename yours.")
    for response, readout in family[0].regressions.items():
        own = [rating_agent(agent.models[response], readout.family.name) for agent in own]
    return [*family, *own]
