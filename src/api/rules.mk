# What is built into the program: the spec as JSON, every file under static/, and an id for ETags.

GENERATED := $(BUILD)/generated
STATIC_FIND := find static \( -name '.*' -o -name node_modules -o -name __pycache__ \) -prune -o
STATIC_FILES := $(sort $(shell $(STATIC_FIND) -type f -print 2>/dev/null))
# A folder's time changes when a file leaves it.
STATIC_FOLDERS := $(shell $(STATIC_FIND) -type d -print 2>/dev/null)
IDENTIFYING_FILES := $(sort $(shell find src include -name '*.[ch]'))

API_OBJECTS := $(filter-out $(BUILD)/src/api/tools/%,$(API_OBJECTS)) $(GENERATED)/assets.o $(GENERATED)/build_id.o

# These run during the build, so they are never instrumented.
$(BUILD)/tools/%: src/api/tools/%.c | packages-build
	@mkdir -p $(@D)
	$(call step,CC,$<) $(CC) -std=c17 $(WARNINGS) $(filter -W%,$(CFLAGS)) -O1 $< \
		$$(pkg-config --cflags --libs yaml-0.1 jansson zlib) -o $@

$(GENERATED)/openapi.json: api/openapi.yaml $(BUILD)/tools/yaml_to_json
	@mkdir -p $(@D)
	$(call step,GEN,$@) $(BUILD)/tools/yaml_to_json <$< >$@

$(GENERATED)/assets.c: $(GENERATED)/openapi.json $(STATIC_FILES) $(STATIC_FOLDERS) $(BUILD)/tools/embed
	$(call step,GEN,$@) $(BUILD)/tools/embed /openapi.json $< $(foreach file,$(STATIC_FILES),/$(file) $(file)) >$@

# From the source and not the clock, so that replicas that were built apart agree on their tags.
$(GENERATED)/build_id.c: $(IDENTIFYING_FILES)
	@mkdir -p $(@D)
	$(call step,GEN,$@) printf '#include "api/resource.h"\n\nconst uint64_t build_id = 0x%.16su;\n' \
		"$$(cat $^ | sha256sum)" >$@

$(GENERATED)/%.o: $(GENERATED)/%.c src/api/resource.h | packages-build
	$(call step,CC,$<) $(COMPILE) -c $< -o $@
