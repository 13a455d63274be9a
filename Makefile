PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
SUDO := $(if $(filter 0,$(shell id -u)),,sudo)

.PHONY: run test lint benchmark theory swipl

run: swipl $(VENV)/product
	$(BIN)/ilp reproduce

test: swipl $(VENV)/test
	$(BIN)/pytest -q -n auto

lint: $(VENV)/lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

benchmark: swipl $(VENV)/product
	$(BIN)/python benchmarks/commands.py

# CORPORA is a folder of NLTK's corpora, and TEACH holds options of `ilp teach`: see docs/teacher.md.
theory: $(VENV)/teach
	@test -d "$(CORPORA)" || { echo "Name the folder of NLTK's corpora: make theory CORPORA=DIR"; exit 2; }
	PATH="$(abspath $(BIN)):$$PATH" sh data/theory/build.sh "$(CORPORA)" data/theory/attachment.pl $(TEACH)

swipl:
	@if command -v swipl >/dev/null; then :; \
	elif command -v apt-get >/dev/null; then \
		echo "SWI-Prolog is missing, so apt installs swi-prolog-nox."; \
		$(SUDO) apt-get update -qq && $(SUDO) env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq swi-prolog-nox; \
	elif command -v brew >/dev/null; then \
		echo "SWI-Prolog is missing, so Homebrew installs swi-prolog."; \
		brew install swi-prolog; \
	else \
		echo "Install SWI-Prolog 9 (https://www.swi-prolog.org), and run make again."; exit 1; \
	fi

$(VENV)/product: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install -q -e .
	touch $@

$(VENV)/test $(VENV)/lint $(VENV)/teach: $(VENV)/product
	$(BIN)/pip install -q -e '.[$(@F)]'
	touch $@
