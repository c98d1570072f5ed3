"""No notice covers the game."""

from tests.browser.layout import resize
from tests.browser.screens import LONG_GAME, LONGEST, WITH_A_LONG_COLUMN

SIZES = [(320, 568), (640, 360), (844, 390), (390, 844), (1440, 900)]
LONG_COLUMN = max(range(10), key=lambda column: len(LONG_GAME.positions[LONGEST].columns[column])) + 1
# A hint of the usual length. test_fit.py tries a long one.
WORDS = "Lege die Herz-Sieben auf die Pik-Acht. Drei Züge leeren Spalte 4. Das trennt allerdings die Herzfolge."
OFFERS = ["Zug spielen", "Plan zeigen", "Alles spielen"]
TOGETHER = [["notice"], ["warning"], ["update"], ["notice", "finish"], ["notice", "warning", "update", "finish"]]

FILL = """([words, offers]) => {
    for (const text of document.querySelectorAll("#notice-text, #warning-text")) text.textContent = words;
    document.querySelector("#notice").dataset.stays = "";
    document.querySelector("#notice-offers").replaceChildren(...offers.map(
        (textContent) => Object.assign(document.createElement("button"), { className: "button", textContent })));
}"""
FAULTS = """(ids) => {
    const all = (selector) => [...document.querySelectorAll(selector)].filter((part) => part.offsetWidth);
    const box = (part) => part.getBoundingClientRect();
    const shared = (a, b) => Math.max(0, Math.min(a.right, b.right) - Math.max(a.left, b.left))
        * Math.max(0, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));
    const isWithin = (part, whole) => shared(box(part), box(whole)) > 0.97 * box(part).width * box(part).height;
    const cards = () => JSON.stringify(all("#canvas, [data-card]").map(box));
    const show = (shown) => {
        for (const id of ["notice", "warning", "update", "finish"]) {
            document.getElementById(id).hidden = !shown.includes(id);
        }
    };
    show([]);
    const before = cards();
    show(ids);
    const notices = all("#notices .notice, #finish");
    const faults = cards() === before ? [] : ["the cards moved"];
    if (!notices.some(({ id }) => id === ids[0])) faults.push(`${ids[0]} is not shown`);
    for (const notice of notices) {
        for (const other of [...all("[data-card], #scoreboard, #deck, #runs, .tool, #watch-track"), ...notices]) {
            if (other !== notice && shared(box(notice), box(other)) > 1) {
                faults.push(`${notice.id} covers ${other.id || other.dataset.card}`);
            }
        }
        if (!isWithin(notice, document.querySelector("#table"))) faults.push(`${notice.id} leaves the table`);
        for (const button of all(`#${notice.id} button`)) {
            if (!isWithin(button, notice)) faults.push(`${notice.id} cuts off a button`);
        }
        // More than fits scrolls, but one notice alone must fit.
        const words = notice.querySelector("p");
        if (ids.length === 1 && words.scrollHeight > words.clientHeight + 4) faults.push(`${notice.id} scrolls`);
    }
    return faults;
}"""


def test_notices_cover_nothing_alone_or_together(arrive):
    player = arrive(WITH_A_LONG_COLUMN)
    page, faults = player.page, []
    page.evaluate(FILL, [WORDS, OFFERS])
    for size in SIZES:
        resize(page, *size)
        faults += [(size, ids, fault) for ids in TOGETHER for fault in page.evaluate(FAULTS, ids)]
        stacked = player.box(LONG_COLUMN, 1)
        page.focus(f'[data-column="{LONG_COLUMN}"] > [role="button"]')
        page.keyboard.press("f")
        assert player.box(LONG_COLUMN, 1) != stacked
        page.evaluate(FILL, [WORDS, OFFERS])
        faults += [(size, "fanned", fault) for fault in page.evaluate(FAULTS, ["notice", "finish"])]
    assert not faults, "\n".join(map(str, faults))
