# `make test-games` loads the Tiled maps in Tiled itself and in Phaser's parser.

.PHONY: test-games packages-games

packages-games: packages-build
	@deploy/install-packages games

tests/games/node_modules/.package-lock.json: tests/games/package-lock.json | packages-games
	$(npm_install)

test-games: $(BUILD)/mazed tests/games/node_modules/.package-lock.json | packages-games
	@$(node_suite) tests/games/*.test.js

SUITES += test-games
