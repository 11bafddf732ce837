/* Cells with walls: tables, micromouse files and JSON objects. */
#include "fuzz/harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    return fuzz_reader(size % 2 ? "cells" : "micromouse", data, size);
}
