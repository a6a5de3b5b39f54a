BIN := .venv/bin
INSTALL := $(BIN)/uv pip install --quiet --python $(BIN)/python --constraint requirements.lock
MANAGE := DJANGO_SETTINGS_MODULE=tests.settings $(BIN)/python manage.py

.PHONY: run quick test test-installs test-other-browsers test-postgres check messages bench lock browser

run: .venv/run.stamp
	$(BIN)/speedsite serve $(ARGS)

quick: .venv/dev.stamp
	$(BIN)/pytest -n 2 --dist worksteal -m "not long" --ignore tests/browser --ignore tests/operations $(ARGS)

test: .venv/dev.stamp browser
	$(BIN)/pytest -n 2 --dist worksteal $(ARGS)

test-installs: .venv/dev.stamp
	$(BIN)/pytest tests/installs $(ARGS)

# Needs Debian's firefox-esr, webkit2gtk-driver and xvfb.
test-other-browsers: .venv/other-browsers.stamp
	SE_OFFLINE=true SE_AVOID_STATS=true $(BIN)/pytest tests/other_browsers $(ARGS)

# Debian's pg_virtualenv starts a throwaway server and passes its address in PG* variables.
test-postgres: .venv/dev.stamp
	pg_virtualenv -t sh -c 'DATABASE_URL=postgres://$$PGUSER:$$PGPASSWORD@localhost:$$PGPORT/postgres \
		$(BIN)/pytest -n 2 -m "not browser" $(ARGS)'

check: .venv/dev.stamp node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(MANAGE) makemigrations --check --dry-run
	npx biome ci
	npx tsc
	npx eslint static tests/data/too-new.js
	npx stylelint 'static/**/*.css' tests/data/too-new.css

# `make messages ONLY=de` does one language.
ONLY :=
messages: .venv/dev.stamp
	$(MANAGE) makemessages $(ONLY:%=--locale %)
	$(MANAGE) compilemessages $(ONLY:%=--locale %) --ignore .venv --ignore node_modules

bench: .venv/dev.stamp browser
	$(BIN)/python -m tests.bench $(ARGS)

lock: $(BIN)/uv
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate \
		--all-extras --group dev --group other-browsers pyproject.toml -o requirements.lock

browser: .venv/dev.stamp
	@command -v chromium >/dev/null || $(BIN)/playwright install chromium

$(BIN)/uv:
	python3 -m venv .venv
	$(BIN)/pip install --quiet uv

.venv/run.stamp: pyproject.toml requirements.lock | $(BIN)/uv
	$(INSTALL) --editable .
	touch $@

.venv/dev.stamp: .venv/run.stamp
	$(INSTALL) --group dev
	touch $@

.venv/other-browsers.stamp: .venv/dev.stamp
	$(INSTALL) --group other-browsers
	touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci --silent
