"""A confidence model from a function: a rating is a noisy reading of its weighted regressors."""

from collections.abc import Callable, Collection
from typing import Any, overload

from rlconf.errors import InputError
from rlconf.models.parameters import Parameter
from rlconf.models.responses.families import FAMILIES
from rlconf.models.responses.readout import Readout
from rlconf.models.responses.regression import Equation

RATING_LIKELIHOODS = ("ordinal", "linear")


@overload
def confidence_model(equation: Equation, /) -> Readout: ...
@overload
def confidence_model(**options: Any) -> Callable[[Equation], Readout]: ...
def confidence_model(
    equation: Equation | None = None,
    /,
    *,
    response: str = "confidence",
    likelihood: str = "ordinal",
    weight: tuple[str, str] | None = None,
    signed: Collection[str] | bool = (),
    broadcasts: bool = False,
    by_trial: bool = False,
    **searched: Parameter,
) -> Readout | Callable[[Equation], Readout]:
    """Turn `function(t, **searched)`, which returns regressors by name, into a model of ratings.

    `t.name` is a latent variable or a column, on one subject's trials. Each regressor gets a slope.

    Parameters
    ----------
    response
        The column to explain.
    likelihood
        "ordinal", or "linear" for few ratings.
    weight
        A name and a regressor, to report that regressor's share of the summed slopes.
    signed
        The regressors whose slopes may be negative, or True for all.
    broadcasts, by_trial
        Promises that make fits faster: the function is plain NumPy arithmetic, and reads each
        trial alone.
    **searched
        The function's own parameters, each a `Parameter`.

    Returns
    -------
    A model, or a decorator that makes one. It is also an agent's `confidence` or `rt`.

    Example
    -------
    >>> @confidence_model(kappa=Parameter(0, 1))
    ... def relative_value(t, kappa):
    ...     return {"p": t.p, "value": t.m_chosen - kappa * t.mean_outcome}
    """
    if isinstance(signed, str):
        signed = [signed]

    def build(function: Equation) -> Readout:
        return Readout(
            name=function.__name__,
            equation=function,
            columns=(response,),
            family=FAMILIES[rating_likelihood(likelihood)],
            weight=weight,
            signed=signed if isinstance(signed, bool) else tuple(signed),
            broadcasts=broadcasts,
            by_trial=by_trial,
            searched=searched,
        )

    return build(equation) if equation else build


def rating_likelihood(name: str) -> str:
    if name not in RATING_LIKELIHOODS:
        raise InputError(f"A rating's likelihood must be 'ordinal' or 'linear', not {name!r}.")
    return name
