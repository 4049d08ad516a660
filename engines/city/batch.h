/* Arithmetic on eight neighbouring pixels at a time, in the compiler's portable vectors. */
#ifndef ENGINES_CITY_BATCH_H
#define ENGINES_CITY_BATCH_H

#include <stdint.h>

enum { BATCH_SIZE = 8 };

/* A batch may begin at any pixel. Functions take it by its address, since the way to pass a vector
 * by value depends on the instructions that they are compiled for. */
typedef uint32_t batch
    __attribute__((vector_size(BATCH_SIZE * sizeof(uint32_t)), aligned(4), may_alias));

#define BATCH_COLUMNS ((batch){0, 1, 2, 3, 4, 5, 6, 7})

/* Marks a function that loops over batches, to give it the widest vectors that are common. */
#ifdef __x86_64__
#define BATCH_LOOP __attribute__((target_clones("avx2", "default")))
#else
#define BATCH_LOOP
#endif

/* Each pixel becomes color_scale(pixel, kept) + added, and stays opaque. */
static inline void batch_blend(batch *pixels, const batch *kept, const batch *added)
{
    /* A channel's product fits in 16 bits, which multiply faster than 32. */
    typedef uint16_t halves __attribute__((vector_size(sizeof(batch))));
    const halves factor = (halves)(*kept | *kept << 16);
    const halves even = ((halves)*pixels & 0xff) * factor >> 8;
    const halves odd = ((halves)*pixels >> 8) * factor & 0xff00;
    *pixels = ((batch)(even | odd) + *added) | 0xff000000U;
}

#endif
