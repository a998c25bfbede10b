PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --no-compile --constraint constraints.txt

# Every test worker and server would otherwise compile the project again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test lint lint-pages spec bench

run: .venv/.run
	$(BIN)/kataribe serve

# A file goes whole to one worker, so that its servers and browser start once. The slow browser files come first.
test: .venv/.dev
	$(BIN)/pytest --numprocesses 4 --dist loadfile --no-loadscope-reorder --durations 20 $(if $(THOROUGH),--thorough)

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/lint-imports

lint-pages: node_modules/.installed
	npm run --silent lint

spec: .venv/.run
	$(BIN)/python -m service.api > openapi.yaml

bench: .venv/.bench
	$(BIN)/python -m tests.benchmarks $(ONLY)

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml constraints.txt | $(BIN)/python
	$(PIP) --editable .
	touch $@

.venv/.dev .venv/.bench: .venv/.%: pyproject.toml constraints.txt | $(BIN)/python
	$(PIP) --editable ".[$*]"
	touch $@

node_modules/.installed: package.json
	npm install --silent --no-package-lock --ignore-scripts --no-audit --no-fund
	touch $@
