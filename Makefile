# make            build/mazed and libmaze        make test    the tests
# make run        serve on localhost:8080        make lint    formatting and static analysis
# make install    under PREFIX and DESTDIR       make bench   the benchmark
#
# BUILD=folder keeps a variant apart; SANITIZE=address,undefined or SANITIZE=thread instruments it.
# V=1 prints every command, and all that the tests say.
# Each part of the tree adds its own targets in a rules.mk.

BUILD ?= build
CFLAGS ?= -O2 -g
VERSION := $(shell sed -n 's/^\#define MAZE_VERSION "\(.*\)"/\1/p' include/maze/context.h)

LIBRARY_PACKAGES := cairo pangocairo glib-2.0 libpng libisal libjpeg libwebp jansson expat zlib libzstd
SERVER_PACKAGES := libmicrohttpd gnutls

# Asked at first use and not before, because the packages may be installed by this very run.
once = $(eval $(1) := $$(shell $(2)))$($(1))
PACKAGE_CFLAGS = $(call once,PACKAGE_CFLAGS,pkg-config --cflags $(LIBRARY_PACKAGES) $(SERVER_PACKAGES) \
	| sed 's/-I/-isystem /g')
LIBRARY_LIBS = $(call once,LIBRARY_LIBS,pkg-config --libs $(LIBRARY_PACKAGES); echo -lgif -lm)
SERVER_LIBS = $(call once,SERVER_LIBS,pkg-config --libs $(SERVER_PACKAGES); echo -lwslay)

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes -Wmissing-prototypes \
	-Wformat=2 -Wundef -Wvla -Wwrite-strings
SANITIZER_FLAGS := $(if $(SANITIZE),-fsanitize=$(SANITIZE) -fno-sanitize-recover=all -fno-omit-frame-pointer)
SOURCE_FLAGS = -std=c17 -D_GNU_SOURCE -Iinclude -Isrc $(PACKAGE_CFLAGS) $(CPPFLAGS)
COMPILE = $(CC) $(SOURCE_FLAGS) $(WARNINGS) -fPIC -fno-plt -fvisibility=hidden -pthread $(SANITIZER_FLAGS) $(CFLAGS)
LINK = $(CC) -pthread $(SANITIZER_FLAGS) $(CFLAGS) $(LDFLAGS)

# $(call step,VERB,FILE) before a command prints that short line in its place.
SILENT := $(findstring s,$(firstword -$(MAKEFLAGS)))
VERBOSE := $(filter 1,$(V))
step = $(if $(VERBOSE),,@$(if $(SILENT),,printf '%-6s %s\n' $(1) $(2);))

# Links a rule's prerequisites, with the flags and libraries given.
link = $(call step,LINK,$@) $(LINK) $^ $(1) $(LIBRARY_LIBS) -o $@

ALL_CORES = $(if $(filter -j%,$(MAKEFLAGS)),,-j$(shell getconf _NPROCESSORS_ONLN))

# Installs the packages of the lock file that is a rule's first prerequisite.
npm_install = $(call step,NPM,$(<D)) cd $(<D) && npm ci --no-audit --no-fund --ignore-scripts --loglevel=error >/dev/null

sources_in = $(sort $(foreach folder,$(1),$(wildcard $(folder)/*.c $(folder)/*/*.c)))
objects_of = $(patsubst %.c,$(BUILD)/%.o,$(1))

CORE_OBJECTS := $(call objects_of,$(call sources_in,\
	$(addprefix src/,base option geometry shape grid mask generate solve change recipe)))
LIBRARY_OBJECTS := $(CORE_OBJECTS) $(call objects_of,$(call sources_in,src/draw src/book src/write src/read))
API_OBJECTS := $(call objects_of,$(call sources_in,src/api))
SERVER_OBJECTS := $(call objects_of,$(call sources_in,src/server))

.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.SECONDARY:
.PHONY: all run clean packages-build

include $(sort $(wildcard src/*/rules.mk)) tests/rules.mk $(sort $(wildcard tests/*/rules.mk deploy/rules.mk))

all: $(BUILD)/mazed

run:
	@deploy/install-packages build fonts
	@$(MAKE) --no-print-directory $(ALL_CORES) $(BUILD)/mazed
	$(BUILD)/mazed

packages-build:
	@deploy/install-packages build

$(BUILD)/%.o: %.c | packages-build
	@mkdir -p $(@D)
	$(call step,CC,$<) $(COMPILE) -MMD -MP -c $< -o $@

$(BUILD)/mazed: $(SERVER_OBJECTS) $(API_OBJECTS) $(LIBRARY_OBJECTS)
	$(call link,$(SERVER_LIBS))

# Everything but main, with its inner names visible, for the tests, the fuzzers and the benchmark.
$(BUILD)/internals.a: $(filter-out %/server/main.o,$(SERVER_OBJECTS)) $(API_OBJECTS) $(LIBRARY_OBJECTS)
	@rm -f $@
	$(call step,AR,$@) $(AR) qcs $@ $^

clean:
	rm -rf $(BUILD)

-include $(wildcard $(addprefix $(BUILD)/,*/*/*.d */*/*/*.d))
