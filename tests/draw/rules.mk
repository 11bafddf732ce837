# `make test-draw` runs the suites for pictures alone.

DRAW_CHECKS := $(foreach source,$(wildcard tests/draw/test_*.c),check-$(call test_name,$(source)))

.PHONY: test-draw packages-draw

packages-draw: packages-test
	@deploy/install-packages draw fonts

$(DRAW_CHECKS): | packages-draw

test-draw: $(DRAW_CHECKS)

# For every suite, since any may draw text.
export LSAN_OPTIONS := suppressions=$(CURDIR)/tests/draw/leaks.supp:print_suppressions=0
export TSAN_OPTIONS := suppressions=$(CURDIR)/tests/draw/races.supp
