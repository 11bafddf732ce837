# Holds api/openapi.yaml, and the examples in the docs, to the real server.

SPEC_TOOLS := tests/spec/node_modules/.package-lock.json

.PHONY: test-spec test-docs lint-spec packages-spec

packages-spec: packages-test
	@deploy/install-packages spec

$(SPEC_TOOLS): tests/spec/package-lock.json | packages-spec
	cd tests/spec && npm ci --no-audit --no-fund --ignore-scripts --loglevel=error

test-spec: $(BUILD)/mazed $(SPEC_TOOLS)
	@MAZED=$(BUILD)/mazed node --test --test-reporter=spec $(filter-out %/docs.test.js,$(wildcard tests/spec/*.test.js))

test-docs: $(BUILD)/mazed | packages-spec
	@MAZED=$(BUILD)/mazed node --test --test-reporter=spec tests/spec/docs.test.js

lint-spec: $(SPEC_TOOLS)
	REDOCLY_SUPPRESS_UPDATE_NOTICE=true tests/spec/node_modules/.bin/redocly lint --config tests/spec/redocly.yaml api/openapi.yaml

test-all: test-spec test-docs
lint: lint-spec
