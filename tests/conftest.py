"""Fixtures for every kind of test."""

import os

import pytest
from filelock import FileLock


@pytest.fixture(scope="session")
def art_folder():
    """A folder laid out like the browser's /art."""
    from spider.builder.art import art_folder

    return art_folder()


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """`built(name, **options)` builds the site once for all of a run's workers, and returns its folder."""
    from spider.builder.site import build_site

    own = tmp_path_factory.getbasetemp()
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own

    def build(name, **options):
        out = shared / f"built-{name}"
        with FileLock(out.with_suffix(".lock")):
            if not (out / "spider.html").exists():
                build_site(out, **options)
        return out / "site"

    return build


@pytest.fixture(scope="session")
def site_folder(built):
    """The site, freshly built. Tests that change it work on a copy."""
    return built("site")
