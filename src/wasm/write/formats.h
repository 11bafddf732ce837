/* The module's formats, found before src/write/formats.h. */
FORMAT(json)
FORMAT(tiles)
#undef FORMAT
