"""The route to the makers' archives, which a system without Debian 12's sources takes, against a server on loopback."""

import hashlib
import io
import os
import tarfile
import urllib.request
from urllib.parse import urlsplit

import pytest
import truststore

from spider.builder import apt, sources
from spider.builder.errors import BuildError
from tests.browser.pages import cut_off, missing, serving

NAMES = ("SDL2-2.0.tar.gz", "freetype-2.0.tar.xz")
# Notes its arguments in a file named after the last of them, and has no package "gone".
APT_GET = """#!/bin/sh
for last in "$@"; do :; done
[ "$last" != gone ] && echo "$@" > "$last.asked"
"""


def release(path):
    with tarfile.open(path, f"w:{path.suffix[1:]}") as archive:
        member = tarfile.TarInfo(f"{path.name.partition('.tar')[0]}/include/name.h")
        member.size = len(path.name)
        archive.addfile(member, io.BytesIO(path.name.encode()))
    return hashlib.sha256(path.read_bytes()).hexdigest()


@pytest.fixture
def makers(tmp_path, empty_cache, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))  # no apt
    with serving(tmp_path) as server:
        server.libraries = [
            sources.Library(name.partition("-")[0], "0" * 64, (server.url + name,), release(tmp_path / name))
            for name in NAMES
        ]
        yield server


def test_without_apt_every_source_comes_from_its_makers_and_only_once(makers, tmp_path, monkeypatch):
    monkeypatch.setattr(sources, "LIBRARIES", makers.libraries)
    monkeypatch.setattr(sources, "PYGAME_SHA256", release(tmp_path / "pygame_ce-2.5.8.tar.gz"))
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("PIP_INDEX_URL", f"{makers.url}simple")
    listing = f'<a href="{makers.url}pygame_ce-2.5.8.tar.gz">pygame_ce-2.5.8.tar.gz</a>'
    makers.faults["simple/pygame-ce"] = lambda handler: handler.answer(listing.encode())

    for work in tmp_path / "first", tmp_path / "second":
        sources.unpack_sources(work)
        found = {path.parts[-3]: path.read_text() for path in work.glob("*/include/name.h")}
        assert found == {"SDL2": NAMES[0], "freetype": NAMES[1], "pygame": "pygame_ce-2.5.8.tar.gz"}
    assert makers.requests == [*NAMES, "simple/pygame-ce/", "pygame_ce-2.5.8.tar.gz"]


def test_debians_archive_is_taken_only_if_it_is_the_pinned_one(makers, tmp_path, monkeypatch):
    def download_sources(_packages, into):
        (into / "sdl_2.0.orig.tar.gz").write_bytes(b"repacked")
        (into / "freetype_3.0.orig.tar.xz").write_bytes(b"a later version")

    monkeypatch.setattr(apt, "download_sources", download_sources)
    sdl = sources.Library("SDL2", hashlib.sha256(b"repacked").hexdigest(), makers.libraries[0].makers_urls, "1" * 64)
    assert sources.library_archives([sdl, makers.libraries[1]])["SDL2"].read_bytes() == b"repacked"
    assert makers.requests == [NAMES[1]]


def test_a_wrong_checksum_is_one_sentence_and_nothing_is_kept(makers, tmp_path, empty_cache):
    (tmp_path / NAMES[0]).write_bytes(b"something else")
    sentence = rf"^The checksum of \S+{NAMES[0]} is \w+ and not the pinned \w+, so it was not used\.$"
    with pytest.raises(BuildError, match=sentence):
        sources.library_archives(makers.libraries)
    assert not list(empty_cache.glob("archives/*"))


@pytest.mark.parametrize("fault", [cut_off, lambda handler: handler.send_error(503)])
def test_after_a_failed_download_the_next_build_fetches_only_what_is_missing(makers, fault):
    makers.faults[NAMES[1]] = fault
    with pytest.raises(BuildError, match=rf"^Could not download \S+{NAMES[1]} \(.+\); run the build again"):
        sources.library_archives(makers.libraries)
    makers.faults.clear()
    sources.library_archives(makers.libraries)
    assert makers.requests == [NAMES[0], NAMES[1], NAMES[1]]


