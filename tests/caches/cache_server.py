"""Bazel's HTTP cache protocol on loopback: PUT keeps a body, GET returns it. Prints its port."""

from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

blobs: dict[str, bytes] = {}


class Cache(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def answer(self, status: int, body: bytes = b"") -> None:
        self.send_response(status)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def do_GET(self) -> None:
        self.answer(200 if self.path in blobs else 404, blobs.get(self.path, b""))

    def do_PUT(self) -> None:
        blobs[self.path] = self.rfile.read(int(self.headers["Content-Length"]))
        self.answer(200)


server = ThreadingHTTPServer(("127.0.0.1", 0), Cache)
print(server.server_port, flush=True)
server.serve_forever()
