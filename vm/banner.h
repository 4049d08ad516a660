/* The line that marks a picture as a demo's. */
#ifndef VM_BANNER_H
#define VM_BANNER_H

#include <stdint.h>

/* Draws it on ARGB8888 pixels without padding. */
void banner_draw(uint32_t *pixels, int32_t width, int32_t height);

#endif
