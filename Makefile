# `make games` and `make test` set up their own environment in .venv.
PYTHON ?= python3
BIN := .venv/bin
LOWEST := .venv/lowest

.PHONY: games test test-windows quick lint lowest pictures format clean

games: .venv/product
	$(BIN)/punchboard build --all

test: .venv/development
	$(BIN)/pytest -n auto

test-windows: .venv/development
	.ci/windows -n auto -ra

quick: .venv/development
	$(BIN)/pytest -n auto -m 'not slow'

lint: .venv/development
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	for model in content/*/playtest*; do $(BIN)/mypy $$model || exit 1; done
	$(BIN)/lint-imports

# The starter game, on the oldest Python and direct dependencies that pyproject.toml allows.
lowest: .venv/development
	rm -rf $(LOWEST)
	$(BIN)/uv venv --quiet --python 3.11 $(LOWEST)
	$(BIN)/uv pip install --quiet --python $(LOWEST) --resolution lowest-direct --editable .
	$(LOWEST)/bin/punchboard new $(LOWEST)/starter
	$(LOWEST)/bin/punchboard build $(LOWEST)/starter --strict --to pdf,svg,png -o $(LOWEST)/output

format: .venv/development
	$(BIN)/ruff check --fix .
	$(BIN)/ruff format .

pictures: .venv/product
	$(BIN)/python docs/pictures.py
	$(BIN)/python docs/recipes.py

clean:
	rm -rf .venv dist

$(BIN)/pip:
	$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Punchboard needs Python 3.11 or newer. Try: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/product: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/development: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@ .venv/product
