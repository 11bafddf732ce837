// The parts of Phaser that load a Tiled map.
import { createRequire } from 'node:module';

// Loading the parser loads Phaser's probe of the browser, which it never uses and which cannot run here.
const require = createRequire(import.meta.url);
require.cache[require.resolve('phaser/src/device')] = { loaded: true, exports: {} };
export const parseTiled = require('phaser/src/tilemaps/parsers/tiled/ParseJSONTiled');
export const setCollisionByProperty = require('phaser/src/tilemaps/components/SetCollisionByProperty');
