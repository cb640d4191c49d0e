PYTHON ?= python3
BIN := .venv/bin
EDICT ?= /usr/share/edict/edict
EDITORS := build/editors
NODE_MODULES := vscode-client/node_modules/.package-lock.json

# $(call need,PROGRAM,WHERE TO GET IT)
need = command -v $(1) >/dev/null || { echo "$(1) is not on PATH: $(2)" >&2; exit 1; }

.PHONY: corpora models demo test lint docs bench vsix lint-extension test-editors chromium test-windows wine

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable '.[dev,train]' torch==2.13.0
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
	$(BIN)/lint-imports

# Writes the pages under docs/rules/ and the JSON Schema of the configuration, from the rules.
docs: .venv/installed
	$(BIN)/python docs/generate.py

bench: .venv/installed-dev
	$(BIN)/python -m benchmarks "$(or $(DOCS),$(error name a folder of Markdown files: make bench DOCS=folder))" $(ARGS)

# CLONES=folder reads existing clones, at folder/OWNER/NAME, in place of the network.
corpora: .venv/installed-dev
	@$(call need,git,the corpora are read from git repositories)
	$(BIN)/python -m stylecheck_training.corpora $(if $(CLONES),--clones "$(CLONES)")

# Each run resumes where it stopped. The shipped weights are replaced only once all have finished.
models: REGISTER = training/configs/register.toml --set 'data.dictionary="$(EDICT)"'
models: corpora
	@test -f "$(EDICT)" || { echo "$(EDICT) is missing: install Debian's edict, or set EDICT" >&2; exit 1; }
	$(BIN)/stylecheck train predictor training/configs/predictor.toml
	$(BIN)/stylecheck export runs/predictor build/lstm
	$(BIN)/stylecheck train predictor training/configs/predictor-rivals.toml
	$(BIN)/stylecheck export runs/predictor-rivals build/lstm-rivals
	$(BIN)/stylecheck train predictor training/configs/predictor-clause.toml
	$(BIN)/stylecheck train register $(REGISTER)
	$(BIN)/stylecheck train register $(REGISTER) --run-dir runs/register-refined \
		--set 'start-from="runs/register"' --set data.share=0.3 \
		--set training.steps=1000 --set training.learning-rate=0.0015
	$(BIN)/stylecheck export runs/predictor-clause stylecheck/models/weights
	$(BIN)/stylecheck export runs/register-refined stylecheck/models/weights

$(NODE_MODULES): vscode-client/package-lock.json
	@$(call need,npm,install Node.js 20 or later)
	cd vscode-client && npm ci --ignore-scripts --no-audit --no-fund

# Writes build/stylecheck.vsix, which carries a wheel of the server.
vsix: $(NODE_MODULES) | $(BIN)/python
	rm -rf vscode-client/dist && mkdir -p build
	$(BIN)/pip wheel --quiet --no-deps --wheel-dir vscode-client/dist .
	cd vscode-client && npm run --silent package

lint-extension: $(NODE_MODULES)
	cd vscode-client && npm run --silent lint

$(EDITORS)/nvim/bin/nvim: PACKAGE := nvim=0.12
$(EDITORS)/code-server/bin/code-server: PACKAGE := code-server=4.114
$(EDITORS)/nvim/bin/nvim $(EDITORS)/code-server/bin/code-server:
	@$(call need,micromamba,it installs $(PACKAGE) from conda-forge)
	micromamba create --quiet --yes --channel conda-forge --prefix "$(abspath $(@D)/..)" $(PACKAGE)

# These are the only things that go outside the checkout, and so only for root on Debian, as in CI.
# $(call debian,PROGRAM,PACKAGES)
debian = if ! command -v $(1) >/dev/null && [ "$$(id -u)" = 0 ] && command -v apt-get >/dev/null; then \
		apt-get -qq update && DEBIAN_FRONTEND=noninteractive apt-get -qq install \
			--no-install-recommends $(2) >/dev/null; \
	fi; $(call need,$(1),on Debian it comes with $(2))

chromium:
	@$(call debian,chromium,chromium fonts-noto-cjk fonts-noto-color-emoji)

wine:
	@$(call debian,wine,wine wine64)
	@$(call debian,x86_64-w64-mingw32-gcc,gcc-mingw-w64-x86-64-win32)

test-windows: .venv/installed-dev wine
	@$(call need,micromamba,it installs Python for Windows from conda-forge)
	tests/windows/run tests/cli tests/server

test-editors: .venv/installed-dev vsix chromium $(EDITORS)/nvim/bin/nvim $(EDITORS)/code-server/bin/code-server
	$(BIN)/pytest tests/editors/*.py
	cd vscode-client && npm run --silent test
