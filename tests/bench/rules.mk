.PHONY: bench bench-library

$(BUILD)/tests/bench/bench: $(call objects_of,$(wildcard tests/bench/*.c) tests/support/photo.c) $(BUILD)/internals.a
	$(call link,$(SERVER_LIBS))

# ONLY=generators (or shapes, growth, solvers, formats, photographs, requests, pictures, play, books) runs one table.
bench-library: $(BUILD)/tests/bench/bench
	@$< $(ONLY)

bench: bench-library
