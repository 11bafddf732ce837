/* NetHack corridors. */
#include "fuzz/harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    return fuzz_reader("nethack-corridor", data, size);
}
