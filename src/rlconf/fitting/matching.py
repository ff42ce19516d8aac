"""Matches the rows of a table of fits to the subjects of a table of trials."""

import pandas as pd

from rlconf.errors import InputError
from rlconf.fitting.subjects import SESSION_MARK


def fits_of_subjects(trials: pd.DataFrame, fits: pd.DataFrame) -> pd.DataFrame:
    """One for each of the table's subjects, in its order."""
    fits = named_as(fits, trials, "subject")
    if fits["subject"].duplicated().any():
        raise InputError("Some subjects have several fits. Keep one model's, by one method.")
    subjects = trials["subject"].unique()
    rows = pd.Index(fits["subject"]).get_indexer(subjects)
    if (rows < 0).any():
        name = subjects[rows.argmin()].replace(SESSION_MARK, ", session ")
        raise InputError(f"There is no fit for subject {name}. Fit the same table first.")
    return fits.iloc[rows]


def named_as(
    fits: pd.DataFrame, trials: pd.DataFrame, column: str, required: bool = True
) -> pd.DataFrame:
    """A CSV reader makes numbers of names such as 007."""
    if column not in fits and required:
        raise InputError(f"The fits have no column `{column}`. Pass what `fit` returned.")
    if (
        column not in trials
        or column not in fits
        or not pd.api.types.is_numeric_dtype(fits[column])
    ):
        return fits
    names = trials[column].unique()
    by_number = dict(zip(pd.to_numeric(names, errors="coerce").tolist(), names, strict=True))
    return fits.assign(**{column: [by_number.get(n, str(n)) for n in fits[column].tolist()]})
