# Every tests/fuzz/fuzz_NAME.c is a libFuzzer target, run under ASan and UBSan. `make fuzz` runs each in turn for
# FUZZ_SECONDS, and `make fuzz-NAME` runs one. It starts from tests/fuzz/seeds/NAME/ and takes words from
# tests/fuzz/NAME.dict, where those exist. What it learns, and any input that fails, is kept in build/fuzz/.

FUZZ_SECONDS ?= 120
FUZZ_BUILD ?= build/fuzz
FUZZ_NAMES := $(patsubst tests/fuzz/fuzz_%.c,%,$(sort $(wildcard tests/fuzz/fuzz_*.c)))
FUZZ_TARGETS := $(addprefix fuzz-,$(FUZZ_NAMES))

.PHONY: fuzz packages-fuzz $(FUZZ_TARGETS)

packages-fuzz: packages-test
	@deploy/install-packages fuzz

fuzz:
	@$(MAKE) --no-print-directory -j1 $(FUZZ_TARGETS)

$(BUILD)/tests/fuzz/fuzz_%: $(BUILD)/tests/fuzz/fuzz_%.o $(BUILD)/internals.a
	$(call link,-fsanitize=fuzzer $(SERVER_LIBS))

$(FUZZ_TARGETS): fuzz-%: | packages-fuzz
	@$(MAKE) --no-print-directory BUILD=$(FUZZ_BUILD) CC=clang SANITIZE=address,undefined \
		CFLAGS='-O1 -g -fsanitize=fuzzer-no-link' $(FUZZ_BUILD)/tests/fuzz/fuzz_$*
	@mkdir -p $(FUZZ_BUILD)/corpus/$*
	$(FUZZ_BUILD)/tests/fuzz/fuzz_$* -max_total_time=$(FUZZ_SECONDS) -max_len=4096 -timeout=20 -verbosity=0 \
		-print_funcs=0 -print_final_stats=1 -artifact_prefix=$(FUZZ_BUILD)/$*- $(addprefix -dict=,$(wildcard tests/fuzz/$*.dict)) \
		$(FUZZ_BUILD)/corpus/$* $(wildcard tests/fuzz/seeds/$*)
