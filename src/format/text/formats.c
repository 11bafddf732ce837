#include "format/format.h"

const struct format *const text_formats[] = {NULL};
