"""The server's routes."""

import secrets
from collections import Counter

from starlette.applications import Starlette
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, Response
from starlette.routing import Route, WebSocketRoute
from starlette.types import ASGIApp
from starlette.websockets import WebSocket

from labyrinthus_access.narration.language import LANGUAGES, _, speaking
from labyrinthus_access.table.rooms.dialing import is_loopback

from ..files import index_page, page_files
from ..protocol import SECRET
from ..words import request_language
from .connection import COOKIE, Connection
from .guards import Guards
from .seat_connection import SeatConnection
from .visits import Visits

COOKIE_SECONDS = 400 * 24 * 3600
"""The longest that browsers allow. Each visit starts it anew."""


def _language(request: Request) -> str:
    return request_language(request.headers, request.query_params.get("lang", ""))


def _address(socket: WebSocket) -> str:
    """Behind a proxy on this computer, uvicorn has put the player's own here."""
    return socket.client.host if socket.client else ""


def _not_found(request: Request) -> Response:
    with speaking(_language(request)):
        return PlainTextResponse(_("There is nothing at this address, or not any more."), 404)


class Site:
    def __init__(self, visits: Visits) -> None:
        self._visits = visits
        self._files = page_files()
        self._pages = {language: index_page(language) for language in LANGUAGES}
        self._connections: Counter[str] = Counter()

    async def index(self, request: Request) -> Response:
        response = HTMLResponse(
            self._pages[_language(request)], headers={"cache-control": "no-store"}
        )
        token = request.cookies.get(COOKIE, "")
        # A strict cookie would be left out when a link is followed, and would then be replaced.
        response.set_cookie(
            COOKIE,
            token if SECRET.fullmatch(token) else secrets.token_hex(16),
            max_age=COOKIE_SECONDS,
            secure=request.url.scheme == "https",
            httponly=True,
            samesite="lax",
        )
        return response

    async def file(self, request: Request) -> Response:
        if (file := self._files.get(request.path_params["name"])) is None:
            return _not_found(request)
        headers = {"etag": file.tag, "cache-control": "no-cache"}
        if request.headers.get("if-none-match") == file.tag:
            return Response(status_code=304, headers=headers)
        return Response(file.content, headers=headers, media_type=file.media_type)

    async def download(self, request: Request) -> Response:
        if (file := self._visits.shelf.get(request.path_params["secret"])) is None:
            return _not_found(request)
        headers = {
            "content-disposition": f'attachment; filename="{file.name}"',
            "cache-control": "no-store",
            # Compressing a large set would hold up every player.
            "content-encoding": "identity",
        }
        return Response(file.content, headers=headers, media_type="application/octet-stream")

    async def page_socket(self, socket: WebSocket) -> None:
        await self._admit(socket, Connection(socket, self._visits, _address(socket)))

    async def seat_socket(self, socket: WebSocket) -> None:
        rooms, limits = self._visits.rooms, self._visits.limits
        await self._admit(socket, SeatConnection(socket, rooms, limits, _address(socket)))

    async def _admit(self, socket: WebSocket, connection: Connection | SeatConnection) -> None:
        """Run a connection to its end, or turn it away if there is no room for it."""
        address, limits = _address(socket), self._visits.limits
        await socket.accept()
        crowded = self._connections[address] >= limits.connections_an_address
        spare = limits.connections - self._connections.total()
        reserve = limits.reserve if socket.query_params.get("back") else 0
        if spare + reserve <= 0 or (crowded and not is_loopback(address)):
            await connection.turn_away()
            return
        self._connections[address] += 1
        try:
            await connection.run(is_full=spare <= 0)
        finally:
            self._connections -= Counter([address])


def make_app(visits: Visits, listening_on: str) -> ASGIApp:
    site = Site(visits)
    routes = [
        Route("/", site.index),
        WebSocketRoute("/ws", site.page_socket),
        WebSocketRoute("/seat", site.seat_socket),
        Route("/download/{secret}", site.download),
        Route("/{name:path}", site.file),
    ]
    app = GZipMiddleware(Starlette(routes=routes), compresslevel=6)
    return Guards(app, listening_on, visits.rooms.placement.address)
