# `make test-wasm` holds the WebAssembly module to the server's answers.

.PHONY: test-wasm

test-wasm: $(BUILD)/mazed wasm | packages-javascript
	@WASM=$(abspath $(WASM)) $(node_suite) tests/wasm/module.test.mjs

# The module is the same whatever the server is built with.
SUITES += $(if $(SANITIZE),,test-wasm)
