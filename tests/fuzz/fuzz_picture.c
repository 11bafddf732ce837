/* Picture files of every kind, of which BMP and a JPEG's EXIF have parsers of our own. An input that is no
 * picture is taken as EXIF. */
#include "fuzz/harness.h"
#include "read/picture/decode.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (codec_of(data, size)) return fuzz_reader("png", data, size);
    REQUIRE(exif_orientation(data, size) <= 8);
    return 0;
}
