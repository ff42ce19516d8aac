"""The Laplace deviance of a logistic mixed model, with its exact gradient and Hessian.

With the random effects b of a group at their mode, covariance S = L L' and weights W, the
deviance is the data's own, plus b' S^-1 b, plus log |I + S Z'WZ|. Nothing inverts S, so it may be
singular. Writing V = W^-1 + Z S Z', each group has

    G = Z' V^-1 Z,    D = Z' V^-1 X,    a = S^-1 b,

and derivatives by S are taken along given symmetric directions E.
"""

from typing import NamedTuple

import numpy as np
from scipy.special import expit

from rlconf.stats.mixed_design import MixedDesign
from rlconf.stats.mixed_errors import Errors, Sensitivity, inverse_root, sandwich
from rlconf.stats.mixed_logistic_kernel import triple_products, weigh_groups
from rlconf.stats.mixed_search import Estimates, Evaluation, Optimum

# The likelihood is flat, and an estimate infinite, if a standardised logit's SE is this large.
SEPARATED_SE = 1e3
MAX_MODE_STEPS = 200
MODE_DECREMENT = 1e-13  # Newton's last step then leaves an error of about this size
# Padded rows in a batch. It bounds the memory of a pass, and keeps the arrays in cache.
BATCH_ROWS = 16_384


class PaddedGroups(NamedTuple):
    """Groups of like size, padded with zeros: `x` and `z` are [group, term, row].

    `sign` is 1 for a response of 1, -1 for one of 0, and 0 in the padding.
    """

    groups: list[int]
    x: np.ndarray
    z: np.ndarray
    sign: np.ndarray


class LogisticDeviance:
    """For 0/1 responses with a logit link. Each call starts from the last one's modes."""

    def __init__(self, design: MixedDesign) -> None:
        self.design, sizes, q = design, design.sizes, design.q
        by_group, starts = np.argsort(design.group, kind="stable"), sizes.cumsum() - sizes
        terms = design.mixing[:-1] @ design.columns
        self.batches = []
        for groups in _like_sized(sizes):
            place = np.arange(sizes[groups].max())
            real = place < sizes[groups, None]
            rows = by_group[(starts[groups, None] + place) * real]
            z, x = (_stacked(part, rows, real) for part in (terms[:q], terms[q:]))
            self.batches.append(PaddedGroups(groups, x, z, (2 * design.response[rows] - 1) * real))
        self.modes = np.zeros((len(sizes), q))

    def __call__(self, beta: np.ndarray, L: np.ndarray, E: np.ndarray) -> Evaluation:
        S, parts = L @ L.T, []
        for batch in self.batches:
            offset = beta @ batch.x
            a, penalised = _modes(batch, offset, S, self.modes[batch.groups])
            self.modes[batch.groups] = b = a @ S
            parts.append(_laplace(batch, offset + np.vecmat(b, batch.z), a, penalised, S, E))
        columns = list(zip(*parts, strict=True))
        deviance, gradient, hessian, slope = (np.sum(total, axis=0) for total in columns[:4])
        kept = self.modes.copy(), *map(np.concatenate, columns[4:])
        return Evaluation(deviance, gradient, hessian, slope, kept)

    def estimates(self, optimum: Optimum) -> Estimates:
        return Estimates(optimum.beta, optimum.at.parts[0], 1.0)

    def variances(self, optimum: Optimum) -> np.ndarray:
        """Of the coefficients. As in glmer, they allow for the covariance's error."""
        root = self.design.fixed_basis @ self._error_root(optimum)
        return np.vecdot(root, root)

    def separated(self, optimum: Optimum) -> bool:
        return bool(np.linalg.norm(self._error_root(optimum), axis=1).max() > SEPARATED_SE)

    def calibrated(self, optimum: Optimum) -> tuple[np.ndarray, np.ndarray]:
        """The coefficients' variances and df, by the sandwich, as ML understates a variance."""
        _, G, D, information, scores = optimum.at.parts
        if self.separated(optimum):  # groups that all separate agree perfectly
            return self.variances(optimum), np.full(self.design.p, len(G) - 1.0)
        hessian, p, E = optimum.at.hessian, self.design.p, optimum.directions
        root = inverse_root(hessian[:p, :p] / 2)
        shift, F = hessian[p:, :p] @ root / 2, D @ root
        gain = np.array([_summed(F, direction @ F) for direction in E])
        sensitivity = Sensitivity(root, E, hessian[p:, p:] - 2 * shift @ shift.T, G, F, gain, shift)
        variance, df = sandwich(information, scores, self.design.fixed_basis)
        factor, df = Errors(sensitivity, self.design.fixed_basis).adjusted(df)
        return factor * variance, df

    def _error_root(self, optimum: Optimum) -> np.ndarray:
        hessian, p = optimum.at.hessian, self.design.p
        inverse = np.linalg.pinv(hessian[p:, p:], rtol=1e-8, hermitian=True)
        return inverse_root((hessian[:p, :p] - hessian[:p, p:] @ inverse @ hessian[p:, :p]) / 2)


def _stacked(terms: np.ndarray, rows: np.ndarray, real: np.ndarray) -> np.ndarray:
    """From [term, observation] to [group, term, row]."""
    return np.multiply(terms.take(rows, axis=1).swapaxes(0, 1), real[:, None], order="C")


def _like_sized(sizes: np.ndarray) -> list[list[int]]:
    """Groups, largest first, in batches that padding at most doubles."""
    batches: list[list[int]] = []
    width = 0
    for group in np.argsort(-sizes, kind="stable").tolist():
        if batches and 2 * sizes[group] >= width and (len(batches[-1]) + 1) * width <= BATCH_ROWS:
            batches[-1].append(group)
        else:
            batches.append([group])
            width = sizes[group]
    return batches


