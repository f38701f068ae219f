"""A plain static host on loopback, as unlike our own server as the hosts that people use."""

import mimetypes
import re
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from pipcade.build.game import build_game
from pipcade.build.pages import assemble
from pipcade.headless import loader

TYPES = {".wasm": "application/wasm", ".js": "text/javascript"}


def site_of(*games):
    """The files of a site with these games, given by name or by folder."""
    return assemble([build_game(loader.load(game)) for game in games])


@contextmanager
def static_host(files, prefix="/", types=TYPES, headers=(), clean_urls=False):
    """Serve `files`, which may be changed meanwhile, under `prefix`. Folder addresses get a 403.

    With `clean_urls`, a page is only ever at an address with no ending and no final slash.
    """

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            path = self.path.split("?")[0]
            if clean_urls:
                clean = re.sub(r"/$|(/index)?\.html$", "", path)
                if clean != path:
                    self.send_response(301)
                    self.send_header("Location", clean)  # `npx serve` drops the query too
                    self.end_headers()
                    return
                pages = (path + ending for ending in ("/index.html", ".html"))
                path = next((page for page in pages if page.removeprefix(prefix) in files), path)
            body = files.get(path.removeprefix(prefix)) if path.startswith(prefix) else None
            if body is None:
                self.send_error(403 if path.endswith("/") else 404)
                return
            self.send_response(200)
            kind = types.get(path[path.rfind(".") :]) or mimetypes.guess_type(path)[0]
            self.send_header("Content-Type", kind or "application/octet-stream")
            self.send_header("Content-Length", str(len(body)))
            for name, value in headers:
                self.send_header(name, value)
            self.end_headers()
            with suppress(ConnectionError):  # a tab may close in the middle of a download
                self.wfile.write(body)

        def log_message(self, *_):
            pass

    class Server(ThreadingHTTPServer):
        request_queue_size = 64

    with Server(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}{prefix}"
        finally:
            server.shutdown()
