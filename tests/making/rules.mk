# `make test-making` opens the cut files and the solids with admesh, ezdxf and Khronos's glTF validator.

.PHONY: test-making packages-making

packages-making: packages-build
	@deploy/install-packages making

tests/making/node_modules/.package-lock.json: tests/making/package-lock.json | packages-making
	$(npm_install)

test-making: $(BUILD)/mazed tests/making/node_modules/.package-lock.json | packages-making
	@$(node_suite) tests/making/*.test.js

SUITES += test-making
