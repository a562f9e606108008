import gzip
import re
from pathlib import Path

import pytest


@pytest.fixture
def events():
    """The text of each LHE event in a run folder."""

    def read(folder):
        text = gzip.decompress(Path(folder, "events.lhe.gz").read_bytes()).decode()
        return re.findall(r"<event>.*?</event>", text, re.S)

    return read
