"""Just enough of the Hugging Face Hub, on loopback, for the real clients to push and load."""

import base64
import hashlib
import json
import re
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, unquote, urlsplit

import yaml

TOKEN = "hf_" + "loopbackWriter" * 3
READ_ONLY_TOKEN = "hf_" + "loopbackReader" * 3
USER = "someone"
LFS_SUFFIXES = (".parquet", ".png")
LICENSES = ("apache-2.0", "mit")
REPO = r"([^/]+/[^/]+)"


class Refusal(Exception):
    def __init__(self, status, message, code=None, *, headers=None, html=False):
        self.status, self.message, self.code = status, message, code
        self.headers, self.html = headers or {}, html


@dataclass
class Repo:
    private: bool
    history: dict = field(default_factory=dict)

    def commit(self, files):
        sha = hashlib.sha1(f"{id(self)} {len(self.history)}".encode()).hexdigest()
        self.history[sha] = files
        return sha

    @property
    def head(self):
        return next(reversed(self.history))

    @property
    def files(self):
        return self.history[self.head]


def git_oid(content):
    return hashlib.sha1(b"blob %d\0" % len(content) + content).hexdigest()


def oid(path, content):
    return hashlib.sha256(content).hexdigest() if path.endswith(LFS_SUFFIXES) else git_oid(content)


