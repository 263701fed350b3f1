"""The HTML report, used as a reader would use it."""

import json
import re

from playwright.sync_api import expect

AWKWARD = "</script><b>x"
DISTRACTION = {
    "id": "chase",
    "fen": "6k1/5ppp/5n2/3b4/6P1/7P/5P2/3R2K1 w - - 0 1",
    "moves": "g5 Nh5 Rxd5",
}
FORK = {
    "id": "royal",
    "fen": "8/8/6k1/6p1/7p/3K1P2/4Q1n1/8 b - - 0 1",
    "moves": "Nf4+ Ke3 Nxe2",
}
SAAVEDRA = {
    "id": "study",
    "fen": "8/2P5/8/8/3r4/8/2K5/k7 w - - 0 1",
    "moves": "c8=R Ra4 Kb3",
}
BROKEN = {**DISTRACTION, "id": AWKWARD, "moves": "g5 Qh5"}
GAMES = f"""[White "{AWKWARD}"]
[Black "B"]

1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0

[White "{AWKWARD}"]
[Black "B"]

1. f3 e5 2. g4 Qh4# 0-1

[White "B"]
[Black "{AWKWARD}"]

1. f3 {{[%eval -0.6]}} e5 {{[%eval -0.7]}} 2. g4 {{[%eval #-1]}}
d5 {{[%eval -1.9]}} (2... Qh4#) *
"""


def tagged(report, *records, **options):
    text = "".join(json.dumps(record) + "\n" for record in records)
    return report("tag", "lines.jsonl", text, **options)


def position(page):
    return page.locator(".card .board").first.get_attribute("data-fen").split()[0]


def arrows(page):
    return page.locator(".card .board polyline").count()


def click_square(page, square, flipped=False):
    board = page.locator(".card .board").first
    board.scroll_into_view_if_needed()
    column, row = "abcdefgh".index(square[0]), 8 - int(square[1])
    if flipped:
        column, row = 7 - column, 7 - row
    x, y = board.evaluate(
        """(svg, [x, y]) => {
            const point = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM());
            return [point.x, point.y];
        }""",
        [45 * column + 22, 45 * row + 22],
    )
    page.mouse.click(x, y)


def test_keys_step_through_a_line_and_arrows_show_at_their_ply(report):
    page = tagged(report, DISTRACTION)
    assert position(page) == "6k1/5ppp/5n2/3b2P1/8/7P/5P2/3R2K1"
    assert arrows(page) > 0
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("ArrowLeft")
    assert (position(page), arrows(page)) == (DISTRACTION["fen"].split()[0], 0)
    page.keyboard.press("ArrowRight")
    assert arrows(page) > 0
    page.keyboard.press("ArrowRight")
    assert (position(page), arrows(page)) == ("6k1/5ppp/8/3b2Pn/8/7P/5P2/3R2K1", 0)
    expect(page.locator(".move[aria-current=true]")).to_have_text("Nh5")


def test_keys_move_between_lines(report):
    page = tagged(report, DISTRACTION, FORK)
    for key in ["j", "j", "End"]:
        page.keyboard.press(key)
    current = page.locator(".move[aria-current=true]")
    expect(current).to_have_text(["1. g5", "Nxe2"])


def test_clicks_step_through_a_line(report):
    page = tagged(report, DISTRACTION)
    current = page.locator(".move[aria-current=true]")
    page.get_by_role("button", name="Next move").click()
    expect(current).to_have_text("Nh5")
    click_square(page, "h4")
    expect(current).to_have_text("2. Rxd5")
    click_square(page, "a4")
    expect(current).to_have_text("Nh5")
    page.get_by_role("button", name="Distraction: g5").click()
    expect(current).to_have_text("1. g5")


def test_a_proof_can_be_played_and_left(report):
    page = tagged(report, SAAVEDRA)
    page.get_by_role("button", name="1. c8=Q", exact=True).click()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowRight")
    assert position(page) == "8/8/8/8/2Q5/8/2K5/k7"
    for key in ["ArrowLeft"] * 3 + ["ArrowRight"]:
        page.keyboard.press(key)
    assert position(page) == "2R5/8/8/8/3r4/8/2K5/k7"


def test_the_lichess_link_follows_the_board(report):
    page = tagged(report, FORK)
    page.get_by_role("button", name="Start").click()
    fen = FORK["fen"].replace(" ", "_")
    address = f"https://lichess.org/analysis/standard/{fen}?color=black"
    expect(page.locator(".controls a")).to_have_attribute("href", address)


def test_the_list_the_chart_and_the_search_filter(report):
    page = tagged(report, DISTRACTION, FORK, SAAVEDRA)
    sources = page.locator(".card .source bdi")
    page.locator("select[name=theme]").select_option("fork")
    expect(sources).to_have_text(["royal"])
    page.reload()
    expect(sources).to_have_text(["royal"])
    page.locator("#chart [data-theme=promotion]").click()
    expect(sources).to_have_text(["study"])
    expect(page.locator(".finding[aria-current=true] strong")).to_have_text("Promotion:")
    page.get_by_label("Headline only").check()
    expect(page.locator("#matches")).to_have_text("No line to show.")
    page.locator("select[name=theme]").select_option("")
    page.get_by_label("Search").fill("CHA")
    expect(sources).to_have_text(["chase"])


