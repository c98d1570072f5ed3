"""Python's memory, kept from one start for the next."""

from tests.browser.engines import wait_until
from tests.browser.hosting.inside import HAS_SNAPSHOT, KEEP_PYODIDE, RESTORED

# Changes the kept snapshot. Unless `sealed`, its checksum is then wrong.
TAMPER = """async ([change, sealed]) => {
    const cache = await caches.open("spider-solitaire:snapshot");
    const kept = await cache.match("snapshot");
    const bytes = new Uint8Array(await kept.arrayBuffer()), headers = new Headers(kept.headers);
    if (change === "maker") headers.set("Maker", "another");
    if (change === "one byte") bytes[bytes.length - 9] ^= 1;
    if (change === "header") bytes[8 + 4 * new Uint32Array(bytes.buffer, 0, 2)[1]] ^= 1;
    if (change === "crashed the last tab") localStorage["spider-solitaire:snapshot-on-trial"] = "yes";
    if (sealed) headers.set("Digest", new Uint32Array(await crypto.subtle.digest("SHA-256", bytes)).join());
    await cache.put("snapshot", new Response(bytes, { headers }));
}"""
LABEL = "caches.match('snapshot').then((kept) => kept && kept.headers.get('Digest') + kept.headers.get('Maker'))"
HOLDS = """async (text) => new TextDecoder("latin1").decode(await (await caches.match("snapshot")).arrayBuffer())
    .includes(text)"""


def test_a_snapshot_holds_no_game_and_no_luck_and_a_bad_one_is_replaced(new_visitor):
    visitor = new_visitor(service_workers="block")
    page = visitor.page
    page.add_init_script(KEEP_PYODIDE)
    visitor.open("#deal=spider4-73519").play("D")
    wait_until(page, HAS_SNAPSHOT)
    assert not page.evaluate(RESTORED)
    assert page.evaluate(HOLDS, "spider.rules.position") and not page.evaluate(HOLDS, "spider4-73519")

    ids = set()
    for deals_left in 4, 3:
        assert visitor.reload().deals_left == deals_left and page.evaluate(RESTORED)
        ids.add(page.evaluate("pyodide.pyimport('spider.history.record').new_id()"))
        visitor.play("D")
    assert len(ids) == 2
    fetched = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name).join()")
    assert "assets/data-" in fetched and "assets/game-" not in fetched and "assets/library-" not in fetched
    assert page.evaluate("document.getElementById('loading-progress').value") == 1

    for change in ["maker", False], ["one byte", False], ["header", True], ["crashed the last tab", True]:
        page.evaluate(TAMPER, change)
        bad = page.evaluate(LABEL)
        assert visitor.reload().deals_left == 2 and not page.evaluate(RESTORED), change
        wait_until(page, f"{LABEL}.then((now) => now && now !== '{bad}')")
    assert not page.evaluate("localStorage['spider-solitaire:snapshot-on-trial']")
