#include "format/text/formats.h"

const struct format *const text_formats[] = {
    &format_ascii,
    &format_unicode,
    &format_compact,
    &format_nethack_room,
    &format_nethack_corridor,
    &format_blocks,
    &format_digits,
    &format_hex42,
    NULL,
};