def _modes(
    batch: PaddedGroups, offset: np.ndarray, S: np.ndarray, start: np.ndarray
) -> tuple[np.ndarray, float]:
    """Each group's a, by Newton's method with step halving, and the penalised deviance there."""
    identity = np.eye(len(S))

    def newton(b: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """The data's deviance at b, the a that a step leads to, and the information A."""
        deviance, score, A = weigh_groups(batch.z, batch.sign, offset, b)
        pull = score + np.matvec(A, b)
        return deviance, np.linalg.solve(identity + A @ S, pull[:, :, None])[:, :, 0], A

    def at(a: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        deviance, target, A = newton(a @ S)
        return deviance + np.vecdot(a, a @ S), target, A

    _, a, _ = newton(start)
    penalised, target, A = at(a)
    for _ in range(MAX_MODE_STEPS):
        step = target - a
        move = step @ S
        decrement = np.vecdot(move, step + np.matvec(A, move)).max()
        ceiling = penalised * (1 + 1e-9) + 1e-9
        penalised, target, A = at(a + step)
        while (worse := penalised > ceiling).any():
            step[worse] /= 2
            penalised, target, A = at(a + step)
        a = a + step
        if decrement < MODE_DECREMENT:
            return a, penalised.sum()
    return a, np.inf


def _laplace(
    batch: PaddedGroups,
    predictor: np.ndarray,
    a: np.ndarray,
    penalised: float,
    S: np.ndarray,
    E: np.ndarray,
) -> tuple[np.ndarray, ...]:
    """One batch's deviance, gradient, Hessian and slope; its G, D, information and scores.

    A leading d is a change per parameter.
    """
    x, z, sign = batch.x, batch.z, batch.sign
    groups, p, q = len(x), x.shape[1], len(S)
    miss = expit(-sign * predictor)
    w = miss * (1 - miss)
    w1, w2 = w * sign * (2 * miss - 1), w * (1 - 6 * w)  # its derivatives by the predictor
    columns = np.concatenate([x, z], axis=1)
    products = columns * w[:, None] @ columns.mT
    A, B = products[:, p:, p:], products[:, p:, :p]
    shrinkage = np.eye(q) + S @ A
    R = np.linalg.inv(shrinkage)
    K, G, D = R @ S, A @ R, R.mT @ B  # K is the conditional covariance of b

    # The mode moves with the parameters, and so do the predictor and the weights.
    Ea = _along(E, a)
    da = -np.concatenate([D, G @ Ea], axis=2)
    db = np.concatenate([-K @ B, R @ Ea], axis=2)
    d_beta = np.broadcast_to(np.eye(p, db.shape[2]), (groups, p, db.shape[2]))
    d_coefficients = np.concatenate([d_beta, db], axis=1)
    dA = np.moveaxis(triple_products(z, w1, columns) @ d_coefficients[:, None], -1, 1)
    leverage = (K @ z * z).sum(axis=1)
    c = np.matvec(z, leverage * w1)
    Rc = np.vecmat(c, R)

    drift = Rc.T @ a
    slope = G.sum(axis=0) - a.T @ a + (drift + drift.T) / 2
    by_beta = np.matvec(x, leverage * w1 - 2 * sign * miss) - np.vecmat(c, K @ B)
    gradient = np.concatenate([by_beta.sum(axis=0), _flat(E) @ slope.ravel()])

    bend = leverage * w2 - np.vecmat(np.matvec(K, c), z) * w1
    KdA = K[:, None] @ dA
    hessian = _summed(d_coefficients, columns * bend[:, None] @ columns.mT @ d_coefficients)
    hessian -= _summed(_flat(KdA).mT, _flat(KdA.mT).mT)
    information = products[:, :p, :p] - B.mT @ K @ B
    hessian[:p, :p] += 2 * information.sum(axis=0)
    hessian[p:, p:] += 2 * _summed(Ea, G @ Ea) - _trace_products(G, E)
    mixed = _flat(E) @ _flat((R.mT[:, None] @ dA @ R[:, None]).sum(axis=0)).T
    mixed += _summed(_along(E, Rc), da)
    mixed[:, :p] += 2 * _summed(Ea, D)
    hessian[p:] += mixed
    hessian[:, p:] += mixed.T
    deviance = penalised + np.linalg.slogdet(shrinkage)[1].sum()
    return deviance, gradient, hessian, slope, G, D, information, -by_beta / 2


def _flat(matrices: np.ndarray) -> np.ndarray:
    return matrices.reshape(*matrices.shape[:-2], -1)


def _along(E: np.ndarray, vectors: np.ndarray) -> np.ndarray:
    """E v for every direction and group, as [group, term, direction]."""
    return (E @ vectors.T).T


def _summed(left: np.ndarray, right: np.ndarray) -> np.ndarray:
    """The sum over groups of left' right."""
    return left.reshape(-1, left.shape[-1]).T @ right.reshape(-1, right.shape[-1])


def _trace_products(G: np.ndarray, E: np.ndarray) -> np.ndarray:
    """The sum over groups of tr(G E G F), for every pair of directions E and F."""
    q = G.shape[-1]
    pairs = (_flat(G).T @ _flat(G)).reshape(q, q, q, q).swapaxes(1, 2).reshape(q * q, q * q)
    return _flat(E) @ pairs @ _flat(E).T
