"""Tables of fits as spreadsheets save them, and formulas in what the project writes."""

from io import StringIO

import pandas as pd
import pytest

import rlconf
from rlconf.data.store import read_table, write_csv
from rlconf.data.subject_table import read_fits
from rlconf.errors import InputError, TableNote

NAMES = ["01", "02", "10", "=1+1"]


@pytest.fixture(scope="module")
def trials():
    made = rlconf.simulate("binary", "absolute", subjects=4)
    return made.assign(
        subject=made["subject"].map(dict(zip(made["subject"].unique(), NAMES, strict=True)))
    )


@pytest.fixture(scope="module")
def fits(trials):
    return rlconf.fit(trials, "absolute")


SAVED = {
    "as written": lambda fits, path: write_csv(fits, path),
    "semicolons": lambda fits, path: fits.to_csv(path, sep=";", decimal=",", index=False),
    "capitals": lambda fits, path: write_csv(
        fits.rename(columns=lambda name: name.replace("_", " ").title()), path
    ),
    "title": lambda fits, path: path.write_text("My fits\n\n" + fits.to_csv(), "utf-16"),
    "no zeros": lambda fits, path: write_csv(
        fits.assign(subject=fits.subject.str.lstrip("0")), path
    ),
    "workbook": lambda fits, path: fits.replace({"=1+1": "'=1+1", "01": 1}).to_excel(path),
}


@pytest.mark.parametrize("how", SAVED)
def test_saved_fits_predict_and_simulate_alike(trials, fits, tmp_path, how):
    SAVED[how](fits, path := tmp_path / ("fits.xlsx" if how == "workbook" else "fits.csv"))
    for use in (
        lambda table: rlconf.predict(trials, None, table),
        lambda table: rlconf.simulate(trials, parameters=table),
    ):
        pd.testing.assert_frame_equal(use(read_fits(path)), use(fits))


@pytest.mark.parametrize(("column", "cell"), [("beta", "#REF!"), ("beta", None), ("model", None)])
def test_a_damaged_cell_is_named(fits, tmp_path, column, cell):
    damaged = fits.astype(object)
    damaged.loc[1, column] = cell
    write_csv(damaged, path := tmp_path / "fits.csv")
    with pytest.raises(InputError, match=f"row 3, column '{column}'"):
        read_fits(path)


@pytest.mark.parametrize(
    ("in_trials", "in_fits"),
    [
        (["01", "1", "2", "3"], [1, 1, 2, 3]),
        (["123456789012", "2", "3", "4"], ["1.23457E+11", "2", "3", "4"]),
        (["1-2", "2", "3", "4"], ["02-Jan", "2", "3", "4"]),
    ],
)
def test_a_name_that_was_changed_beyond_repair_is_refused(trials, fits, in_trials, in_fits):
    trials = trials.assign(subject=trials["subject"].map(dict(zip(NAMES, in_trials, strict=True))))
    fits = fits.assign(subject=fits["subject"].map(dict(zip(NAMES, in_fits, strict=True))))
    with pytest.raises(InputError, match="spreadsheet"):
        rlconf.predict(trials, None, fits)
    with pytest.raises(InputError, match="spreadsheet"):
        rlconf.simulate(trials, parameters=fits)


def test_nobody_is_left_out_of_a_simulation_in_silence(trials, fits):
    with pytest.warns(TableNote, match=r"\(01\) has no fit"):
        rlconf.simulate(trials, parameters=fits[fits["subject"] != "01"])
    with pytest.warns(TableNote, match=r"\(01\) has no trials"):
        rlconf.simulate(trials[trials["subject"] != "01"], parameters=fits)
    with pytest.raises(InputError, match="several fits"):
        rlconf.simulate("binary", parameters=fits.assign(subject=[1, 1, 2, 3]))


@pytest.mark.parametrize("dtype", ["str", "string", "object", "category", "string[pyarrow]"])
def test_formulas_are_guarded_in_every_kind_of_column(tmp_path, dtype):
    table = pd.DataFrame({"@group": pd.Series(["=1+1", "-a", "b"], dtype=dtype), "x": -1.5})
    write_csv(table, text := StringIO())
    assert text.getvalue() == "'@group,x\n'=1+1,-1.5\n'-a,-1.5\nb,-1.5\n"
    assert table["@group"][0] == "=1+1"
    write_csv(table, path := tmp_path / "table.csv")
    pd.testing.assert_frame_equal(read_table(path), table.astype({"@group": "str"}))
