# Every tests/*/test_*.c is a Check program. `make check-NAME` runs tests/*/test_NAME.c alone.

TEST_SOURCES := $(sort $(wildcard tests/*/test_*.c))
SUPPORT_OBJECTS := $(call objects_of,$(call sources_in,tests/support))
CHECK_LIBS = $(call once,CHECK_LIBS,pkg-config --libs check)
test_name = $(patsubst test_%.c,%,$(notdir $(1)))

# `make test` runs every target in SUITES. Each puts $(suite) before its command, to have its tests counted.
suite = $(if $(TALLY),tests/tally/tally run $(if $(VERBOSE),--verbose) $(TALLY) $@)
node_suite = MAZED=$(abspath $(BUILD)/mazed) $(suite) node --test --test-reporter=spec

.PHONY: test test-c lint lint-c format packages-test packages-lint

packages-test: packages-build
	@deploy/install-packages test

packages-lint: packages-test
	@deploy/install-packages lint

# A test's own code takes longer to optimise than to run.
$(BUILD)/tests/%.o: tests/%.c | packages-test
	@mkdir -p $(@D)
	$(call step,CC,$<) $(COMPILE) -Itests -Wno-conversion -Wno-pedantic $(if $(filter test_%,$(@F)),-O0) \
		-MMD -MP -c $< -o $@

$(BUILD)/tests/support.a: $(SUPPORT_OBJECTS)
	@rm -f $@
	$(call step,AR,$@) $(AR) qcs $@ $^

define test_program
$(BUILD)/$(1:.c=): $(BUILD)/$(1:.c=.o) $(BUILD)/tests/support.a $(BUILD)/internals.a
	$$(call link,$$(CHECK_LIBS) $$(SERVER_LIBS))

.PHONY: check-$(call test_name,$(1))
check-$(call test_name,$(1)): $(BUILD)/$(1:.c=) $(if $(filter tests/unit/%,$(1)),,$(BUILD)/mazed)
	@MAZED=$(BUILD)/mazed $$(suite) $$<

SUITES += check-$(call test_name,$(1))
test-c: check-$(call test_name,$(1))
endef
$(foreach source,$(TEST_SOURCES),$(eval $(call test_program,$(source))))

# The tally gives the verdict: a suite that failed, or could not be built, shows there.
test:
	@rm -rf $(BUILD)/tally
	@$(MAKE) --no-print-directory --output-sync=target --keep-going $(ALL_CORES) TALLY=$(BUILD)/tally $(SUITES) || true
	@tests/tally/tally sum $(BUILD)/tally $(SUITES)

C_FILES = $(shell find src include tests -name node_modules -prune -o -name '*.[ch]' -print | sort)

# Other rules.mk files add their linters.
lint: lint-c

lint-c: | packages-lint
	clang-format --dry-run --Werror $(C_FILES)
	printf '%s\n' $(filter %.c,$(C_FILES)) | xargs -P $(shell getconf _NPROCESSORS_ONLN) -n 8 \
		sh -c 'clang-tidy --quiet "$$@" -- $(SOURCE_FLAGS) -Itests' tidy

format: | packages-lint
	clang-format -i $(C_FILES)
