"""Measures the open dialog, or else the page. Each check returns a list of what it finds wrong."""

from tests.browser.engines import wait_until

_TOO_SMALL = """() => [...(document.querySelector("dialog[open]") ?? document).querySelectorAll(
    "button, select, textarea, summary, input")].map((control) => control.closest("label") ?? control)
    .filter((control) => control.offsetWidth && Math.min(control.offsetWidth, control.offsetHeight) < 44)
    .map((control) => control.outerHTML)"""
_OVERFLOWING = """() => [...document.querySelectorAll("dialog[open], dialog[open] .sheet-body, body")]
    .filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.className)"""
_FITTED = """(() => {
    const canvas = document.querySelector("#canvas");
    return Math.abs(canvas.width - canvas.clientWidth * devicePixelRatio)
        + Math.abs(canvas.height - canvas.clientHeight * devicePixelRatio) <= 2 * devicePixelRatio;
})()"""
_CUT_OFF = """() => {
    const within = document.querySelector("dialog[open]") ?? document.body;
    const texts = document.createTreeWalker(within, NodeFilter.SHOW_TEXT), cut = [];
    const range = document.createRange(); // just one, since each would be kept up to date through every change
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
        const parent = text.parentElement;
        range.selectNode(text);
        const words = range.getBoundingClientRect();
        if (!text.data.trim() || !words.width || !parent.checkVisibility({ visibilityProperty: true })) continue;
        if (parent.closest("svg, .unseen")) continue;
        let isCut = words.left < 0 || words.right > innerWidth;
        for (let part = parent; part !== document.body; part = part.parentElement) {
            const style = getComputedStyle(part), box = part.getBoundingClientRect();
            if (style.clipPath !== "none") { isCut = false; break; }
            if (part.id === "game-button") continue; // its caption may use the whole line
            if (style.overflowX === "visible" && !part.matches("button, label, td, th, .figures > div")) continue;
            isCut ||= words.left < box.left - 1 || words.right > box.right + 1;
            if (part.matches("button")) isCut ||= words.top < box.top - 3 || words.bottom > box.bottom + 3;
        }
        for (const { 0: word, index } of range.getClientRects()[1] ? text.data.matchAll(/[A-Za-zÀ-я]+/g) : []) {
            range.setStart(text, index);
            range.setEnd(text, index + word.length);
            const pieces = [...range.getClientRects()];
            isCut ||= pieces.at(-1)?.top > pieces[0]?.top;
        }
        if (isCut) cut.push(text.data);
    }
    const pen = new OffscreenCanvas(1, 1).getContext("2d");
    for (const list of within.querySelectorAll("select")) {
        const { font, paddingLeft, paddingRight } = getComputedStyle(list), chosen = list.selectedOptions[0]?.text;
        pen.font = font;
        const room = list.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
        if (list.offsetWidth && chosen && pen.measureText(chosen).width > room + 1) cut.push(chosen);
    }
    return cut;
}"""

_TEXT_SIZES = """() => {
    const within = document.querySelector("dialog[open]") ?? document.body;
    const texts = document.createTreeWalker(within, NodeFilter.SHOW_TEXT), sizes = {};
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
        const parent = text.parentElement;
        if (!text.data.trim() || !parent.checkVisibility()) continue;
        if (parent.closest(".unseen, .miniature")) continue; // the ranks in a game's thumbnail are part of a picture
        const scale = parent.getScreenCTM?.().a ?? 1; // a chart is drawn at any size
        const size = parseFloat(getComputedStyle(parent).fontSize) * scale;
        const name = `${parent.closest("[id]")?.id} ${parent.tagName} ${text.data.replace(/\\d+/g, "0")}`;
        if (size) sizes[name] = Math.min(sizes[name] ?? size, size);
    }
    return sizes;
}"""
_OUT_OF_REACH = """() => {
    const dialog = document.querySelector("dialog[open]");
    return [...(dialog ?? document).querySelectorAll("button, label, summary, .answer")]
        .filter((part) => part.offsetHeight && part.checkVisibility({ visibilityProperty: true }))
        .filter((part) => !part.closest("#touch-table") && !part.matches("#review-cards li > button"))
        .filter((part) => {
            if (dialog) part.scrollIntoView({ block: "center" }); // only a dialog is expected to scroll
            const { x, top, bottom, width, height } = part.getBoundingClientRect();
            const places = part.matches(".answer") ? [top + height / 2] : [top + 4, bottom - 4];
            return places.some((y) => !part.contains(document.elementFromPoint(x + width / 2, y)));
        })
        .map((part) => part.textContent.trim() || part.ariaLabel);
}"""


def resize(page, width, height):
    """Returns when the table has been laid out for the new size."""
    page.set_viewport_size({"width": width, "height": height})
    wait_until(page, _FITTED)


def too_small(page):
    """The controls that are under 44 pixels either way."""
    return page.evaluate(_TOO_SMALL)


def overflowing(page):
    """The boxes that scroll sideways."""
    return page.evaluate(_OVERFLOWING)


def cut_off(page):
    """The texts that leave their control or the screen, or that break inside a word."""
    return page.evaluate(_CUT_OFF)


def out_of_reach(page):
    """The controls that are partly covered or off the screen. A dialog may scroll to them."""
    return page.evaluate(_OUT_OF_REACH)


def text_sizes(page):
    """The height of each text in CSS pixels, by a name that says where it is."""
    return page.evaluate(_TEXT_SIZES)
