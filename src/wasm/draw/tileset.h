/* Found before src/draw/tileset.h, which needs cairo. The writer of `tiles` uses none of it. */
struct tileset;
