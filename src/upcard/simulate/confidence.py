"""The confidence interval that both simulators report."""

from statistics import NormalDist

CONFIDENCE = 0.95
ERRORS_IN_MARGIN = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)


def interval(mean: float, standard_error: float) -> tuple[float, float]:
    margin = ERRORS_IN_MARGIN * standard_error
    return mean - margin, mean + margin
