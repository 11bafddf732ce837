# `make test-browser` drives the pages in Chromium. `make lint-js` checks all of the project's JavaScript.

BROWSER_TOOLS := tests/browser/node_modules/.package-lock.json
BROWSER_BIN := tests/browser/node_modules/.bin
PRETTIER := $(BROWSER_BIN)/prettier --config tests/browser/prettier.json --log-level warn \
	static/js static/css src/wasm/maze.js 'tests/browser/**/*.js'

.PHONY: test-browser lint-js format-js packages-javascript packages-browser

packages-javascript: packages-build
	@deploy/install-packages javascript

packages-browser: packages-javascript
	@deploy/install-packages browser

$(BROWSER_TOOLS): tests/browser/package-lock.json | packages-javascript
	$(npm_install)

test-browser: $(BUILD)/mazed $(BROWSER_TOOLS) | packages-browser
	@$(node_suite) tests/browser/pages.test.js

lint-js: $(BROWSER_TOOLS)
	$(BROWSER_BIN)/eslint --config tests/browser/eslint.config.js static src tests
	$(BROWSER_BIN)/tsc --project tests/browser/tsconfig.json
	$(BROWSER_BIN)/tsc --project tests/browser/tsconfig.solvers.json
	$(PRETTIER) --check

format-js: $(BROWSER_TOOLS)
	$(PRETTIER) --write

# The pages are the same whatever the server is built with.
SUITES += $(if $(SANITIZE),,test-browser)
lint: lint-js
format: format-js
