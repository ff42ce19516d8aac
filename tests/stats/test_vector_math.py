import numpy as np
from scipy.special import log_ndtr
from scipy.stats import norm

from rlconf.stats.vector_math import EXACT, exp, mills_ratio


def test_the_exponential_is_numpys():
    x = np.linspace(-700, 700, 2001)
    np.testing.assert_allclose([exp(value, EXACT) for value in x], np.exp(x), rtol=2e-13)


def test_mills_ratio_is_scipys_as_far_as_the_density_is_above_zero():
    z = np.linspace(0, 38, 2001)
    np.testing.assert_allclose(mills_ratio(z), np.exp(log_ndtr(-z) - norm.logpdf(z)), rtol=1e-12)
