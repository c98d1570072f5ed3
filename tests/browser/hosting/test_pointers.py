"""Safari on iOS counts its touches up from a random 32-bit number."""

from tests.browser.player import DESKTOP, PERFECT, Player, after, face_up, link

DEAL, MOVE = PERFECT["deal"], "1-2:1"
# The events stay real and trusted, and only the number that the page sees is changed.
RENUMBER = """
    const real = Object.getOwnPropertyDescriptor(PointerEvent.prototype, "pointerId").get;
    let realId;
    function get() { realId = real.call(this); return window.id; }
    Object.defineProperty(PointerEvent.prototype, "pointerId", { get });
    for (const name of ["setPointerCapture", "hasPointerCapture"]) {
        const method = Element.prototype[name];
        Element.prototype[name] = function (id) { return method.call(this, id === window.id ? realId : id); };
    }
"""


def test_a_pointer_drags_whatever_its_id_unless_that_is_a_screen_readers(browser, site_url):
    with browser.new_context(**DESKTOP, service_workers="block", reduced_motion="reduce") as context:
        context.add_init_script(RENUMBER)
        player = Player(context.new_page(), site_url).open(link(DEAL))
        for pointer in -2147483648, -2147483000, -2, 0, 2147483647:
            player.page.evaluate(f"window.id = {pointer}")
            assert player.play(MOVE).columns == face_up(after(DEAL, MOVE).position), pointer
            assert player.press("Undo").columns == face_up(after(DEAL).position)
        player.page.evaluate("window.id = -1")
        player.lift(1, 1, 2)
        assert player.page.locator("html[data-dragging]").count() == 0
        assert player.errors == []
