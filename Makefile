PYTHON ?= python3
BIN := .venv/bin
REQUEST := Simulate top pairs at 13 TeV with 1000 events. Run Pythia8 and Delphes, \
plot the leading jet pT and the missing energy, and save it as ttbar_13tev.

.PHONY: install demo lint test test-fast

install: .venv/installed

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	touch $@

demo: install
	$(BIN)/deckwright run "$(REQUEST)" --yes

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/snakefmt --check Snakefile rules
	$(BIN)/mypy

test: lint
	$(BIN)/pytest -n 2 --dist loadgroup

test-fast: install
	$(BIN)/pytest -n 2 --dist loadgroup -m "not engine and not slow"
