"""Write the report of a study."""

from deckwright.report.page import write
from deckwright.study.script import arguments

with arguments(__doc__) as given:
    write(given.study)
