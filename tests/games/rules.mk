# `make test-games` loads the Tiled maps in Tiled itself and in Phaser's parser.

.PHONY: test-games packages-games

packages-games: packages-build
	@deploy/install-packages games

tests/games/node_modules/.package-lock.json: tests/games/package-lock.json | packages-games
	cd tests/games && npm ci --silent --no-audit --no-fund

test-games: $(BUILD)/mazed tests/games/node_modules/.package-lock.json | packages-games
	@MAZED=$(abspath $(BUILD)/mazed) node --test --test-reporter=dot tests/games/*.test.js

test-all: test-games
