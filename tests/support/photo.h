/* Makes a poor photograph of a clean picture. The benchmark uses it too, so it asserts nothing. */
#ifndef SUPPORT_PHOTO_H
#define SUPPORT_PHOTO_H

#include "base/sink.h"
#include "grid/picture.h"

struct camera {
    double scale, tilt;        /* photograph pixels to a clean one; radians */
    struct point slant;        /* how much the scale changes from side to side, and from top to bottom */
    double shade, blur, noise; /* the light lost in the far corner; in the photograph's pixels; in tones */
    bool inverts;
    int quality; /* of the JPEG */
};

struct photo {
    struct sink file;
    struct projection to_clean;
};

/* The photograph is an eighth larger than the scaled picture. */
struct photo photograph(maze_context *context, const struct bitmap *clean, const struct camera *camera,
                        uint64_t seed);

#endif
