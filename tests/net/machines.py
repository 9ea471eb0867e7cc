"""Two machines on one cable, as network namespaces that the test makes."""

import ctypes
import os
import shutil
import socket
import subprocess
import threading
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

HOST = "192.168.77.1"
EVERY_PACKET = 3


def ip(*words):
    return subprocess.run(["ip", *" ".join(words).split()], capture_output=True, text=True)


@contextmanager
def two_machines():
    """Yield the names of the host's machine and the guest's."""
    names = [f"qtcards-{role}-{os.getpid()}" for role in ("host", "guest")]
    if not shutil.which("ip"):
        pytest.skip("iproute2 is not installed")
    try:
        steps = [f"netns add {name}" for name in names]
        steps.append(f"-n {names[0]} link add cable type veth peer name cable netns {names[1]}")
        for number, name in enumerate(names, 1):
            steps += [f"-n {name} address add 192.168.77.{number}/24 dev cable"]
            steps += [f"-n {name} link set {link} up" for link in ("lo", "cable")]
        for words in steps:
            if (done := ip(words)).returncode:
                pytest.skip(f"network namespaces cannot be made here: {done.stderr.strip()}")
        yield names
    finally:
        for name in names:
            ip("netns delete", name)


def on(machine):
    return ("ip", "netns", "exec", machine)


@contextmanager
def inside(machine):
    """Move this thread to a machine, with the sockets and programs that it then makes."""

    def enter(namespace):
        assert ctypes.CDLL(None).setns(namespace.fileno(), 0) == 0

    with (
        Path("/proc/thread-self/ns/net").open() as home,
        Path("/run/netns", machine).open() as there,
    ):
        enter(there)
        try:
            yield
        finally:
            enter(home)


@contextmanager
def captured(machine):
    """Yield a list that gets each packet on a machine's cable."""
    packets, done = [], threading.Event()

    def listen():
        while not done.is_set():
            with suppress(TimeoutError):
                packets.append(tap.recv(200_000))

    with inside(machine):
        tap = socket.socket(socket.AF_PACKET, socket.SOCK_RAW, socket.htons(EVERY_PACKET))
    with tap:
        tap.bind(("cable", 0))
        tap.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4_000_000)
        tap.settimeout(0.1)
        (thread := threading.Thread(target=listen)).start()
        try:
            yield packets
        finally:
            done.set()
            thread.join()


def readable(packets):
    """Return all that a listener can read: the packets, and what guests' WebSockets only mask."""
    found = [*packets]
    for packet in packets:
        if packet[12:14] == b"\x08\x00" and packet[23] == socket.IPPROTO_TCP:
            data = packet[34 + 4 * (packet[46] >> 4) :]
            if data[:1] in (b"\x81", b"\x82") and data[1:2] >= b"\x80":
                start = 2 + {126: 2, 127: 8}.get(data[1] & 127, 0)
                mask, text = data[start : start + 4], data[start + 4 :]
                found.append(bytes(byte ^ mask[at % 4] for at, byte in enumerate(text)))
    return b"".join(found)
