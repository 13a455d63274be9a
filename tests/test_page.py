import json
import shutil
from html import escape

import pytest

from ilp.attachment.reading import read_table
from ilp.attachment.selection import select_rules
from ilp.attachment.table import Table
from ilp.attachment.theory_file import load_theory, parse_theory
from ilp.general.program import parse_program
from ilp.logic.writer import format_atom
from ilp.report.charts import measure
from ilp.report.page import fragment, page
from wordnet_bk import load_lexicon

LEXICON = load_lexicon()
MARKUP = "</script></noscript><!--<img/src=x/onerror=document.title=1>{{7*7}}"


@pytest.fixture(scope="module")
def theory():
    return load_theory(None, LEXICON)


@pytest.fixture(scope="module")
def browser():
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if not path:
        pytest.skip("needs Chromium")
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture(scope="module")
def shipped(browser, ilp, tmp_path_factory):
    path = tmp_path_factory.mktemp("page") / "rules.html"
    ilp("show", "--html", path)
    return path


@pytest.fixture
def visit(browser, tmp_path):
    """Open a file or a text. The page must raise no error, and ask for nothing but itself."""
    context, problems = browser.new_context(offline=True), []

    def open_tab(path):
        if isinstance(path, str):
            text, path = path, tmp_path / "page.html"
            path.write_text(text, encoding="utf-8")
        tab = context.new_page()
        tab.on("pageerror", problems.append)
        tab.on("console", problems.append)
        tab.on("request", lambda request: request.url == path.as_uri() or problems.append(request.url))
        tab.goto(path.as_uri())
        return tab

    yield open_tab
    context.close()
    assert problems == []


def numbers(tab):
    return [int(text[1:]) for text in tab.locator("#rules .number").all_inner_texts()]


def total(tab):
    return int(tab.inner_text("#status").split()[0].replace(",", ""))


def test_all_rules_are_there_but_few_are_laid_out(visit, shipped, theory):
    tab = visit(shipped)
    assert total(tab) == len(theory.rules) > 9000
    assert numbers(tab) == list(range(1, 41))
    assert tab.locator(".prolog").first.text_content() == theory.rules[0].text
    ((_, _, prep),) = theory.rules[0].conditions
    examples = tab.locator("#rules > li").first.locator("li").all_inner_texts()
    assert examples and all(f" {prep} " in text for text in examples)
    tab.evaluate("scrollTo(0, document.body.scrollHeight)")
    tab.wait_for_selector("#rules > li:nth-child(80)")
    tab.fill("#search", f"#{len(theory.rules)}")
    assert numbers(tab) == [len(theory.rules)]


def test_search_finds_what_the_command_does(visit, shipped, theory):
    tab = visit(shipped)
    for query, filters in [("pizza", {"word": "pizza"}), ("FOOD.n.01", {"sense": "food.n.01"})]:
        tab.fill("#search", query)
        assert total(tab) == len(select_rules(theory, LEXICON, **filters)) > 0
    tab.fill("#search", "food")
    named = total(tab)
    tab.check("#widen")
    assert total(tab) > named > 0
    tab.fill("#search", "qqqq")
    assert (total(tab), numbers(tab)) == (0, [])
    tab.fill("#search", "")
    tab.click(".bar[data-prep=with]")
    tab.select_option("#attachment", "V")
    expected = select_rules(theory, LEXICON, prep="with", attachment="V")
    assert (total(tab), numbers(tab)[:40]) == (len(expected), [rule.number for rule in expected[:40]])


def test_sorting(visit, shipped, theory):
    tab = visit(shipped)
    for order, key in [
        ("cover", lambda rule: rule.right + rule.wrong),
        ("precision", lambda rule: rule.precision),
    ]:
        tab.select_option("#sort", order)
        for ascending in (True, False):
            tab.set_checked("#reverse", ascending)
            shown = [key(theory.rules[number - 1]) for number in numbers(tab)[:40]]
            assert shown == sorted(map(key, theory.rules), reverse=not ascending)[:40]


def test_by_keyboard(visit, shipped):
    tab = visit(shipped)
    tab.keyboard.press("/")
    tab.keyboard.type("with")
    assert tab.input_value("#search") == "with"
    for key in ("Enter", *"j" * 45, "ArrowDown", "k"):
        tab.keyboard.press(key)
    assert tab.inner_text(":focus .number") == f"#{numbers(tab)[45]}"
    for key in ("/", "Tab", "Tab", "ArrowDown"):
        tab.keyboard.press(key)
    assert set(tab.locator(".side").all_inner_texts()) == {"noun"}


def test_a_narrow_screen_needs_no_sideways_scrolling(visit, shipped):
    tab = visit(shipped)
    tab.set_viewport_size({"width": 320, "height": 640})
    tab.fill("#search", "money")
    assert tab.evaluate("document.documentElement.scrollWidth") == 320


def test_the_charts_show_what_evaluate_does(visit, shipped, ilp):
    tab, figures = visit(shipped), json.loads(ilp("evaluate", "rrr:dev", "--json").stdout)
    assert tab.inner_text("#accuracy") == tab.text_content("svg .end") == f"{figures['accuracy']:.1%}"
    assert tab.inner_text(".bar[data-prep=in] b") == f"{figures['prepositions']['in']['accuracy']:.1%}"


def test_the_curve_adds_rules_by_cover():
    program = "% 1 right, 0 wrong\nn(_, _, for, _).\n% 9 right, 0 wrong\nn(_, _, of, _)."
    table = read_table("rrr:dev")
    rows = list(zip(table.column("prep"), table.attachments(), strict=True))
    expected = [
        (len(preps), sum((prep in preps) == (label == "N") for prep, label in rows) / len(rows))
        for preps in ([], ["of"], ["of", "for"])
    ]
    assert [point[:2] for point in measure(parse_theory(program, LEXICON), table, LEXICON).curve] == expected


def test_users_words_stay_text(visit):
    theory = parse_theory(
        f"theory(learner, {format_atom(MARKUP)}).\nn(_, _, {format_atom(MARKUP)}, _).", LEXICON, MARKUP
    )
    table = Table.from_rows(
        MARKUP, ("verb", "noun1", "prep", "noun2", "attachment"), [(*[MARKUP] * 4, "N")], [1]
    )
    tab = visit(page(theory, examples=table, test=table))
    for place in (".english", ".prolog", ".examples", ".bar", ".facts"):
        assert MARKUP in tab.inner_text(place)
    tab.fill("#search", MARKUP)
    assert (total(tab), tab.locator("img").count()) == (1, 0)
    assert escape(MARKUP) in fragment(theory)
    assert "<img" not in fragment(theory)


def test_a_general_task(visit):
    tab = visit(page(parse_program("% 3 right, 1 wrong\nflies(A) :- bird(A).\nflies(A) :- has_wings(A).")))
    assert tab.locator(".precision").first.inner_text() == "75.0%"
    tab.fill("#search", "wing")
    assert tab.locator(".english").all_inner_texts() == ["If has_wings(A), then flies(A)."]


def test_a_theory_without_rules(visit):
    theory = parse_theory("attach(V, N1, P, N2, C) :- sum_of_weights(V, N1, P, N2, C).", LEXICON)
    assert total(visit(page(theory))) == 0


def test_the_fragment_is_small(theory):
    text = fragment(theory)
    assert len(text) < 10_000
    assert f"And {len(theory.rules) - 10:,} more" in text
    assert "<script" not in text