@pytest.mark.parametrize("fault", [missing, lambda handler: handler.answer(b"something else")])
def test_the_second_source_stands_in_for_the_first(makers, tmp_path, fault):
    makers.faults["first/"] = fault
    urls = (f"{makers.url}first/{NAMES[0]}", makers.url + NAMES[0])
    assert sources.download(urls, makers.libraries[0].makers_sha256).read_bytes() == (tmp_path / NAMES[0]).read_bytes()


@pytest.mark.parametrize("fault", [missing, lambda handler: setattr(handler, "close_connection", True)])
def test_pygame_comes_from_its_makers_when_the_index_has_none_or_fails(makers, tmp_path, monkeypatch, fault):
    makers.faults["simple/"] = fault
    monkeypatch.setattr(sources, "LIBRARIES", [])
    monkeypatch.setattr(sources, "PYGAME_SHA256", makers.libraries[0].makers_sha256)
    monkeypatch.setattr(sources, "PYGAME_RELEASE", makers.url + NAMES[0])
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("PIP_INDEX_URL", f"{makers.url}simple")
    sources.unpack_sources(tmp_path / "work")
    assert (tmp_path / "work/pygame/include/name.h").read_text() == NAMES[0]


def test_apt_is_asked_with_a_private_list_and_one_missing_package_costs_no_other(tmp_path, monkeypatch):
    settings, into = tmp_path / "etc", tmp_path / "into"
    (settings / "sources.list.d").mkdir(parents=True)
    (settings / "sources.list").write_text("deb file:/debian bookworm main")
    (settings / "sources.list.d" / "other.list").write_text("deb file:/other stable main")
    (settings / "sources.list.d" / "off.list.save").write_text("deb file:/debian buster main")
    (tmp_path / "apt-get").write_text(APT_GET)
    (tmp_path / "apt-get").chmod(0o755)
    monkeypatch.setattr(apt, "SETTINGS", settings)
    monkeypatch.setenv("PATH", str(tmp_path))

    apt.download_sources(["gone", "freetype"], into)
    lists = {path.name: path.read_text() for path in (into / "parts").iterdir()}
    assert lists == {"sources.list": "deb-src file:/debian bookworm main"}
    assert {path.stem for path in into.glob("*.asked")} == {"update", "freetype"}
    assert f"-oDir::State::Lists={into / 'lists'}" in (into / "update.asked").read_text()


def test_every_library_has_two_hosts():
    assert {len({urlsplit(url).hostname for url in each.makers_urls}) for each in sources.LIBRARIES} == {2}


def test_downloads_trust_the_systems_certificates(makers, monkeypatch):
    urlopen, contexts = urllib.request.urlopen, []

    def watched(url, context, **options):
        contexts.append(type(context))
        return urlopen(url, **options)

    monkeypatch.setattr(urllib.request, "urlopen", watched)
    sources.library_archives(makers.libraries[:1])
    assert contexts == [truststore.SSLContext]


def test_an_archive_damaged_in_the_cache_is_fetched_again(makers):
    archive = sources.library_archives(makers.libraries)["SDL2"]
    whole = archive.read_bytes()
    archive.write_bytes(whole[:20])
    assert sources.library_archives(makers.libraries)["SDL2"].read_bytes() == whole


@pytest.mark.parametrize(
    ("listed", "expected"),
    [
        ("deb file:/debian bookworm main\n# deb off", "deb-src file:/debian bookworm main\n# deb off"),
        ("Types: deb deb-src\nURIs: file:/debian", "Types: deb-src\nURIs: file:/debian"),
    ],
)
def test_both_of_apts_formats_become_lists_of_sources(listed, expected):
    assert apt.as_source_list(listed) == expected
