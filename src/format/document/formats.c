#include "format/document/members.h"

const struct format *const document_formats[] = {&format_json, &format_forest, &format_rooms, &format_tiles,
                                                 &format_tmj,  &format_tmx,    NULL};
