# Holds api/openapi.yaml, and the examples in the docs, to the real server.

SPEC_TOOLS := tests/spec/node_modules/.package-lock.json

.PHONY: test-spec test-docs lint-spec packages-spec

packages-spec: packages-test
	@deploy/install-packages spec

$(SPEC_TOOLS): tests/spec/package-lock.json | packages-spec
	$(npm_install)

test-spec: $(BUILD)/mazed $(SPEC_TOOLS)
	@$(node_suite) $(filter-out %/docs.test.js,$(wildcard tests/spec/*.test.js))

test-docs: $(BUILD)/mazed | packages-spec
	@$(node_suite) tests/spec/docs.test.js

lint-spec: $(SPEC_TOOLS)
	REDOCLY_SUPPRESS_UPDATE_NOTICE=true tests/spec/node_modules/.bin/redocly lint --config tests/spec/redocly.yaml api/openapi.yaml

SUITES += test-spec test-docs
lint: lint-spec