def test_training_hides_the_solution_until_it_is_played(report):
    page = tagged(report, {**FORK, "Themes": "fork"})
    page.get_by_label("Training").check()
    card = page.locator(".card")
    assert not re.search("fork|Nf4", card.text_content(), re.IGNORECASE)
    assert (position(page), arrows(page)) == (FORK["fen"].split()[0], 0)
    for move, answer in [
        ("g2 e1", "not the move"),
        ("g2 f4", "Nf4+ is right"),
        ("f4 e2", "solved"),
    ]:
        for square in move.split():
            click_square(page, square, flipped=True)
        expect(card).to_contain_text(answer)
    expect(card.locator("h2")).to_contain_text("Fork")


def test_training_asks_which_piece_a_pawn_becomes(report):
    page = tagged(report, SAAVEDRA)
    page.get_by_label("Training").check()
    click_square(page, "c7")
    click_square(page, "c8")
    for piece, answer in [("Queen", "Not that one"), ("Rook", "c8=R is right")]:
        page.locator(".choice", has_text=piece).click()
        expect(page.locator(".question")).to_contain_text(answer)


def test_training_shows_one_solution_on_request(report):
    page = tagged(report, FORK, DISTRACTION)
    page.get_by_label("Training").check()
    page.get_by_role("button", name="Show the solution").first.click()
    expect(page.locator(".card h2")).to_contain_text(["Fork", "White to move"])


def test_a_review_counts_outcomes_and_shows_names_as_typed(report):
    page = report("review", "games.pgn", GAMES, "--player", AWKWARD)
    row = page.locator("#chart [data-theme=mate]")
    expect(row).to_have_accessible_name("Checkmate: 1 found, 1 missed, 1 allowed")
    page.locator("select[name=outcome]").select_option("missed")
    expect(page.locator(".source")).to_contain_text(f"B \N{EN DASH} {AWKWARD}")
    expect(page.locator(".story")).to_contain_text(f"{AWKWARD} missed it.")
    expect(page.locator("b")).to_have_count(0)


def test_a_bad_record_keeps_its_place(report):
    page = tagged(report, FORK, BROKEN, DISTRACTION, status=1)
    expect(page.locator(".card").nth(1)).to_contain_text("Qh5")
    page.get_by_role("button", name="1 record could not be read").click()
    expect(page.locator(".card .source")).to_have_text([AWKWARD])


def test_only_web_addresses_become_links(report):
    game = "https://lichess.org/71ygsFeE"
    page = tagged(report, {**FORK, "Game": game, "Site": "javascript:void(0)"})
    expect(page.locator("dd")).to_have_count(2)
    expect(page.locator("dd a")).to_have_text([game])


def test_a_report_of_nothing_says_so(report):
    page = report("review", "games.pgn", "1. e4 e5 *\n")
    expect(page.locator("#matches")).to_contain_text("to show.")
    page.keyboard.press("ArrowRight")


def test_a_long_report_has_pages_and_states_its_limit(report):
    page = tagged(report, *({**FORK, "id": f"n{n}"} for n in range(5001)))
    expect(page.locator(".note")).to_contain_text("first 5,000 of 5,001")
    expect(page.locator("#chart [data-theme=fork] .count")).to_have_text("5,001")
    page.get_by_role("button", name="Next", exact=True).click()
    expect(page.locator("#matches")).to_have_text("61\N{EN DASH}120 of 5,000 lines")
    expect(page.locator(".card .source bdi").first).to_have_text("n60")
    last = page.locator(".card").last
    last.scroll_into_view_if_needed()
    expect(last.locator(".board polyline")).to_have_count(2)


def test_a_worksheet_has_six_positions_a_sheet_and_then_the_solutions(report):
    page = tagged(report, *[DISTRACTION, FORK, SAAVEDRA] * 4)
    for paper in ["A4", "Letter"]:
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 3
    page.emulate_media(media="print")
    expect(page.locator("#cards")).to_be_hidden()
    expect(page.locator(".exercises .board:visible")).to_have_count(12)
    expect(page.locator(".exercises [href='#tactica-wk']")).to_have_count(12)
    expect(page.locator(".exercises polyline")).to_have_count(0)
    expect(page.locator(".solutions li").first).to_contain_text("g5 Nh5")


def test_a_dark_phone_needs_no_sideways_scrolling(report):
    phone = {"viewport": {"width": 320, "height": 640}, "color_scheme": "dark"}
    page = report("review", "games.pgn", GAMES, "--player", AWKWARD, **phone)
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
    background = page.evaluate("getComputedStyle(document.body).backgroundColor")
    assert max(map(int, re.findall(r"\d+", background))) < 64
