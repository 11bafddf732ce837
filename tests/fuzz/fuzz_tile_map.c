/* Tile maps, CSV and Moving AI maps. */
#include "fuzz/harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    return fuzz_reader("blocks", data, size);
}
