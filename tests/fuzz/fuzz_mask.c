/* Bodies posted to /maze: the telling of their kind, and masks. */
#include "fuzz/harness.h"
#include "mask/mask.h"
#include "read/read.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    maze_context *context = fuzz_begin();
    enum recipe_file kind = RECIPE_FILE_UNKNOWN;
    bool succeeded = recipe_file_classify(context, data, size, &kind, &(struct text){0});
    if (succeeded && kind == RECIPE_FILE_MASK) {
        const maze_mask *mask = maze_mask_read(context, data, size);
        REQUIRE(!mask || memchr(mask->cells, 1, (size_t)mask->width * mask->height));
        succeeded = mask;
    }
    fuzz_end(context, succeeded);
    return 0;
}
