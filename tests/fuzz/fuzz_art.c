/* Wall art with posts or box-drawing characters. */
#include "fuzz/harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    return fuzz_reader("ascii", data, size);
}
