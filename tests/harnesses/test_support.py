"""The checks that the slow tests lean on can fail."""

import runpy
import sys
from base64 import b64encode

import pytest

from tests.harnesses.endpoint import Endpoint
from tests.harnesses.support import HERE, rows_of, true_reply


def test_the_endpoint_knows_a_row_only_by_its_own_image():
    first, twin = rows_of("icons_shape_run", 2, twins=True)
    assert first["prompt"] == twin["prompt"]

    def request(row):
        url = f"data:image/png;base64,{b64encode(row['image']['bytes']).decode()}"
        content = [{"image_url": {"url": url}}, {"text": row["prompt"]}]
        return {"model": "any", "messages": [{"content": content}]}

    with Endpoint([first], true_reply) as endpoint:
        assert endpoint.answer(request(first))["choices"][0]["message"]["content"] == true_reply(
            first
        )
        with pytest.raises(KeyError):
            endpoint.answer(request(twin))


def test_the_guard_refuses_other_hosts(monkeypatch, tmp_path):
    """The hook is called as a plain function: no socket is opened."""
    hooks = []
    monkeypatch.setattr(sys, "addaudithook", hooks.append)
    monkeypatch.setenv("REFUSED_HOSTS", str(tmp_path / "refused"))
    runpy.run_path(HERE / "loopback_only" / "sitecustomize.py")
    hooks[0]("socket.connect", (None, ("127.0.0.1", 80)))
    with pytest.raises(OSError, match="not loopback"):
        hooks[0]("socket.getaddrinfo", ("elsewhere.invalid", 80))
    assert (tmp_path / "refused").read_text() == "elsewhere.invalid\n"
