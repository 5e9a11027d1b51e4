"""A loopback chat endpoint that answers rows truly, unless it is told to misbehave."""

import base64
import json
import threading
from collections import Counter
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.harnesses.support import true_reply


def completion(content, finish_reason="stop", **message):
    message = {"role": "assistant", "content": content, **message}
    return {"choices": [{"index": 0, "message": message, "finish_reason": finish_reason}]}


class Server(ThreadingHTTPServer):
    """`behave(http, row, attempt)` may respond itself, and then returns True."""

    request_queue_size = 64

    def __init__(self, rows, behave=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.rows, self.behave = rows, behave
        self.asked, self.requests, self.keys = Counter(), [], set()
        self.lock, self.closing = threading.Lock(), threading.Event()
        self.url = f"http://127.0.0.1:{self.server_port}/v1"

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.005,), daemon=True).start()
        return self

    def __exit__(self, *error):
        self.closing.set()
        self.shutdown()
        self.server_close()

    def row_of(self, request):
        content = request["messages"][-1]["content"]
        if isinstance(content, str):
            return next(row for row in self.rows if row["prompt"] in content)
        png = base64.b64decode(content[0]["image_url"]["url"].partition(",")[2])
        row = next(row for row in self.rows if row["image"]["bytes"] == png)
        assert row["prompt"] in content[1]["text"]
        return row


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server = self.server
        with suppress(ConnectionError, json.JSONDecodeError):  # The client has given up.
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            if self.path != "/v1/chat/completions":
                self.respond(404, {"detail": "Not Found"})
                return
            row = server.row_of(request)
            with server.lock:
                server.asked[row["id"]] += 1
                attempt = server.asked[row["id"]]
                server.requests.append(request)
                server.keys.add(self.headers["Authorization"])
            if not (server.behave and server.behave(self, row, attempt)):
                self.respond(200, completion(true_reply(row)))

    def respond(self, status, body, headers=()):
        data = body.encode() if isinstance(body, str) else json.dumps(body).encode()
        self.send_response(status)
        for name, value in {"Content-Type": "application/json", **dict(headers)}.items():
            self.send_header(name, value)
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)
        return True

    def stall(self):
        return self.server.closing.wait()

    def trickle(self):
        """As gateways do, to keep a connection open."""
        self.send_response(200)
        self.end_headers()
        while not self.server.closing.wait(0.02):
            self.wfile.write(b" ")
        return True

    def log_message(self, *args):
        pass
