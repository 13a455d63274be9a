"""How far an accuracy, and a difference of two, can be trusted."""

from scipy.stats import binomtest, chi2_contingency

from ilp.baselines.system import Flags


def interval(right: int, examples: int) -> tuple[float, float]:
    """Wilson's, at 95%."""
    low, high = binomtest(right, examples).proportion_ci(method="wilson")
    return float(low), float(high)


def chi_squared(right: int, other_right: int, examples: int) -> float:
    """The p-value of two unpaired counts. Søgaard's Figure 6 comes out only with Yates's correction."""
    if right == other_right:
        return 1.0
    return float(chi2_contingency([[each, examples - each] for each in (right, other_right)]).pvalue)


def mcnemar(right: Flags, other_right: Flags) -> float:
    """The exact two-sided p-value, from the examples that just one of two systems gets right."""
    wins, differences = int((right & ~other_right).sum()), int((right != other_right).sum())
    return float(binomtest(wins, differences).pvalue) if differences else 1.0
