"""The report of a run of 200 tasks, in a browser."""

import json
import random

import pytest

from tests.harnesses.support import rows_of
from tests.scoring.runs import line, write
from trace_tasks_dataset.cli import main, score_file
from trace_tasks_dataset.core.fields import marks_of
from trace_tasks_dataset.core.skills import SKILLS
from trace_tasks_dataset.scoring.stored import stored_row

pytestmark = pytest.mark.slow

MARKUP = '</pre></script><script>document.title="ran"</script><img src=x onerror=alert(1)> &lt;'
DOMAINS = "charts clocks documents games geometry graph icons maps puzzles solids symbolic".split()  # noqa: SIM905


def synthetic_run(real):
    """200 made-up tasks of 20 rows, which borrow real rows. Later levels and tasks fail more."""
    rng, kept = random.Random(0), list(map(stored_row, real))
    for number in range(200):
        domain, row = DOMAINS[number % len(DOMAINS)], kept[number % len(kept)]
        task = f"{domain}_{row['task'].partition('_')[2]}_{number}"
        borrowed = {name: row[name] for name in row.keys() - {"id", "task"}}
        borrowed |= {"domain": domain, "skills": rng.sample(list(SKILLS.values()), 3)}
        for index in range(20):
            level = index % 5 + 1
            ease = 1.25 - 0.1 * level - number / 600 - DOMAINS.index(domain) / 40
            answer = row["answer"] if rng.random() < ease else "97"
            marks = [[value + 4 for value in mark] for mark in marks_of(row)]
            reply = f"I look closely.\n{json.dumps({'annotation': marks, 'answer': answer})}"
            more = {"level": level, "reply": MARKUP if number == 7 else reply}
            more["query_id"] = "ab"[index % 2] if number % 9 == 0 else "q"
            yield line(index, None, task=task, **borrowed | more)


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    folder, real = tmp_path_factory.mktemp("report"), rows_of("all", 40)

    def pictures(self, ids):
        numbers = {row_id: int(row_id.partition("-")[0].rpartition("_")[2]) for row_id in ids}
        return {row_id: real[number % 40]["image"]["bytes"] for row_id, number in numbers.items()}

    run = write(folder / "run.jsonl", synthetic_run(real))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(score_file.Scored, "pictures", pictures)
        assert main(["score", str(run), "--report", str(folder / "report.html")]) == 0
    return folder / "report.html"


@pytest.fixture
def page(browser, report):
    page, trouble = browser.new_page(viewport={"width": 1366, "height": 768}), []
    for event in ("console", "pageerror", "dialog"):
        page.on(event, lambda what: trouble.append(what))
    page.on("request", lambda request: request.url == report.as_uri() or trouble.append(request))
    page.goto(report.as_uri())
    yield page
    assert trouble == [] and page.title() == "Scores: run.jsonl"
    page.close()


def shown(page):
    return page.locator("article:visible h3").all_text_contents()


def test_it_opens_on_the_summary_and_the_failures_are_near(page):
    for part in (".tiles", "#map", "#weakest-skills", "#weakest-tasks"):
        box = page.locator(part).bounding_box()
        assert box["y"] + box["height"] <= 768
    assert page.locator("#map tbody td").count() == 5 * len(DOMAINS)
    assert page.locator("article").first.bounding_box()["y"] < 1300
    assert len({row_id.partition("-")[0] for row_id in shown(page)}) > 190
    for width in (1366, 390):
        page.set_viewport_size({"width": width, "height": 768})
        assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_tables_sort_and_narrow(page):
    def column(number):
        return page.locator(f".sorts tbody tr:visible > :nth-child({number})").all_text_contents()

    def accuracies():
        return [float(text.partition("%")[0]) for text in column(4)]

    names, before = column(1), accuracies()
    assert len(before) == 200 and before != sorted(before)
    heading = page.locator(".sorts:visible thead").get_by_text("accuracy")
    heading.click()
    assert accuracies() == sorted(before)
    heading.click()
    assert accuracies() == sorted(before, reverse=True)
    assert dict(zip(column(1), accuracies(), strict=True)) == dict(zip(names, before, strict=True))
    page.fill("#find", "Clocks")
    assert sorted(column(1)) == [name for name in names if "clocks" in name]
    page.fill("#find", "")
    page.get_by_text("By domain", exact=True).click()
    for _ in "up", "down":
        page.locator(".sorts:visible thead").get_by_text("domain").click()
    assert column(1) == DOMAINS[::-1]


def test_failures_filter(page):
    every = shown(page)
    page.select_option("[name=domain]", "maps")
    assert shown(page) == [name for name in every if name.startswith("maps")] != []
    page.select_option("[name=level]", "5")
    assert shown(page) == [name for name in every if name.startswith("maps") and "-l5-" in name]
    page.get_by_text("Clear").click()
    assert shown(page) == every
    page.locator("#map [data-domain=solids][data-level='3']").click()
    assert shown(page) == [n for n in every if n.startswith("solids") and "-l3-" in n] != []
    weakest = page.locator("#weakest-tasks button").first
    weakest.click()
    assert {name.partition("-")[0] for name in shown(page)} == {weakest.text_content()}
    page.get_by_text("Clear").click()
    page.fill("[name=text]", "onerror")
    assert page.locator("article:visible pre").all_text_contents() == [MARKUP]
    assert page.locator("output").text_content() == f"1 of the {len(every)} on this page"


def test_it_reads_without_its_script(browser, report):
    page = browser.new_page(java_script_enabled=False)
    page.goto(report.as_uri())
    assert page.locator("[data-by]:visible").count() >= 5 and len(shown(page)) > 190
    assert page.locator(".controls:visible").count() == 0
    page.close()
