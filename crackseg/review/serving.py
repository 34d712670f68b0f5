"""Running the review app on this machine alone."""

import logging
import secrets
import time
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from threading import Thread
from typing import Any

from waitress.server import create_server
from waitress.wasyncore import close_all

from crackseg.errors import CracksegError
from crackseg.files import StrPath
from crackseg.review.app import create_app
from crackseg.review.desk import open_desk
from crackseg.review.keeping_up import Exporter

log = logging.getLogger(__name__)

LOOPBACK = "127.0.0.1"


def serve_review(
    inspection: StrPath,
    *,
    port: int = 0,
    browser: bool = True,
    ready: Callable[[str], None] = print,
) -> None:
    """Serve the app until Ctrl-C. `ready` gets its address. Port 0 is any free one."""
    if not 0 <= port <= 65535:
        raise CracksegError(f"--port is from 1 to 65535, not {port}.")
    desk, token = open_desk(inspection), secrets.token_urlsafe(24)
    exporter = Exporter(desk)
    sockets: dict[int, Any] = {}
    try:
        app = create_app(desk, token, exporter.wake)
        server: Any = create_server(app, sockets, host=LOOPBACK, port=port)
    except OSError as error:
        raise CracksegError(
            f"Port {port} cannot be used ({error.strerror}). Give another --port, or none."
        ) from error
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # it warns of every short wait
    url = f"http://{LOOPBACK}:{server.effective_port}/{token}/"
    # Ctrl-C is raised in the main thread, and inside waitress's loop it can leave a lock held.
    loop = Thread(target=server.run, daemon=True)
    with exporter, suppress(KeyboardInterrupt):
        loop.start()
        try:
            log.info("Every decision is saved at once. Press Ctrl-C to end. Open this address:")
            ready(url)
            if browser:  # some browsers hold the caller until they close
                Thread(target=webbrowser.open, args=[url], daemon=True).start()
            while loop.is_alive():
                time.sleep(0.2)  # on Windows, Ctrl-C would not interrupt a join
        finally:
            server.task_dispatcher.shutdown()
            server.trigger.pull_trigger(lambda: close_all(sockets))
            loop.join()
