/* Tiled maps. */
#include "fuzz/harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    return fuzz_reader(size && *data == '<' ? "tmx" : "tmj", data, size);
}
