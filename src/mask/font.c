/* The built-in font. The pixels of a stroke meet side to side, never only at a corner, so that an inverted
 * letter can be walked from end to end. */
#include "base/utf8.h"
#include "mask/parts.h"

#include <string.h>
#include <uchar.h>

enum { SPACE_WIDTH = 2 };

/* clang-format off */
static const struct sheet {
    const char32_t *letters;
    const char *rows[GLYPH_HEIGHT];
} sheets[] = {
    {U"ABCDEFGHIJKLM",
     {".###. ####. ##### ####. ##### ##### ##### #...# ### ..### #..## #.... ##...##",
      "##.## #..#. #...# #..## #.... #.... #.... #...# .#. ....# #.##. #.... ###.###",
      "#...# #..#. #.... #...# #.... #.... #.... #...# .#. ....# ###.. #.... #.###.#",
      "##### ##### #.... #...# ####. ####. #.### ##### .#. ....# ##... #.... #..#..#",
      "#...# #...# #.... #...# #.... #.... #...# #...# .#. #...# ###.. #.... #.....#",
      "#...# #...# #...# #..## #.... #.... #...# #...# .#. #...# #.##. #.... #.....#",
      "#...# ##### ##### ####. ##### #.... ##### #...# ### ##### #..## ##### #.....#"}},
    {U"NOPQRSTUVWXYZ",
     {"##...# .###. ##### #####. ##### .#### ##### #...# #...# #.....# #...# #...# #####",
      "###..# ##.## #...# #...#. #...# ##... ..#.. #...# #...# #.....# ##.## #...# ....#",
      "#.#..# #...# #...# #...#. #...# #.... ..#.. #...# #...# #.....# .###. ##.## ...##",
      "#.##.# #...# ##### #...#. ##### ##### ..#.. #...# ##.## #..#..# ..#.. .###. .###.",
      "#..#.# #...# #.... #..##. #.#.. ....# ..#.. #...# .#.#. #.###.# .###. ..#.. ##...",
      "#..### ##.## #.... #####. #.##. ...## ..#.. #...# .###. ###.### ##.## ..#.. #....",
      "#...## .###. #.... ....## #..## ####. ..#.. ##### ..#.. ##...## #...# ..#.. #####"}},
    {U"0123456789",
     {"#### ##. #### #### #..# #### #### #### #### ####",
      "#..# .#. ...# ...# #..# #... #... ...# #..# #..#",
      "#..# .#. ...# ...# #..# #... #... ...# #..# #..#",
      "#..# .#. #### .### #### #### #### ..## #### ####",
      "#..# .#. #... ...# ...# ...# #..# ..#. #..# ...#",
      "#..# .#. #... ...# ...# ...# #..# ..#. #..# ...#",
      "#### ### #### #### ...# #### #### ..#. #### ####"}},
    {U".,:!?'\"-+=_/()#&@♥",
     {". .. . # #### # #.# ... ..... .... .... ...# .## ##. .#.#. .###.. ####### .##.##.",
      ". .. . # ...# # #.# ... ..#.. .... .... ..## ##. .## .#.#. .#.#.. #.....# #######",
      ". .. # # ...# . ... ... ..#.. #### .... ..#. #.. ..# ##### .###.. #.###.# #######",
      ". .. . # .### . ... ### ##### .... .... .##. #.. ..# .#.#. ##.#.# #.#.#.# #######",
      ". .# . # .#.. . ... ... ..#.. #### .... .#.. #.. ..# ##### #..### #.##### .#####.",
      ". .# # . .... . ... ... ..#.. .... .... ##.. ##. .## .#.#. #...#. #...... ..###..",
      "# ## . # .#.. . ... ... ..... .... #### #... .## ##. .#.#. ###### ######. ...#..."}},
};

static const char *const logo_42[] = {"#...###",
                                      "#.....#",
                                      "###.###",
                                      "..#.#..",
                                      "..#.###"};
/* clang-format on */

static uint32_t plain_form(uint32_t letter) {
    if (letter >= 'a' && letter <= 'z') return letter - 'a' + 'A';
    if (letter == U'’') return '\'';
    return letter == U'❤' ? U'♥' : letter;
}

static bool find_glyph(uint32_t letter, struct glyph *glyph) {
    *glyph = (struct glyph){.width = letter == ' ' ? SPACE_WIDTH : 0};
    for (const struct sheet *sheet = sheets; sheet < sheets + COUNT_OF(sheets); sheet++) {
        uint32_t column = 0;
        for (const char32_t *drawn = sheet->letters; *drawn; drawn++) {
            uint32_t width = (uint32_t)strcspn(sheet->rows[0] + column, " ");
            if (*drawn == letter) *glyph = (struct glyph){sheet->rows, column, width};
            column += width + 1;
        }
    }
    return glyph->width || letter == '\n';
}

bool font_spell(maze_context *context, const char *text, struct lettering *lettering) {
    enum { EMOJI_STYLE = 0xFE0F };
    *lettering = (struct lettering){.param = "text", .height = GLYPH_HEIGHT};
    text += strspn(text, " \r\n");
    size_t size = strlen(text);
    while (size > 0 && strchr(" \r\n", text[size - 1])) size--;
    for (size_t at = 0, length; at < size; at += length) {
        uint32_t letter;
        length = utf8_decode(text + at, size - at, &letter);
        if (!length) return context_refuse(context, "text", "The text is not valid UTF-8.");
        if (letter == '\r' || letter == EMOJI_STYLE) continue;
        if (lettering->count == LONGEST_LETTERING)
            return context_refuse(context, "text", "The text can have at most %d characters.",
                                  LONGEST_LETTERING);
        if (!find_glyph(plain_form(letter), &lettering->glyphs[lettering->count++]))
            return context_refuse(context, "text",
                                  "The font has no \"%.*s\" (U+%04X). It has A to Z, 0 to 9, the space and "
                                  ". , : ! ? ' \" - + = _ / ( ) # & @ ♥. For anything else, use a PNG mask.",
                                  (int)length, text + at, letter);
    }
    return lettering->count > 0 ||
           context_refuse(context, "text", "The text is blank. Give a letter or more.");
}

void font_spell_42(struct lettering *lettering) {
    *lettering = (struct lettering){.param = "mask", .height = COUNT_OF(logo_42), .count = 1};
    lettering->glyphs[0] = (struct glyph){logo_42, 0, (uint32_t)strlen(logo_42[0])};
}
