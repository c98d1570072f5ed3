import gzip
import http.client
import io
import marshal
import re
import zipfile
from contextlib import closing

import pytest

from spider.builder.browsers import oldest_browsers
from spider.builder.cache import cache_folder, fingerprint
from spider.builder.game import game_sources
from spider.builder.languages import catalogues
from spider.builder.packs import module_name
from spider.builder.page import content_policy
from spider.builder.paths import ROOT, WEB
from spider.builder.sources import PYGAME_VERSION
from tests.browser.pages import serving

PYTHON_PARTS = ("game", "data", "library", "pygame", "solver")


def pack_of(site, part):
    return zipfile.ZipFile(io.BytesIO(gzip.decompress(next(site.glob(f"assets/{part}-*")).read_bytes())))


def modules_of(site, part):
    return marshal.loads(pack_of(site, part).read(f"modules/{part}"))


def test_every_asset_is_named_by_its_content(site_folder):
    assets = list((site_folder / "assets").iterdir())
    assert assets and all(path.stem.endswith(fingerprint(path)) for path in assets)
    assert (site_folder / ".nojekyll").exists()


def test_the_downloads_stay_within_their_budgets(site_folder):
    def sent(*patterns):
        paths = [path for pattern in patterns for path in site_folder.glob(pattern)]
        return sum(len(gzip.compress(path.read_bytes(), 6)) for path in paths)

    assert sent("index.html") <= 55_000
    parts = ("runtime", "python", "pygame", "library", "game", "data", "page", "favicon")
    languages = [sent(f"assets/language-{tag}-*") for tag in catalogues.paths()]
    languages.append(sent("assets/language-ru-*", "assets/cyrillic-*"))
    languages.append(sent("assets/language-pl-*", "assets/polish-*"))
    assert sent("index.html", *(f"assets/{part}-*" for part in parts)) + max(languages) <= 4_300_000
    assert (site_folder.parent / "spider.html").stat().st_size <= 8_000_000


def test_only_bytecode_and_only_the_game_go_to_the_browser(site_folder):
    names = [name for part in PYTHON_PARTS for name in pack_of(site_folder, part).namelist()]
    modules = list(modules_of(site_folder, "game"))
    assert "main" in modules and not [name for name in names if name.endswith(".py")]
    assert not [name for name in names + modules if re.search("spider.(cli|builder|server)[./]", name)]


def test_all_of_the_games_python_is_in_the_first_download(site_folder):
    modules = {module_name(path) for path in game_sources() if path.endswith(".py")}
    assert set(modules_of(site_folder, "game")) == modules


def test_the_site_holds_no_path_of_the_machine_that_built_it(site_folder):
    packs = [pack_of(site_folder, part) for part in PYTHON_PARTS]
    contents = [pack.read(name) for pack in packs for name in pack.namelist()]
    for content in [*contents, (site_folder / "index.html").read_bytes()]:
        assert bytes(cache_folder()) not in content and bytes(ROOT / "game" / "spider") not in content


def test_the_licences_of_all_that_is_shipped_are_on_the_site_and_in_the_one_file(site_folder):
    for name in "licences.html", "spider.html":
        page = (site_folder / name).read_text()
        for words in "GNU LESSER GENERAL PUBLIC", "PYTHON SOFTWARE FOUNDATION", "SIL OPEN FONT", "Adrian Kennard":
            assert words in page
        for inside in "Emscripten", "musl", "libffi", "Expat", "libmpdec", "mimalloc", "HACL*", "hiwire", "bzip2":
            assert f"<summary>{inside}: " in page
        assert "Mozilla Public License Version 2.0" in page and "&lt;year&gt; &lt;copyright holders" not in page
        assert re.search(r"pyodide/tree/\d", page) and f"pygame_ce-{PYGAME_VERSION}.tar.gz" in page


def test_the_page_names_the_browsers_that_the_checks_hold_it_to(site_folder):
    oldest = oldest_browsers()
    assert (oldest["edge"], oldest["ios_saf"]) == (oldest["chrome"], oldest["safari"])
    named = f"Chrome or Edge {oldest['chrome']}, Firefox {oldest['firefox']}, Safari {oldest['safari']}"
    for text in (site_folder / "index.html").read_text(), (ROOT / "docs" / "hosting.md").read_text():
        assert named in " ".join(text.split())


def test_the_styles_have_what_older_browsers_need_beside_the_newer_form(site_folder):
    page = (site_folder / "index.html").read_text()
    assert "-webkit-text-size-adjust:100%" in page
    for sheet in WEB.rglob("*.css"):
        for before, value in re.findall(r'(.*)\n *content: (.*) / ".*";', sheet.read_text()):
            assert before.strip() == f"content: {value};", sheet


def test_installed_on_ios_the_status_bar_has_a_ground_of_its_own(site_folder):
    assert 'status-bar-style" content="black">' in (site_folder / "index.html").read_text()


def test_the_server_tells_a_browser_that_its_copy_is_still_good_and_answers_head(site_folder):
    with serving(site_folder) as server, closing(http.client.HTTPConnection(*server.server_address)) as connection:

        def ask(method, **headers):
            connection.request(method, server.base, headers=headers)
            response = connection.getresponse()
            return response.status, response.read(), response.headers["ETag"]

        status, body, version = ask("HEAD")
        assert (status, body) == (200, b"")
        assert ask("GET", **{"If-None-Match": version}) == (304, b"", version)
        assert ask("GET") == (200, (site_folder / "index.html").read_bytes(), version)


def test_the_policy_admits_the_services_origin_and_no_other():
    assert "connect-src 'self';" in content_policy("", service="./")
    assert "connect-src 'self' https://example.org:8443;" in content_policy("", service="https://example.org:8443/a/")
    assert "connect-src 'none';" in content_policy("", one_file=True)


@pytest.mark.parametrize(
    ("path", "status"),
    [("", 200), ("?from=friend", 200), ("nothing", 404), ("assets", 404), ("../spider.html", 404), ("%00", 404)],
)
def test_the_server_gives_the_sites_files_and_no_others(site_folder, path, status):
    with serving(site_folder) as server:
        connection = http.client.HTTPConnection(*server.server_address)
        connection.request("GET", server.base + path)
        assert connection.getresponse().status == status
        connection.close()
