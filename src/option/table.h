/* The one table of options. Parsing, ranges, defaults, conflicts, a maze's `url`, /catalog and the C API all
 * come from it.
 *
 * A row is OPTION(C type, name, default, fields of its struct option). Whoever includes this file defines
 * OPTION first. A range is the widest that a value can have: the stage that reads it knows the rest, such as
 * whether a position is on the grid. A `url` lists the options in this order, so released rows
 * keep theirs. */
// clang-format off
#include "option/rows/grid.h"
#include "option/rows/mask.h"
#include "option/rows/rooms.h"
#include "option/rows/tree.h"
#include "option/rows/difficulty.h"
#include "option/rows/changes.h"
#include "option/rows/chunks.h"
#include "option/rows/solving.h"
#include "option/rows/output.h"
#include "option/rows/drawing.h"
#include "option/rows/pages.h"
#include "option/rows/solids.h"
#include "option/rows/reading.h"
#include "option/rows/pictures.h"
#include "option/rows/several.h"
// clang-format on
#undef OPTION
