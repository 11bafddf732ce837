/* Bodies posted to /maze: the telling of their kind, and masks. */
#include "fuzz/harness.h"
#include "mask/mask.h"
#include "read/read.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    maze_context *context = fuzz_begin();
    struct body body;
    bool succeeded = body_classify(context, data, size, RECIPE_FILE_UNKNOWN, &body);
    if (succeeded && body.kind == BODY_MASK) {
        const maze_mask *mask = maze_mask_read(context, data, size);
        REQUIRE(!mask || memchr(mask->cells, 1, (size_t)mask->width * mask->height));
        succeeded = mask;
    }
    fuzz_end(context, succeeded);
    return 0;
}
