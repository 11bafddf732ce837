/* Any file: encodings, titles and the telling of its kind. */
#include "fuzz/harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    return fuzz_reader(NULL, data, size);
}
