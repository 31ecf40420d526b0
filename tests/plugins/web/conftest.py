from contextlib import ExitStack

import pytest

for module in ("starlette", "uvicorn", "websockets", "segno", "platformdirs"):
    pytest.importorskip(module, reason="network tables need the extra `web`")

from plugins.web.hosts import ProcessHost, ThreadHost  # noqa: E402


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    with ThreadHost(tmp_path_factory.mktemp("host") / "tables.sqlite") as host:
        yield host


@pytest.fixture
def host_with(tmp_path):
    with ExitStack() as hosts:
        yield lambda **limits: hosts.enter_context(ThreadHost(tmp_path / "own.sqlite", **limits))


@pytest.fixture
def process(tmp_path):
    with ProcessHost(tmp_path / "tables.sqlite") as host:
        yield host
