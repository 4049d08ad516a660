/* A picture that a game shows through a library, which may have drawn it on a graphics card, in
 * software or not at all. */
#ifndef COMMON_SCREEN_H
#define COMMON_SCREEN_H

#include "common/frame.h"

enum { LIBRARIES_TEXT_SIZE = 200 };

/* What a picture is known by on every machine. */
typedef enum screen_origin {
    ORIGIN_PIXELS, /* the game made them itself */
    ORIGIN_CALLS,  /* of a renderer */
    ORIGIN_CARD    /* nothing: only a replay in software can check it */
} screen_origin;

typedef struct screen_picture {
    screen_origin origin;
    uint64_t calls; /* their digest */

    const rp_frame *pixels; /* the game's own, or drawn in software; or else NULL */
    const char *libraries;  /* that had a part in them */
    const rp_frame *view;   /* for people, with all of the game's windows; or NULL */

    /* The picture's size in game pixels, and where those lie among its own. */
    int32_t game_width, game_height;
    rectangle game_area;

    bool grabs_mouse; /* the game wants its motion alone */
} screen_picture;

#endif
