"""One job of the benchmark grid."""

from pathlib import Path

from deckwright.bench import jobs
from deckwright.bench.grid import Grid
from deckwright.study import script

parser = script.parser(__doc__)
parser.add_argument("job", choices="install reference answer simulate score report check gather".split())  # noqa: SIM905
parser.add_argument("subject", nargs="*", help="the wildcard of the job's rule, if it has one")
given = parser.parse_args()
with script.running(given.config) as config:
    getattr(jobs, given.job)(Grid(Path(), config), *given.subject)
