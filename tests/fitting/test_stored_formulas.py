import numpy as np
import pandas as pd
import pytest

import rlconf

TRIALS = rlconf.simulate("gain_loss", "absolute", 1, seed=0)
TRIALS["cue"] = np.where(TRIALS["trial"] % 2, "Rich", "poor")
GAIN, POOR, TRIAL = TRIALS["valence"] == "gain", TRIALS["cue"] == "poor", TRIALS["trial"]


@pytest.mark.parametrize(
    ("formula", "label", "regressor"),
    [
        ("valence", "valence", GAIN),
        ("cue", "cue_poor", POOR),
        ("trial:trial", "trial_x_trial", TRIAL**2),
        ("trial:valence", "trial_x_valence", TRIAL * GAIN),
        ("trial:cue", "trial_x_cue_poor", TRIAL * POOR),
        ("valence:cue", "valence_x_cue_poor", GAIN * POOR),
    ],
)
def test_a_stored_slope_keeps_its_regressor(formula, label, regressor):
    stored = {
        "subject": TRIALS["subject"].iloc[0],
        "agent": f"absolute; confidence={formula}; likelihood=linear",
        "text_levels": '{"cue": ["Rich", "poor"]}',
        **{"beta": 3, "alpha_c": 0.3, "alpha_u": 0.3, "outcome_scale": 1, "starting_value": 0},
        **{"intercept": 0.5, "sd": 0.1, f"slope_{label}": 0.001},
    }
    found = rlconf.predict(TRIALS, None, pd.DataFrame([stored]))["expected_confidence"]
    assert found.notna().any()
    np.testing.assert_allclose(found.dropna(), (0.5 + 0.001 * regressor)[found.notna()])
