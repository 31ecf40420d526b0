"""Follow docs/tutorial.md in the current folder: write its files, then run its commands."""

import re
import subprocess
from pathlib import Path

page = (Path(__file__).parents[1] / "docs/tutorial.md").read_text(encoding="utf-8")
for language, file, text in re.findall(r"^```(\w+)(?: file=(\S+))?\n(.*?)^```", page, re.M | re.S):
    if file:
        Path(file).parent.mkdir(parents=True, exist_ok=True)
        Path(file).write_text(text, encoding="utf-8")
    elif language == "sh":
        subprocess.run(["bash", "-euc", text], check=True, stdin=subprocess.DEVNULL)
