"""Serving the page on loopback, behind a token.

The token is the first part of every path, so one check covers the page, its websocket, media and uploads.
A cookie would not do: browsers send it to every port of a host, and on a shared machine those are others'.
"""

import errno
import secrets
import socket
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

import uvicorn
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from streamlit import App
from streamlit.web import bootstrap

from deckwright.errors import UsageError
from deckwright.web import app
from deckwright.web.site import Site

_HOST = "127.0.0.1"
# These outrank the user's own Streamlit settings.
_SETTINGS = {
    "browser.gatherUsageStats": False,
    "client.showErrorLinks": False,  # which would send an error's text to a search engine
    "client.toolbarMode": "minimal",
    "global.developmentMode": False,
    "logger.enableRich": False,
    "server.address": _HOST,
    "server.enableAgentApi": False,
    "server.enableStaticServing": False,
    "server.fileWatcherType": "none",
    "server.headless": True,
    "theme.base": "light",  # as the plots are
    "theme.primaryColor": "#1f5fa8",
}
_HEADERS = [
    (b"referrer-policy", b"no-referrer"),
    # Nothing is loaded from elsewhere or sent there, and no other site frames the page.
    (
        b"content-security-policy",
        b"default-src 'self' 'unsafe-inline' 'wasm-unsafe-eval' data: blob:; frame-ancestors 'self'",
    ),
]


@dataclass
class _Guard:
    inner: ASGIApp
    token: str

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", ()), *_HEADERS]
            await send(message)

        given = scope.get("path", "").removeprefix("/").partition("/")[0]
        if scope["type"] == "lifespan" or secrets.compare_digest(given.encode(), self.token.encode()):
            await self.inner(scope, receive, send_with_headers)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            refusal = PlainTextResponse("Open the whole address that `deckwright serve` printed.\n", 403)
            await refusal(scope, receive, send)


def listen(port: int) -> socket.socket:
    try:
        return socket.create_server((_HOST, port))
    except OSError as error:
        cause = "is taken" if error.errno == errno.EADDRINUSE else f"cannot be used ({error.strerror})"
        raise UsageError(
            f"Port {port} {cause}. Give --port another, or leave it out for a free one."
        ) from error


def serve(site: Site, listener: socket.socket, announce: Callable[[str], None]) -> None:
    """Until Ctrl-C. The token stays in this process's memory: it is in no argument, variable or file."""
    token, port = secrets.token_hex(16), listener.getsockname()[1]
    bootstrap.load_config_options(_SETTINGS | {"server.baseUrlPath": token, "server.port": port})
    guarded = _Guard(App(partial(app.show, site)), token)
    config = uvicorn.Config(guarded, log_level="warning", access_log=False, timeout_graceful_shutdown=2)
    announce(f"http://{_HOST}:{port}/{token}/")
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])
