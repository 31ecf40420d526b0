"""What holds with or without the `rl` extra."""

import subprocess
import sys

import pytest


@pytest.mark.parametrize("missing", ["numpy", "pettingzoo"])
def test_a_missing_extra_is_named(missing):
    script = f"import sys; sys.modules[{missing!r}] = None; import cardengine_plugins.rl"
    outcome = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert outcome.returncode == 1
    assert outcome.stderr.strip().endswith('pip install -e ".[rl]"')
