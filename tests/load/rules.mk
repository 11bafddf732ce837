# Load tests. They take the whole machine, so they run one at a time and are not part of `make test`.

LOAD_SECONDS ?= 60

.PHONY: load load-replicas load-flood load-stream packages-load

packages-load:
	@deploy/install-packages load

load:
	@$(MAKE) --no-print-directory -j1 load-replicas load-flood load-stream

load-replicas: $(BUILD)/mazed | packages-load
	@BUILD=$(BUILD) tests/load/replicas

$(addprefix $(BUILD)/tests/load/,flood stream): %: %.o $(BUILD)/tests/support.a $(BUILD)/internals.a
	$(call link,$(CHECK_LIBS))

load-flood load-stream: load-%: $(BUILD)/tests/load/% $(BUILD)/mazed
	@MAZED=$(BUILD)/mazed LOAD_SECONDS=$(LOAD_SECONDS) $<
