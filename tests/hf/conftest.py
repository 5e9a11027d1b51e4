from tests.hf.support import drawn, hub, private_cache  # noqa: F401
