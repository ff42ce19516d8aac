"""The MATLAB files of the gain/loss task (Lebreton et al. 2019; Ting et al. 2020)."""

import re
from collections.abc import Mapping
from io import BytesIO

import numpy as np
import pandas as pd
from scipy.io import loadmat

from rlconf.data.cells import Cells
from rlconf.data.design import respond
from rlconf.data.designs.gain_loss import OUTCOMES, Outcomes, gain_loss_trials
from rlconf.data.table import check_cells, drop_missed

BLOCKS = 3
# Columns are counted from 1. A side is -1 (left), 1 (right) or 0 (no response).
LEARNING_COLUMNS = {
    "condition": 4,
    "side": 6,
    "chose_better": 7,
    "chosen_higher": 8,
    "other_higher": 9,
    "confidence": 10,
    "rt_ms": 12,
}
TRANSFER_COLUMNS = {"left": 3, "right": 4, "side": 6, "confidence": 7, "rt_ms": 9}


def read_gain_loss(
    files: Mapping[str, bytes],
    outcomes: Outcomes = OUTCOMES,
    recorded_scale: tuple[float, float] = (0.5, 1),
    keeps_missed: bool = False,
) -> pd.DataFrame:
    """All subjects' trials, with confidence taken from `recorded_scale` to 0.5-1.

    The files of one experiment code a missed trial as a choice of the worse symbol, with both
    symbols paying their lower amount. `keeps_missed` leaves such trials as they were recorded.
    """
    # The subject number inside some files is wrong, so it comes from their names.
    subjects = re.findall(r"PostTest(\d+)\.mat", " ".join(files))
    trials = pd.concat([_subject(files, name, outcomes) for name in subjects], ignore_index=True)
    low, high = recorded_scale
    # Rounded so that each of the 11 levels is one number.
    trials["confidence"] = (0.5 + 0.5 * (trials["confidence"] - low) / (high - low)).round(2)
    trials = check_cells(Cells(trials), keeps_missed=True)
    return trials if keeps_missed else drop_missed(trials)


def _subject(files: Mapping[str, bytes], subject: str, outcomes: Outcomes) -> pd.DataFrame:
    sessions = [files[f"Sub{subject}_Session{block + 1}.mat"] for block in range(BLOCKS)]
    learning = _columns(sessions, LEARNING_COLUMNS)
    transfer = _columns([files[f"PostTest{subject}.mat"]], TRANSFER_COLUMNS)
    both = {
        name: np.concatenate([learning[name], transfer[name]])
        for name in ("side", "confidence", "rt_ms")
    }

    # The sides of a missed trial are lost. The better symbol goes left, the "chosen" one right.
    chose_right = learning["side"] != -1
    better_right = chose_right == (learning["chose_better"] == 1)
    better_symbol = 2 * (learning["condition"].astype(int) - 1)
    pairs = better_symbol[:, None] + np.column_stack([better_right, ~better_right])
    higher = np.column_stack([learning["chosen_higher"], learning["other_higher"]]) == 1
    paid_higher = np.where(chose_right[:, None], higher[:, ::-1], higher)
    transfer_pairs = np.column_stack([transfer["left"], transfer["right"]]).astype(int) - 1

    design = gain_loss_trials(pairs, paid_higher, transfer_pairs, BLOCKS, outcomes)
    return respond(design, both["side"] != -1).assign(
        subject=subject,
        missed=both["side"] == 0,
        confidence=both["confidence"],
        rt_ms=both["rt_ms"],
    )


def _columns(contents: list[bytes], columns: Mapping[str, int]) -> dict[str, np.ndarray]:
    data = np.vstack([loadmat(BytesIO(c), variable_names=["data"])["data"] for c in contents])
    return {name: data[:, column - 1].astype(float) for name, column in columns.items()}
