"""A site on a stand-in for GitHub Pages, built to use a service on another origin."""

from contextlib import closing

import pytest

from tests.browser.online.visitor import Visitor
from tests.browser.pages import serving
from tests.browser.player import DESKTOP
from tests.server.service import NOON, Service


@pytest.fixture(scope="session")
def hosts(built, tmp_path_factory):
    with (
        closing(Service(str(tmp_path_factory.mktemp("browser") / "service.sqlite3"))) as service,
        serving(built(f"service-{service.port}", service=service.url)) as pages,
    ):
        yield service, pages


@pytest.fixture
def service(hosts):
    service, pages = hosts
    service.reset()
    service.configure(origins=(f"http://127.0.0.1:{pages.server_port}",))
    return service


@pytest.fixture
def visit(browser, request):
    """Each call is another browser, with storage of its own."""
    visitors = []

    def new_visitor(url=None, now=NOON, **options):
        context = browser.new_context(**{**DESKTOP, "reduced_motion": "reduce", "service_workers": "block", **options})
        visitors.append(Visitor(context.new_page(), url or request.getfixturevalue("hosts")[1].url))
        visitors[-1].set_clock(now)
        return visitors[-1].open()

    yield new_visitor
    for visitor in visitors:
        visitor.page.context.close()
    assert not [error for visitor in visitors for error in visitor.errors]
