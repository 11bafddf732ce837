/* The formats that src/draw and src/book write. */
#include "book/book.h"
#include "draw/draw.h"
#include "write/format.h"

#define PICTURE .holds = TRAIT_ALL, .shows = PICTURE_SHOWS, .is_picture = true

const struct format format_png = {
    .name = "png",
    .summary = "A picture, in pixels.",
    .takes = WORDS("drawing"),
    .media_type = "image/png",
    .extension = "png",
    PICTURE,
    .is_compressed = true,
    .write = picture_write_png,
};

const struct format format_svg = {
    .name = "svg",
    .summary = "A picture in lines and curves, for any size of screen, a plotter or a laser cutter.",
    .takes = WORDS("drawing"),
    .media_type = "image/svg+xml",
    .extension = "svg",
    PICTURE,
    .bulk = {.usual_per_cell = 200},
    .write = picture_write_svg,
};

const struct format format_pdf = {
    .name = "pdf",
    .summary = "A page ready to print, on paper of any size.",
    .takes = WORDS("drawing", "page"),
    .media_type = "application/pdf",
    .extension = "pdf",
    PICTURE,
    .is_compressed = true,
    .write = page_write_pdf,
};