class Hub(ThreadingHTTPServer):
    """`before(method, path)` is called ahead of each request, and `after_commit()` between making
    a commit and answering. Either may raise a Refusal."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.reset()
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def reset(self):
        self.repos, self.blobs, self.requests = {}, {}, []
        self.before = lambda method, path: None
        self.after_commit = lambda: None
        self.most_card_bytes = 1_000_000

    def add_repo(self, name, files=(), private=False):
        repo = self.repos[name] = Repo(private)
        repo.commit({".gitattributes": b"*.parquet filter=lfs\n", **dict(files)})
        return repo

    def count(self, method, fragment=""):
        return sum(seen == method and fragment in path for seen, path in self.requests)

    def close(self):
        self.shutdown()
        self.server_close()


class Handler(BaseHTTPRequestHandler):
    def respond(self):
        address = urlsplit(self.path)
        path, self.query = unquote(address.path), parse_qs(address.query)
        self.body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.token = self.headers.get("Authorization", "").removeprefix("Bearer ")
        self.server.requests.append((self.command, path))
        try:
            self.server.before(self.command, path)
            for method, pattern, action in ROUTES:
                if self.command in method and (found := re.fullmatch(pattern, path)):
                    return action(self, *found.groups())
            raise Refusal(404, f"No route for {path}")
        except Refusal as refusal:
            if refusal.html:  # As from a gateway.
                page = f"<html><h1>{refusal.message}</h1></html>".encode()
                return self.send(
                    page, refusal.status, {"Content-Type": "text/html", **refusal.headers}
                )
            headers = {"X-Error-Message": refusal.message, **refusal.headers}
            if refusal.code:
                headers |= {"X-Error-Code": refusal.code}
            return self.send({"error": refusal.message}, refusal.status, headers)

    do_GET = do_HEAD = do_POST = do_PUT = respond

    def log_message(self, *args):
        pass

    def send(self, content, status=200, headers=None):
        data = content if isinstance(content, bytes) else json.dumps(content).encode()
        self.send_response(status)
        kind = "application/octet-stream" if isinstance(content, bytes) else "application/json"
        for name, value in {"Content-Type": kind, **(headers or {})}.items():
            self.send_header(name, value)
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(data)

    def require_writer(self):
        if self.token != TOKEN:
            # It quotes the token, so that tests can see whether the client passes that on.
            status = 403 if self.token == READ_ONLY_TOKEN else 401
            raise Refusal(status, f"The token {self.token} may not write")

    def repo(self, name):
        repo = self.server.repos.get(name)
        if repo is None or (repo.private and self.token not in (TOKEN, READ_ONLY_TOKEN)):
            raise Refusal(404, "Repository not found", "RepoNotFound")
        return repo

    def snapshot(self, name, revision):
        repo = self.repo(name)
        sha = repo.head if revision in (None, "main") else revision
        if sha not in repo.history:
            raise Refusal(404, "Revision not found", "RevisionNotFound")
        return sha, repo.history[sha]

    def create(self):
        self.require_writer()
        asked = json.loads(self.body)
        name = f"{asked['organization'] or USER}/{asked['name']}"
        exists = name in self.server.repos
        if not exists:
            private = bool(asked.get("private")) or asked.get("visibility") == "private"
            self.server.add_repo(name, private=private)
        self.send({"url": f"{self.server.url}/datasets/{name}"}, 409 if exists else 200)

    def validate_yaml(self):
        card = json.loads(self.body)["content"]
        if len(card.encode()) > self.server.most_card_bytes:
            raise Refusal(413, "Payload Too Large", html=True)
        metadata = yaml.safe_load(card.split("---\n")[1])
        if metadata.get("license", "mit") not in LICENSES:
            return self.send({"errors": [{"message": f'"license" must be one of {LICENSES}'}]}, 400)
        return self.send({})

    def preupload(self, name):
        self.require_writer()
        there = self.repo(name).files
        self.send({"files": [
            {
                "path": path,
                "uploadMode": "lfs" if path.endswith(LFS_SUFFIXES) else "regular",
                "shouldIgnore": False,
                "oid": oid(path, there[path]) if path in there else None,
            }
            for path in (file["path"] for file in json.loads(self.body)["files"])
        ]})  # fmt: skip

    def lfs_batch(self, name):
        self.require_writer()
        objects = json.loads(self.body)["objects"]
        for item in objects:
            if item["oid"] not in self.server.blobs:
                item["actions"] = {"upload": {"href": f"{self.server.url}/lfs/{item['oid']}"}}
        self.send({"transfer": "basic", "objects": objects})

    def lfs_put(self, sha256):
        assert hashlib.sha256(self.body).hexdigest() == sha256
        self.server.blobs[sha256] = self.body
        self.send({})

    def commit(self, name):
        self.require_writer()
        repo = self.repo(name)
        files = dict(repo.files)
        for line in map(json.loads, self.body.splitlines()):
            kind, value = line["key"], line["value"]
            if kind == "header" and value.get("parentCommit", repo.head) != repo.head:
                raise Refusal(412, "A commit has happened since")
            if kind == "file":
                files[value["path"]] = base64.b64decode(value["content"])
            elif kind == "lfsFile":
                files[value["path"]] = self.server.blobs[value["oid"]]
            elif kind == "deletedFile":
                del files[value["path"]]
        sha = repo.commit(files)
        self.server.after_commit()
        self.send(
            {"commitUrl": f"{self.server.url}/datasets/{name}/commit/{sha}", "commitOid": sha}
        )

    def info(self, name, revision):
        sha, files = self.snapshot(name, revision)
        siblings = [{"rfilename": path} for path in files]
        self.send(
            {"id": name, "sha": sha, "private": self.repo(name).private, "siblings": siblings}
        )

    def tree(self, name, revision, folder):
        prefix = f"{folder.strip('/')}/" if folder and folder.strip("/") else ""
        entries = self.entries(name, revision)
        inside = [entry for path, entry in entries.items() if path.startswith(prefix)]
        if not inside:
            raise Refusal(404, "Entry not found", "EntryNotFound")
        if self.query.get("recursive", [""])[0].lower() != "true":
            inside = [entry for entry in inside if "/" not in entry["path"][len(prefix) :]]
        self.send(inside)

    def paths_info(self, name, revision):
        entries = self.entries(name, revision)
        asked = parse_qs(self.body.decode())["paths"]
        self.send([entries[path] for path in asked if path in entries])

    def entries(self, name, revision):
        entries = {}
        for path, content in sorted(self.snapshot(name, revision)[1].items()):
            for slash in re.finditer("/", path):
                folder = path[: slash.start()]
                entries[folder] = {"type": "directory", "path": folder, "oid": "0" * 40}
            size = len(content)
            entries[path] = {"type": "file", "path": path, "size": size, "oid": git_oid(content)}
            if path.endswith(LFS_SUFFIXES):
                entries[path]["oid"] = git_oid(b"pointer" + content)
                entries[path]["lfs"] = {"oid": oid(path, content), "size": size, "pointerSize": 130}
        return entries

    def resolve(self, name, revision, path):
        sha, files = self.snapshot(name, revision)
        if path not in files:
            raise Refusal(404, "Entry not found", "EntryNotFound")
        content = files[path]
        headers = {"ETag": f'"{oid(path, content)}"', "X-Repo-Commit": sha}
        if found := re.fullmatch(r"bytes=(\d+)-(\d*)", self.headers.get("Range", "")):
            first, last = int(found[1]), min(int(found[2] or len(content)), len(content) - 1)
            headers["Content-Range"] = f"bytes {first}-{last}/{len(content)}"
            return self.send(content[first : last + 1], 206, headers)
        return self.send(content, 200, headers)


ROUTES = [
    ("POST", "/api/repos/create", Handler.create),
    ("POST", "/api/validate-yaml", Handler.validate_yaml),
    ("POST", f"/api/datasets/{REPO}/preupload/main", Handler.preupload),
    ("POST", f"/api/datasets/{REPO}/commit/main", Handler.commit),
    ("POST", f"/api/datasets/{REPO}/paths-info/([^/]+)", Handler.paths_info),
    ("POST", rf"/datasets/{REPO}\.git/info/lfs/objects/batch", Handler.lfs_batch),
    ("PUT", r"/lfs/(\w+)", Handler.lfs_put),
    ("GET", f"/api/datasets/{REPO}(?:/revision/([^/]+))?", Handler.info),
    ("GET", f"/api/datasets/{REPO}/tree/([^/]+)(/.*)?", Handler.tree),
    ("GET HEAD", f"/datasets/{REPO}/resolve/([^/]+)/(.+)", Handler.resolve),
]
