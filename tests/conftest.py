import os
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Lock, Thread
from time import sleep
from urllib.parse import unquote

import pytest

from rlconf.process import collect_garbage_rarely, keep_freed_memory

# As in the commands and the jobs. The workers have a core each, so BLAS's threads would only spin.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
collect_garbage_rarely()
keep_freed_memory()


@pytest.fixture(scope="session", autouse=True)
def one_signature_a_kernel():
    """Numba numbers a function's cache files, so two jobs could swap two signatures' code."""
    yield
    from numba.extending import is_jitted

    modules = [module for name, module in sys.modules.items() if name.startswith("rlconf.")]
    kernels = {value for module in modules for value in vars(module).values() if is_jitted(value)}
    assert [kernel.__name__ for kernel in kernels if len(kernel.signatures) > 1] == []


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        path, fault = unquote(self.path).lstrip("/"), self.server.fault
        with self.server.lock:
            self.server.requests.append(path)
            self.server.connections.add(self.client_address)
            fault = fault(len(self.server.requests)) if callable(fault) else fault
        content = self.server.files.get(path)
        self.close_connection = fault in ("hangs up", "silent", "cut off")
        if fault == "silent":
            sleep(0.3)
        elif fault == "hangs up":
            pass
        elif fault == "sign-in page":
            self.reply(200, b"Please sign in", {"Content-Type": "text/html"})
        elif fault == "403 for the rate":
            self.reply(403, b"No", {"X-RateLimit-Remaining": 0})
        elif fault and fault[0].isdigit():
            status, _, wait = fault.partition(" ")
            self.reply(int(status), b"No", {"Retry-After": wait} if wait else {})
        elif content is None:
            self.reply(404, b"No", {})
        else:
            faulty = {"cut off": content[: len(content) // 2], "wrong checksum": content[::-1]}
            self.reply(200, faulty.get(fault, content), {"Content-Length": len(content)})

    def do_CONNECT(self):
        self.reply(403, b"This proxy passes nothing on", {})

    def reply(self, status, content, headers):
        self.send_response(status)
        for name, value in ({"Content-Length": len(content)} | headers).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch):
    """A loopback server of `files`, which logs its `requests` and `connections`.

    Its `fault` is one that `Handler` names, a status with any Retry-After as in "429 5", or a
    function from the request's number to one of those.
    """
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.files, server.requests, server.fault = {}, [], None
        server.connections, server.lock = set(), Lock()
        server.url = f"http://127.0.0.1:{server.server_port}"
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()
