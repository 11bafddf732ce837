#include "format/format.h"

const struct format *const document_formats[] = {NULL};
