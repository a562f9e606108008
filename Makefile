PYTHON ?= python3
BIN := .venv/bin

.PHONY: install demo lint test test-fast

install: .venv/installed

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

test: lint
	$(BIN)/pytest -n 2 --dist loadgroup

test-fast: install
	$(BIN)/pytest -n 2 --dist loadgroup -m "not engine and not slow"
