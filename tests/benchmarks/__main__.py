"""Run the benchmarks: `python tests/benchmarks [NAME...]`. Each bench_NAME.py has a `run()`."""

import importlib
import os
import platform
import sys
from pathlib import Path

HERE = Path(__file__).parent
sys.path.insert(1, str(HERE.parent))

if __name__ == "__main__":
    known = sorted(path.stem.removeprefix("bench_") for path in HERE.glob("bench_*.py"))
    if unknown := set(sys.argv[1:]) - set(known):
        sys.exit(f"no benchmark {', '.join(unknown)}; choose from {', '.join(known)}")
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    for name in sys.argv[1:] or known:
        print(f"\n{name}", flush=True)
        importlib.import_module(f"bench_{name}").run()
