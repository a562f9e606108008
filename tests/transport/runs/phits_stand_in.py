"""A STAND-IN for PHITS. It computes nothing: it notes how it was started, and replays given files."""

import json
import os
import shutil
import sys
from pathlib import Path

script = json.loads(Path(os.environ["STAND_IN_SCRIPT"]).read_text())
given = sys.stdin.read()
deck = sys.argv[1] if sys.argv[1:] else given.partition("=")[2].strip()
call = {
    "arguments": sys.argv[1:],
    "stdin": given,
    "threads": os.environ["OMP_NUM_THREADS"],
    "phitspath": os.environ["PHITSPATH"],
    "deck": Path(deck).read_bytes().decode("latin-1"),
    "files": sorted(str(path) for path in Path().rglob("*") if path.is_file()),
}
Path(script["call"]).write_text(json.dumps(call))
for name, source in script["replay"].items():
    shutil.copyfile(source, name)
print(script["says"])
sys.exit(script["status"])
