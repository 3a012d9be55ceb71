"""An invitation's link as a QR code, for a phone's camera."""

from functools import lru_cache

from .protocol import Json


@lru_cache(maxsize=500)
def qr_code(link: str) -> Json:
    """Its side and an SVG path of its dark squares, both in squares, with the quiet zone."""
    import segno  # The static site shows no invitation, and comes without it.

    rows = list(segno.make_qr(link, error="m").matrix_iter())
    dark = ((x, y) for y, row in enumerate(rows) for x, is_dark in enumerate(row) if is_dark)
    return {"size": len(rows), "path": "".join(f"M{x} {y}h1v1h-1z" for x, y in dark)}
