# `make wasm` puts maze.wasm and maze.js in build/wasm: the core and the JSON writers, for a game's client.

WASI_SYSROOT ?= /usr
WASM := $(BUILD)/wasm
WASM_CLANG = clang --target=wasm32-wasi --sysroot=$(WASI_SYSROOT)
WASM_CC = $(WASM_CLANG) -Oz -flto -mbulk-memory -msign-ext -mnontrapping-fptoint

# The linker drops what the module never calls. Of the formats, it has json and tiles.
WASM_SOURCES := $(CORE_OBJECTS:$(BUILD)/%.o=%.c) $(call sources_in,src/wasm) src/draw/view.c src/draw/openings.c src/write/format.c \
	src/write/tile_layout.c $(filter-out %/graph.c %/tiled.c %/tmj.c %/tmx.c %/autotile.c,$(call sources_in,src/write/document))
WASM_EXPORTS := request_begin request_answer request_error_detail request_error_param

.PHONY: wasm packages-wasm

wasm: $(WASM)/maze.wasm $(WASM)/maze.js

packages-wasm:
	@deploy/install-packages wasm

# The usual build gives the warnings, which preprocessed text would only confuse.
$(BUILD)/wasm-objects/%.o: %.c src/wasm/slim.sed | packages-wasm
	@mkdir -p $(@D)
	$(call step,WASM,$<) $(WASM_CC) -std=c17 -D_GNU_SOURCE -DNDEBUG -Iinclude -Isrc/wasm -Isrc \
		-E -P -MMD -MP -MT $@ $< -o $(@:.o=.i) && sed -i -z -E -f src/wasm/slim.sed $(@:.o=.i) && \
		$(WASM_CC) -std=c17 -w -c $(@:.o=.i) -o $@

# The C library calls these too, which link-time optimisation would not see.
$(addprefix $(BUILD)/wasm-objects/src/wasm/,libc.o heap.o): WASM_CC += -fno-lto

# The stack comes first, so that overrunning it traps, and ends below 1 MiB, where an address is a byte shorter.
# Moving work out of loops and branches only adds code, since the host compiles the module again.
$(WASM)/maze.wasm: $(WASM_SOURCES:%.c=$(BUILD)/wasm-objects/%.o)
	@mkdir -p $(@D)
	$(call step,LINK,$@) $(WASM_CLANG) -mexec-model=reactor -Wl,--strip-debug,--stack-first,-z,stack-size=983040 \
		-Wl,-mllvm,-disable-lsr,-mllvm,-disable-machine-licm,-mllvm,-enable-load-pre=false \
		$(WASM_EXPORTS:%=-Wl,--export=%) $^ -o $@ && \
		wasm-opt --flatten --rereloop -Oz --flatten --rereloop -Oz -Oz --low-memory-unused --zero-filled-memory \
		--strip-producers --strip-target-features $@ -o $@

$(WASM)/maze.js: src/wasm/maze.js
	@mkdir -p $(@D)
	$(call step,COPY,$@) cp $< $@ && echo '{"type": "module"}' >$(@D)/package.json

-include $(wildcard $(WASM_SOURCES:%.c=$(BUILD)/wasm-objects/%.d))
