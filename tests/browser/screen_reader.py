"""Reads and presses a browser's controls as a screen reader on Linux does: through AT-SPI, on a private D-Bus."""

import os
import signal
import subprocess
import tempfile
import time
from contextlib import contextmanager

from jeepney import DBusAddress, DBusErrorResponse, Properties, new_method_call
from jeepney.io.blocking import open_dbus_connection
from jeepney.wrappers import unwrap_msg

from tests.browser.engines import install_accessibility_bus

PATIENCE_SECONDS = 30
LAUNCHER = ("org.a11y.Bus", "/org/a11y/bus")
DESKTOP = ("org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root")


class ScreenReader:
    """A node of the accessibility tree is a pair: its program's name on the bus, and its path."""

    def __init__(self, bus, environment):
        self._bus = bus
        self._pressed = {}  # nodes by the names that they were asked for by, since a walk of the tree is slow
        self.environment = environment  # for the browser that is to be read

    def press(self, name, within=None):
        """Presses the first node whose name starts with `name`. `within` names a column, to press one of its cards."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        # The browser brings its tree up to date a moment after the page.
        while not (node := self._find(name, within)):
            assert time.monotonic() < deadline, f"The accessibility tree has no {name!r}"
            time.sleep(0.05)
        self._pressed[name, within] = node
        self._call(node, "Action", "DoAction", "i", 0)

    def _find(self, name, within):
        known = self._pressed.pop((name, within), None)
        try:
            if known and self._name(known).startswith(name):
                return known
            nodes = self._walk(DESKTOP)
            if within:
                # A column's cards follow its button.
                self._next_named(nodes, within)
            return self._next_named(nodes, name)
        except DBusErrorResponse:
            return None  # a node has gone from the tree

    def _next_named(self, nodes, name):
        return next((node for node in nodes if self._name(node).startswith(name)), None)

    def _walk(self, node):
        for child in self._call(node, "Accessible", "GetChildren"):
            yield child
            yield from self._walk(child)

    def _name(self, node):
        _, name = _ask(self._bus, Properties(_address(node, "org.a11y.atspi.Accessible")).get("Name"))[0]
        return name.strip()

    def _call(self, node, interface, method, signature=None, *arguments):
        address = _address(node, f"org.a11y.atspi.{interface}")
        return _ask(self._bus, new_method_call(address, method, signature, arguments))[0]


@contextmanager
def screen_reader():
    with _session_bus() as environment, open_dbus_connection(environment["DBUS_SESSION_BUS_ADDRESS"]) as session:
        _ask(session, Properties(_address(LAUNCHER, "org.a11y.Status")).set("IsEnabled", "b", True))
        (address,) = _ask(session, new_method_call(_address(LAUNCHER, "org.a11y.Bus"), "GetAddress"))
        with open_dbus_connection(address) as bus:
            yield ScreenReader(bus, {**environment, "AT_SPI_BUS_ADDRESS": address})


@contextmanager
def _session_bus():
    """Yields an environment that leads to the new bus, and not to the desktop of whoever runs the tests."""
    command = [install_accessibility_bus(), "--session", "--nofork", "--print-address"]
    # pytest's own temporary folders have names too long for a socket.
    with tempfile.TemporaryDirectory() as folder:
        environment = {
            "PATH": os.environ["PATH"],
            "HOME": folder,
            "XDG_RUNTIME_DIR": folder,
            "GSETTINGS_BACKEND": "memory",
            "ACCESSIBILITY_ENABLED": "1",
        }
        with subprocess.Popen(
            command, env=environment, stdout=subprocess.PIPE, text=True, start_new_session=True
        ) as daemon:
            try:
                yield {**environment, "DBUS_SESSION_BUS_ADDRESS": daemon.stdout.readline().strip()}
            finally:
                os.killpg(daemon.pid, signal.SIGTERM)  # with the services that it started


def _address(node, interface):
    program, path = node
    return DBusAddress(path, program, interface)


def _ask(bus, message):
    return unwrap_msg(bus.send_and_get_reply(message, timeout=PATIENCE_SECONDS))
