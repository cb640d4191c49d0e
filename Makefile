PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint bench

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable '.[dev,train]'
	touch $@ .venv/installed

# lint exits with 1 when it finds something, which is the point of the examples.
demo: .venv/installed
	rm -rf build/demo && mkdir -p build && cp -R examples build/demo
	cd build/demo && ../../$(BIN)/stylecheck lint .; test $$? -eq 1
	cd build/demo && ../../$(BIN)/stylecheck lint --fix .
	diff -ru examples build/demo; test $$? -eq 1

test: .venv/installed-dev
	$(BIN)/pytest

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

bench: .venv/installed
	$(BIN)/python -m benchmarks $(DOCS)
