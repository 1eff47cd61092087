"""Where phones can find this computer. No packet is sent to find out."""

import re
import socket
from dataclasses import dataclass
from functools import lru_cache
from ipaddress import IPv4Address
from time import monotonic

import ifaddr

PORT = 8310
EVERYWHERE = "0.0.0.0"
_VIRTUAL_NAMES = re.compile(
    r"docker|^br-|^veth|virbr|vbox|virtual|vmnet|vmware|vethernet|^u?tun|^tap|^wg|tailscale|^zt|vpn|wsl"
)
_VIRTUAL_RANGES = ("192.168.56.", "172.17.")
_FRESH_FOR = 5  # seconds


@dataclass(frozen=True)
class Adapter:
    name: str
    ip: str

    @property
    def unlikely(self) -> bool:
        """Whether it belongs to a VPN or a virtual machine, or has no network behind it."""
        virtual = bool(_VIRTUAL_NAMES.search(self.name.lower())) or self.ip.startswith(_VIRTUAL_RANGES)
        return virtual or IPv4Address(self.ip).is_link_local


def ranked(found: list[Adapter]) -> list[Adapter]:
    def rank(adapter: Adapter) -> tuple[bool, bool, bool]:
        wireless = re.search(r"^wl|wi-?fi|wlan|wireless|^en0$", adapter.name.lower())
        return adapter.unlikely, not IPv4Address(adapter.ip).is_private, not wireless

    return sorted((adapter for adapter in found if not IPv4Address(adapter.ip).is_loopback), key=rank)


@lru_cache(maxsize=1)
def _adapters(period: int) -> list[Adapter]:
    every = ((adapter.nice_name, each.ip) for adapter in ifaddr.get_adapters() for each in adapter.ips)
    return ranked([Adapter(name, ip) for name, ip in every if isinstance(ip, str)])


def adapters() -> list[Adapter]:
    return _adapters(int(monotonic() / _FRESH_FOR))


def lasting_address(port: int = PORT) -> str | None:
    """HOSTNAME.local, which survives a change of network. Without a usable name, the likeliest IP address, if any."""
    name = socket.gethostname().split(".")[0].lower()
    if name != "localhost" and re.fullmatch(r"[a-z0-9_-]+", name):
        return f"http://{name}.local:{port}"
    return next((f"http://{adapter.ip}:{port}" for adapter in adapters()), None)


@dataclass(frozen=True)
class Whereabouts:
    host: str = EVERYWHERE
    port: int = PORT
    public_url: str | None = None

    @property
    def on_paper(self) -> str | None:
        return self.public_url or lasting_address(self.port)

    @property
    def shut_to_phones(self) -> bool:
        return not self.public_url and self.host.startswith(("127.", "localhost", "::1"))

    def choices(self) -> dict[str, Adapter | None]:
        """Every address that leads here, the best for a screen first."""
        present = sorted(adapters(), key=lambda adapter: adapter.ip != self.host)
        found: dict[str, Adapter | None] = {self.public_url: None} if self.public_url else {}
        for adapter in present:
            found.setdefault(f"http://{adapter.ip}:{self.port}", adapter)
        if lasting := lasting_address(self.port):
            found.setdefault(lasting, None)
        return found

    def on_screen(self, chosen: str | None) -> str | None:
        choices = self.choices()
        return chosen if chosen in choices else next(iter(choices), None)

    @property
    def for_trainer(self) -> str:
        host = "127.0.0.1" if self.host in (EVERYWHERE, "") else "::1" if self.host == "::" else self.host
        return self.public_url or f"http://{f'[{host}]' if ':' in host else host}:{self.port}"
