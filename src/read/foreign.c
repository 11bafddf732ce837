/* Names the kinds of file that people give by mistake. */
#include "base/keyword.h"
#include "read/read.h"

enum { MARKUP_LOOKED_AT = 1024 };

static const char as_text[] = "Text is wanted here.";
static const char as_png[] = "Convert it to PNG or JPEG.";
static const char unpacked[] = "Use the maze itself: a spreadsheet as CSV, anything else as plain text.";

#define MAGIC(offset, bytes) offset, sizeof(bytes) - 1, bytes

static const struct signature {
    size_t offset, size;
    const char *bytes, *name, *advice;
} signatures[] = {
    {MAGIC(0, "\x89PNG\r\n\x1A\n"), "a PNG", as_text},
    {MAGIC(0, "\x89PNG"), "a damaged PNG", "It " SAYS_FLATTENED ", or had them changed."},
    {MAGIC(0, "\xEF\xBF\xBDPNG"), "a PNG that was handled as text", "Use its bytes as they are."},
    {MAGIC(0, "iVBORw0KGgo"), "a PNG in base64", "Decode it first."},
    {MAGIC(0, "data:image/"), "a data URL", "Decode it first."},
    {MAGIC(0, "\xFF\xD8\xFF"), "a JPEG", as_text},
    {MAGIC(0, "GIF87a"), "a GIF", as_text},
    {MAGIC(0, "GIF89a"), "a GIF", as_text},
    {MAGIC(8, "WEBPVP8"), "a WebP picture", as_text},
    {MAGIC(4, "ftyphei"), "a HEIC picture", as_png},
    {MAGIC(4, "ftypavif"), "an AVIF picture", as_png},
    {MAGIC(0, "II*\0"), "a TIFF picture", as_png},
    {MAGIC(0, "MM\0*"), "a TIFF picture", as_png},
    {MAGIC(0, "%PDF-"), "a PDF", as_png},
    {MAGIC(0, "%!PS"), "PostScript", as_png},
    {MAGIC(0, "{\\rtf"), "rich text (RTF)", unpacked},
    {MAGIC(0, "PK\3\4"), "a ZIP archive or an Office document", unpacked},
    {MAGIC(0, "\xD0\xCF\x11\xE0"), "an Office document", unpacked},
    {MAGIC(0, "\x1F\x8B"), "a gzip file", unpacked},
    {MAGIC(0, "\3757zXZ"), "an xz file", unpacked},
    {MAGIC(0, "\x28\xB5\x2F\xFD"), "a Zstandard file", unpacked},
    {MAGIC(0, "7z\xBC\xAF"), "a 7-Zip archive", unpacked},
    {MAGIC(257, "ustar\0"), "a tar archive", unpacked},
    {MAGIC(257, "ustar  \0"), "a tar archive", unpacked},
    {MAGIC(0, "\x93NUMPY"), "a NumPy array", unpacked},
};

static bool refuse(maze_context *context, const char *name, const char *advice) {
    return refuse_file(context, "The file is %s, which cannot be read. %s", name, advice);
}

bool foreign_binary_check(maze_context *context, const void *bytes, size_t size) {
    const char *file = bytes;
    for (const struct signature *known = signatures; known < signatures + COUNT_OF(signatures); known++)
        if (size >= known->offset + known->size &&
            memcmp(file + known->offset, known->bytes, known->size) == 0)
            return refuse(context, known->name, known->advice);
    /* Its two letters could begin a title, so the zeros of its header must be there too. */
    if (size >= 10 && memcmp(file, "BM", 2) == 0 && memcmp(file + 6, "\0\0\0\0", 4) == 0)
        return refuse(context, "a BMP picture", as_text);
    if (size >= 3 && file[0] == 'P' && file[1] >= '1' && file[1] <= '6' && file[2] == '\n')
        return refuse(context, "a Netpbm picture", as_png);
    return true;
}

bool text_is_tmx(struct text text) {
    text = text_trim_start(text);
    text.size = MIN(text.size, MARKUP_LOOKED_AT);
    return text_starts_with(text, "<") && text_mentions(text, "<map");
}

static bool is_file_name(struct text text) {
    const char *dot = text.size < 256 ? memrchr(text.bytes, '.', text.size) : NULL;
    if (!dot || dot == text.bytes || !text_is_one_line(text) || text_count(text, '=')) return false;
    struct text ending = {dot + 1, (size_t)(text.bytes + text.size - dot) - 1, 0};
    for (const char *const *known =
             WORDS("txt", "csv", "json", "tmx", "tmj", "png", "jpg", "jpeg", "gif", "bmp", "webp");
         *known; known++)
        if (ending.size == strlen(*known) && text_starts_with(ending, *known)) return true;
    return false;
}

bool foreign_text_check(maze_context *context, struct text text) {
    text = text_trim(text);
    if (is_file_name(text)) return refuse(context, "only " SAYS_FILE_NAME, "Use its content.");
    if (!text_starts_with(text, "<")) return true;
    text.size = MIN(text.size, MARKUP_LOOKED_AT);
    if (text_mentions(text, "<html") || text_mentions(text, "<!doctype html"))
        return refuse(context, "a web page (HTML)", "Download the raw file.");
    if (text_mentions(text, "<svg")) return refuse(context, "an SVG picture", as_png);
    return text_is_tmx(text) || !text_starts_with(text, "<?xml") || refuse(context, "XML", unpacked);
}
