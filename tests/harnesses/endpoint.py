"""A loopback OpenAI-compatible server that knows a row by its pixels and its prompt."""

import base64
import hashlib
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO

from PIL import Image


class Endpoint:
    """Answers `reply(row)`. It refuses any request that is not exactly one row's image and text."""

    def __init__(self, rows, reply):
        self.rows = {_key(row["image"]["bytes"], row["prompt"]): row for row in rows}
        self.reply, self.given, self.refused = reply, [], []
        self.server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self.server.endpoint = self
        self.variables = {
            "OPENAI_BASE_URL": f"http://127.0.0.1:{self.server.server_port}/v1",
            "OPENAI_API_KEY": "none",
            "MODEL": "test/model",
        }

    def __enter__(self):
        threading.Thread(target=self.server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *error):
        self.server.shutdown()
        self.server.server_close()

    def answer(self, request):
        [message] = request["messages"]
        image, text = message["content"]
        png = base64.b64decode(image["image_url"]["url"].removeprefix("data:image/png;base64,"))
        row = self.rows[_key(png, text["text"])]
        reply = self.reply(row)
        for stop in request.get("stop") or ():
            reply = reply.split(stop)[0]
        self.given.append((row["id"], reply))
        message = {"role": "assistant", "content": reply}
        return {
            "id": "reply",
            "object": "chat.completion",
            "created": 0,
            "model": request["model"],
            "choices": [{"index": 0, "message": message, "finish_reason": "stop"}],
            "usage": {"prompt_tokens": 1, "completion_tokens": 1, "total_tokens": 2},
        }

    def assert_each_row_came_once(self):
        assert self.refused == []
        assert sorted(id for id, _ in self.given) == sorted(r["id"] for r in self.rows.values())


def _key(png, prompt):
    image = Image.open(BytesIO(png)).convert("RGB")
    return image.size, hashlib.sha1(image.tobytes()).digest(), prompt


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        endpoint = self.server.endpoint
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        try:
            if self.path != "/v1/chat/completions":
                raise LookupError(self.path)
            status, response = 200, endpoint.answer(request)
        except (LookupError, ValueError, TypeError, OSError) as error:
            endpoint.refused.append(repr(error)[:500])
            status, response = 400, {"error": {"message": endpoint.refused[-1]}}
        body = json.dumps(response).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *args):
        pass
