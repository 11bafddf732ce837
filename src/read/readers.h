/* Every reader, in the order in which they are asked. READER(png) is the `struct reader` named reader_png.
 *
 * input_text fails on a file that is no text, so binary formats come first. input_sheet takes the text for a
 * drawing, so the formats that need it come last. */
READER(png)
READER(micromouse)
READER(cells)
READER(literal)
READER(json)
READER(forest)
READER(rooms)
READER(tmj)
READER(tmx)
READER(movingai)
READER(hex42)
READER(compact)
READER(nethack_room)
READER(ascii)
READER(unicode)
READER(digits)
READER(nethack_corridor)
READER(blocks)
READER(tiles)
#undef READER
