# `make check-abi` compares the shared library with 1.0.0. It has a build of its own, for the debug information.

.PHONY: check-abi packages-abi

packages-abi:
	@deploy/install-packages abi

check-abi: | packages-abi
	@$(MAKE) --no-print-directory BUILD=$(BUILD)/abi SANITIZE= CFLAGS='-O0 -g' $(BUILD)/abi/$(SHARED_LIBRARY)
	@tests/abi/run check $(BUILD)/abi/$(SHARED_LIBRARY)
