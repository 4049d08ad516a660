/* Lists of the rectangles that the screen's check leaves out, and how people write one. */
#ifndef COMMON_RECTANGLES_H
#define COMMON_RECTANGLES_H

#include "common/error.h"
#include "common/frame.h"

#include <reprise/state.h>

enum { MAX_EXCLUSIONS = 32, RECTANGLE_TEXT_SIZE = 48 };

/* A zeroed one is empty. */
typedef struct exclusion_list {
    size_t count;
    rectangle areas[MAX_EXCLUSIONS];
} exclusion_list;

/* One that the list has already is not added again. False where the list is full. */
bool exclusion_list_add(exclusion_list *self, rectangle area);

/* The same for "X,Y,W,H" or "X Y W H". An error says what is wrong, but does not quote the text. */
bool exclusion_list_parse(exclusion_list *self, const char *text, rp_error *error);

/* Whether people could have written all of them. A game may give any numbers. */
bool exclusion_list_is_valid(const exclusion_list *self);

void exclusion_list_visit(exclusion_list *self, const char *name, rp_state *state);

/* These two take rectangles without width for none, and are for those of a picture's size. */
rectangle rectangle_join(rectangle first, rectangle second);
rectangle rectangle_overlap(rectangle first, rectangle second);

/* "X,Y,W,H" */
const char *rectangle_text(char out[RECTANGLE_TEXT_SIZE], rectangle area);

#endif
