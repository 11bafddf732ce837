/* PNG mazes. Few changes to a file get past its checksums, so an input that is no PNG is taken as pixels: a
 * width, a palette of four colours, and then an index a byte. */
#include "fuzz/harness.h"
#include "read/picture/decode.h"

#include <png.h>

enum { COLOURS = 4, HEAD_SIZE = 1 + 4 * COLOURS, PIXELS_TRIED = 4096 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size <= HEAD_SIZE || codec_of(data, size)) return fuzz_reader("png", data, size);
    uint8_t pixels[PIXELS_TRIED], file[4 * PIXELS_TRIED];
    size_t count = MIN(size - HEAD_SIZE, PIXELS_TRIED), width = 1 + data[0] % count, file_size = sizeof file;
    for (size_t i = 0; i < count; i++) pixels[i] = data[HEAD_SIZE + i] % COLOURS;
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = width,
                       .height = count / width,
                       .format = PNG_FORMAT_RGBA_COLORMAP,
                       .flags = PNG_IMAGE_FLAG_FAST,
                       .colormap_entries = COLOURS};
    REQUIRE(png_image_write_to_memory(&image, file, &file_size, 0, pixels, 0, data + 1));
    return fuzz_reader("png", file, file_size);
}
