/* Finds the known names that a mistyped one is nearest to. */
#ifndef COMMON_SPELLING_H
#define COMMON_SPELLING_H

#include <stddef.h>

enum { MAX_NEAR_NAMES = 3 };

/* Starts as {.typed = name}. It keeps pointers to the names that it is offered. */
typedef struct near_names {
    const char *typed;
    size_t count;
    struct {
        const char *name;
        size_t distance;
    } best[MAX_NEAR_NAMES]; /* the nearest first, however far it is */
} near_names;

void near_names_offer(near_names *near, const char *known);

/* Appends "; did you mean 'a' or 'b'?" for those that are near enough to be meant, or nothing. */
void near_names_suggest(const near_names *near, char *out, size_t capacity);

#endif
