"""Runs axe-core on the open dialog, or else on the page. The `axe_source` fixture must have been evaluated there."""

COLOUR_RULES = ["color-contrast", "link-in-text-block"]

# Behind a dialog there is nothing for axe to judge, but it would take its time over it.
_RUN = """async ([options, elements]) => {
    if (elements?.length === 0) return [];
    const dialog = document.querySelector("dialog[open]");
    // axe does not know that a dialog is above everything, and gives up on the contrast of text that seems covered.
    if (dialog) dialog.style.zIndex = 9999;
    const within = elements ?? dialog ?? document;
    const { violations } = await axe.run(within, { ...options, resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`));
}"""
# The elements whose text is painted in a way, a colour on some grounds, that this page has not shown before.
_NEWLY_PAINTED = """() => {
    window.judged ??= new Set();
    const known = new Set(judged);
    const grounds = (element) => {
        if (!element) return [];
        const { backgroundColor, backgroundImage, opacity } = getComputedStyle(element);
        const ground = [backgroundColor, backgroundImage, opacity].join();
        return [...(ground === "rgba(0, 0, 0, 0),none,1" ? [] : [ground]), ...grounds(element.parentElement)];
    };
    return [...(document.querySelector("dialog[open]") ?? document.body).querySelectorAll("*")]
        .filter((element) => element.value || [...element.childNodes].some((node) => node.data?.trim()))
        .filter((element) => element.checkVisibility())
        .filter((element) => {
            const { color, fontSize } = getComputedStyle(element);
            const paint = [color, parseFloat(fontSize) > 18, element.matches("a"), ...grounds(element)].join(" ");
            judged.add(paint);
            return !known.has(paint);
        });
}"""
_SET_THEME = "([table, contrast]) => { Object.assign(document.documentElement.dataset, { table, contrast }); }"


def faults(page, without=()):
    """By every rule, with the optional one for the size of targets, except the rules in `without`."""
    rules = {"target-size": {"enabled": True}} | {rule: {"enabled": False} for rule in without}
    return page.evaluate(_RUN, [{"rules": rules}, None])


def colour_faults(page, table, contrast=""):
    """Puts the page into a theme, and judges the colours that have not been judged on an earlier screen."""
    page.evaluate(_SET_THEME, [table, contrast])
    return page.evaluate(_RUN, [{"runOnly": COLOUR_RULES}, page.evaluate_handle(_NEWLY_PAINTED)])
