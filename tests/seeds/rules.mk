# make seeds               fills in the mazes under the recipes in catalogue.txt; review what it changes
# make test-seeds-builds   checks the catalogue with gcc and clang, each at -O0 and -O2

.PHONY: seeds test-seeds-builds

seeds: $(BUILD)/tests/seeds/test_seeds
	-WRITE_CATALOGUE=$(BUILD)/catalogue.txt CK_VERBOSITY=silent $<
	cp $(BUILD)/catalogue.txt tests/seeds/catalogue.txt

# Only the code that shapes a maze is compiled again. The rest comes from the usual build.
SEED_SOURCES := $(call sources_in,$(addprefix src/,base option shape grid mask generate solve change recipe))

define seed_build
$(BUILD)/seeds/$(1)$(2): $(SEED_SOURCES) $(BUILD)/tests/seeds/test_seeds.o $(BUILD)/tests/support.a \
		$(BUILD)/internals.a | packages-seeds
	@mkdir -p $$(@D)
	$$(call step,CC,$$@) $(1) $(2) $$(SOURCE_FLAGS) $(WARNINGS) -Werror -pthread \
		$$^ $$(CHECK_LIBS) $$(LIBRARY_LIBS) -o $$@

.PHONY: test-seeds-$(1)$(2)
test-seeds-$(1)$(2): $(BUILD)/seeds/$(1)$(2)
	@$$<

test-seeds-builds: test-seeds-$(1)$(2)
endef
$(foreach compiler,gcc clang,$(foreach level,-O0 -O2,$(eval $(call seed_build,$(compiler),$(level)))))

.PHONY: packages-seeds
packages-seeds: packages-test
	@deploy/install-packages seeds
