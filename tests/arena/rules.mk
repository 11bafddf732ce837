# The arena's suites are Check programs like the others. `make test-arena` runs them alone, which with
# BUILD=build/tsan SANITIZE=thread is the check for data races.

.PHONY: test-arena lint-arena bench-arena packages-arena

packages-arena: packages-test
	@deploy/install-packages arena

tests/arena/node_modules/.package-lock.json: tests/arena/package-lock.json | packages-arena
	$(npm_install)

check-arena_clients: tests/arena/node_modules/.package-lock.json

test-arena: $(foreach source,$(wildcard tests/arena/test_*.c),check-$(call test_name,$(source)))

lint: lint-arena

lint-arena: | packages-arena
	@deploy/install-packages arena-lint
	for file in static/solvers/ruby/*.rb; do test "$$(ruby -wc $$file 2>&1)" = 'Syntax OK' || { ruby -wc $$file; exit 1; }; done
	rubocop --config tests/arena/rubocop.yml --cache false --format quiet static/solvers/ruby
	javac -Xlint:all -Werror --release 17 -d $(BUILD)/java static/solvers/java/*.java

$(BUILD)/tests/arena/bench_arena: $(BUILD)/tests/arena/bench_arena.o $(BUILD)/tests/support.a $(BUILD)/internals.a
	$(call link,$(CHECK_LIBS) $(SERVER_LIBS))

bench: bench-arena

bench-arena: $(BUILD)/tests/arena/bench_arena $(BUILD)/mazed
	@MAZED=$(BUILD)/mazed CK_VERBOSITY=minimal $<
