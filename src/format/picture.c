#include "format/format.h"

const struct format *const picture_formats[] = {NULL};
