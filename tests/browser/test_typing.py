"""One reader for every number, and what is typed counts when the viewer moves on."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import SCRIPT

AMOUNT, RISK = {"low": 0, "high": 1e9}, {"low": -2, "high": 10}
PERCENT, COUNT = {"low": 0, "high": 100, "percent": True}, {"low": 0, "high": 13, "whole": True}
READINGS = [
    *((text, AMOUNT, 40_000) for text in ("40000", "40,000", "$40k", " £ 40 000 ", "0.04M")),
    *((text, AMOUNT, 1_250_000) for text in ("1.250.000", "1,250,000", "1,25m", "12,50,000")),
    *((text, AMOUNT, 1_234.5) for text in ("1,234.50", "1.234,5", "1’234.5", "1234,5 €")),
    *((text, RISK, 0.5) for text in ("0,5", ".5", "0.500", "0,500", "+0.5")),
    ("−1,5", RISK, -1.5),
    ("1.500", RISK, 1.5),
    ("1,500", RISK, [1.5]),
    ("56.000", AMOUNT, [56, 56_000]),
    ("62,5%", PERCENT, 62.5),
    ("0.8%", PERCENT, 0.8),
    ("0.8", PERCENT, [0.8, 80]),
    ("120", PERCENT, "“120” is not a percent from 0 to 100."),
    ("2.5", COUNT, "“2.5” is not a whole number from 0 to 13."),
    *(
        (text, AMOUNT, f"“{text}” is not a number from 0 to 1,000,000,000.")
        for text in ("-5", "nan", "1e3", "1,2,3", "4 5", "k", ".", "5%", "2b", "1,23.5", "40k5")
    ),
]


def test_the_reader(phone):
    reader = phone.open("/go_big").evaluate_handle(SCRIPT, "input/numbers.js")
    read = "(reader, all) => all.map((each) => Object.values(reader.readNumber(...each))[0])"
    found = reader.evaluate(read, [[text, limits] for text, limits, _ in READINGS])
    assert [(*case[:2], each) for case, each in zip(READINGS, found, strict=True)] == READINGS


def test_a_typed_offer_counts_before_the_next_tap(phone):
    page = phone.open("/lucky13?q=SSSUUUUUUUUGG&log=bet11")
    page.get_by_label("The offer", exact=True).fill("40k")
    phone.key("refuse").dispatch_event("click")  # on an iPhone, the field keeps its focus
    page.get_by_label("The offer", exact=True).fill("56.000")
    phone.key("take").tap()
    page.get_by_role("button", name="56,000").tap()
    phone.hears("Took the offer: $56,000")
    assert phone.query["log"] == "bet11-offer40000-refuse-offer56000-take"


def test_a_bad_number_is_named_and_not_recorded(phone):
    phone.open("/lucky13?q=SU")
    phone.type("Confidence in percent", "62,5%")
    phone.type("Confidence in percent", "120")
    phone.sees("“120” is not a percent from 0 to 100")
    phone.tap("G bet7 y3")
    assert (phone.query["q"], phone.query["log"]) == ("S-U-62.5-G", "bet7-y3")


def test_typing_and_then_tapping_a_control_makes_both_count(desk):
    page = desk.open("/go_big?log=4&panel=rules")
    page.get_by_label("Space 1", exact=True).fill("$1k")
    page.get_by_label("Space 2", exact=True).fill("h")
    page.get_by_label("Grand prize", exact=True).fill("56k")
    page.get_by_label("A winner keeps the bank").click()
    desk.catch_up()
    assert desk.query["board"].startswith("1000-H-250-")
    assert (desk.query["prize"], desk.query["keep"]) == ("56000", "no")
    for _ in range(2):
        desk.key("undo").dispatch_event("click")
    expect(page.get_by_label("Grand prize", exact=True)).to_have_value("10000")
    expect(page.get_by_label("A winner keeps the bank")).to_be_checked()


@pytest.mark.parametrize(
    ("utility", "label", "text", "problem"),
    [
        ("crra", "Caution", "11", "“11” is not a number from -2 to 10"),
        ("custom", "Utility of 5,000", "40", "must rise"),
    ],
)
def test_a_panels_problem_is_in_sight(phone, utility, label, text, problem):
    page = phone.open(f"/lucky13?utility={utility}&panel=attitude")
    page.get_by_label(label, exact=True).evaluate("box => box.scrollIntoView({block: 'center'})")
    phone.type(label, text)
    expect(page.get_by_text(problem).first).to_be_in_viewport()
    phone.type(label, "0,5")
    expect(page.get_by_text(problem)).to_have_count(0)
    assert "0.5" in page.url


def test_lists_keep_what_was_typed_while_they_are_unusable(desk):
    page = desk.open("/lucky13?panel=attitude&utility=custom")
    desk.type("Utility of 5,000", "40")
    desk.sees("must rise")
    desk.type("Utility of 25,000", "60")
    assert desk.query["worths"] == "40-60-70-100"
    desk.open("/lucky13?view=models&part=priors&priors=uniform_0.1_0.3-beta_2_5")
    desk.type("From (a)", "0.5")
    desk.type("To (b)", "0.9")
    assert desk.query["priors"] == "uniform_0.5_0.9-beta_2_5"
    desk.open("/lucky13?view=models&part=average")
    for speciality in ("Food", "Sports", "Food", "Space"):
        page.get_by_label(speciality, exact=True).click()
    assert desk.query["mine"] == "5-13"
