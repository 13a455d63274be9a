"""The figures of a comparison, as text."""

from typing import Any

from ilp.report.text import format_table, printable

HEADER = (
    "system",
    "accuracy",
    "95% interval",
    "published",
    "without of",
    "chi2 p",
    "paired p",
    "CPU s",
    "size",
)
GROUPS = {
    False: "Training data and WordNet or clusters only",
    True: "With a teacher, as shipped and not retrained",
}


def format_comparison(figures: dict[str, Any]) -> str:
    sets = (
        f"Trained on {figures['train']}, tested on the {figures['examples']:,} examples of {figures['test']}."
    )
    parts = [printable(sets)]
    for teacher, title in GROUPS.items():
        if rows := [_row(system) for system in figures["systems"] if system["teacher"] == teacher]:
            parts.append(f"{title}:\n{format_table(HEADER, rows)}")
    if quoted := [(each["name"], _percent(each["published"], 1)) for each in figures["quoted"]]:
        parts.append(f"Quoted, not run here:\n{format_table(('system', 'published'), quoted)}")
    parts.append(
        f"chi2 p: the chi-squared test against {figures['chi_squared_against']}.\n"
        f"paired p: McNemar's test against {figures['best']}."
    )
    return "\n\n".join(parts)


def format_graph(graph: list[dict[str, Any]]) -> str:
    rows = [(each["node"], ", ".join(each["parents"]) or "-", _number(each["weight"])) for each in graph]
    return format_table(("node", "parents", "weight"), rows, left=2)


def _row(system: dict[str, Any]) -> tuple[str, ...]:
    return (
        system["name"],
        _percent(system["accuracy"], 2),
        "-".join(_percent(bound, 1) for bound in system["interval"]),
        _percent(system["published"], 1),
        _percent(system["without_of"], 2),
        *("<0.001" if p < 0.001 else f"{p:.3f}" for p in (system["chi_squared_p"], system["mcnemar_p"])),
        _number(system["seconds"]),
        f"{system['size']:,}",
    )


def _percent(share: float | None, places: int) -> str:
    return _number(share and 100 * share, places)


def _number(value: float | None, places: int = 2) -> str:
    return "-" if value is None else f"{value:.{places}f}"
