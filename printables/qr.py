"""QR codes as a grid of modules, for paper and pages to draw."""

from functools import lru_cache

import qrcode

QUIET_ZONE = 4  # the white modules that a scanner needs on each side


def qr_matrix(url: str) -> list[list[bool]]:
    """The rows of a level M code, without its quiet zone. True is dark."""
    return [list(row) for row in _modules(url)]


@lru_cache(maxsize=256)
def _modules(url: str) -> tuple[tuple[bool, ...], ...]:
    code = qrcode.QRCode(error_correction=qrcode.ERROR_CORRECT_M, border=0)
    code.add_data(url)
    return tuple(tuple(bool(module) for module in row) for row in code.get_matrix())
