PYTHON ?= python3
BIN := .venv/bin
BENCHMARKS ?= collider_speed transport_shards planning_speed

.PHONY: install browser demo lint test test-fast test-slurm benchmark

# A wheel comes with byte code. Under PYTHONDONTWRITEBYTECODE a clone would compile anew for every job.
install: .venv/installed
	$(BIN)/python -m compileall -q src

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	touch $@

demo: install
	$(BIN)/deckwright run --file config/requests/ttbar_13tev.txt --yes
	$(BIN)/deckwright run --file config/requests/bragg_peak.txt --yes

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/snakefmt --check Snakefile rules
	$(BIN)/mypy

# For the web page's tests: a browser on PATH, else Debian's, else Playwright's own. Without one, only they fail.
browser: install
	-@command -v chromium || command -v chromium-browser || command -v google-chrome \
	  || { [ "$$(id -u)" = 0 ] && apt-get update -qq \
	       && DEBIAN_FRONTEND=noninteractive apt-get install -qq -o DPkg::Lock::Timeout=300 \
	          --no-install-recommends chromium >/dev/null; } \
	  || $(BIN)/playwright install --only-shell chromium

test: lint browser
	$(BIN)/pytest -n 2 --dist loadgroup

test-fast: install
	$(BIN)/pytest -n 2 --dist loadgroup -m "not engine and not slow"

test-slurm: install
	$(BIN)/python -m pip install --quiet --editable ".[slurm]"
	$(BIN)/pytest tests/slurm/test_slurm.py

benchmark: install
	@status=0; for name in $(BENCHMARKS); do $(BIN)/python benchmarks/$$name.py || status=1; done; exit $$status
