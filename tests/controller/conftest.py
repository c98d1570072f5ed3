import pytest

from tests.controller.host import Browser


@pytest.fixture
def browser():
    return Browser()


@pytest.fixture
def tab(browser):
    return browser.tab()
