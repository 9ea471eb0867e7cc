"""A guest behind a router that translates addresses, and a slow, lossy wire from there to the host.

None of the three machines has a way to any other.
"""

import os
import select
import shutil
import struct
import threading
import time
from collections import deque
from contextlib import ExitStack, contextmanager
from random import Random

import pytest

from tests.net.machines import inside, ip

HOST = "198.51.100.1"
_MAKE_TUNNEL, _PLAIN_PACKETS = 0x400454CA, 0x1001


class Internet:
    """`packets` are all that were put on the wire, of which `lost` never arrived."""

    def __init__(self, delay, loss):
        self.names = [f"qtcards-far-{role}-{os.getpid()}" for role in ("host", "router", "guest")]
        self.host, self.router, self.guest = self.names
        self.packets, self.lost, self.done = [], 0, False
        self._delay, self._loss = delay, loss

    def do(self, machine, *steps):
        for words in steps:
            done = ip("netns exec", machine, words)
            assert done.returncode == 0, done.stderr

    def place_guest(self, number):
        """Give the guest and their router new addresses, as a change of network does."""
        self.do(
            self.router,
            "ip -4 address flush scope global",
            f"ip address add 198.51.100.{number}/24 dev wire",
            f"ip address add 192.168.{number}.1/24 dev cable",
        )
        self.do(
            self.guest,
            "ip -4 address flush scope global",
            f"ip address add 192.168.{number}.2/24 dev cable",
            f"ip route add default via 192.168.{number}.1",
        )

    def senders(self):
        return {".".join(map(str, each[12:16])) for each in self.packets if each[0] >> 4 == 4}

    def carry(self, ends):
        dice, on_the_way = Random(1), deque()
        while not self.done:
            wait = max(0, on_the_way[0][0] - time.monotonic()) if on_the_way else 0.1
            for end in select.select(ends, [], [], wait)[0]:
                self.packets.append(packet := end.read(65_536))
                if dice.random() < self._loss:
                    self.lost += 1
                else:
                    other = ends[end is ends[0]]
                    on_the_way.append((time.monotonic() + self._delay, other, packet))
            while on_the_way and on_the_way[0][0] <= time.monotonic():
                _, other, packet = on_the_way.popleft()
                other.write(packet)


@contextmanager
def internet(delay=0.0, loss=0.0):
    if not (shutil.which("ip") and shutil.which("nft")):
        pytest.skip("iproute2 or nftables is not installed")
    import fcntl  # which Windows lacks

    net, ends = Internet(delay, loss), []
    with ExitStack() as stack:
        for name in net.names:
            if (done := ip("netns add", name)).returncode:
                pytest.skip(f"network namespaces cannot be made here: {done.stderr.strip()}")
            stack.callback(ip, "netns delete", name)
            net.do(name, "ip link set lo up")
        for name in (net.host, net.router):
            with inside(name):
                ends.append(stack.enter_context(open("/dev/net/tun", "r+b", buffering=0)))  # noqa: PTH123
                fcntl.ioctl(ends[-1], _MAKE_TUNNEL, struct.pack("16sH22x", b"wire", _PLAIN_PACKETS))
            net.do(name, "ip link set wire up")
        net.do(net.host, f"ip address add {HOST}/24 dev wire")
        net.do(
            net.router,
            f"ip link add cable type veth peer name cable netns {net.guest}",
            "ip link set cable up",
            "sysctl net.ipv4.ip_forward=1",
            "nft add table ip nat",
            "nft add chain ip nat out { type nat hook postrouting priority 100 ; }",
            "nft add rule ip nat out oifname wire masquerade random",
        )
        net.do(net.guest, "ip link set cable up")
        net.place_guest(2)
        (wire := threading.Thread(target=net.carry, args=(ends,))).start()
        try:
            yield net
        finally:
            net.done = True
            wire.join()
