"""The game's side of the service, against the real service. tests/server covers both databases."""

from contextlib import closing

import pytest

from tests.online.device import Device
from tests.online.visitor import Visitor
from tests.server.service import Service


@pytest.fixture(scope="session")
def running_service(tmp_path_factory):
    with closing(Service(str(tmp_path_factory.mktemp("online") / "service.sqlite3"))) as running:
        yield running


@pytest.fixture
def service(running_service):
    return running_service.reset()


@pytest.fixture
def phone(service):
    return Device(service)


@pytest.fixture
def laptop(service):
    return Device(service)


@pytest.fixture(scope="session")
def online_markup(built):
    return (built("with-service", service="./") / "index.html").read_text()


@pytest.fixture
def visit(online_markup, art_folder, service):
    return lambda browser=None: Visitor(online_markup, art_folder, service, browser)
