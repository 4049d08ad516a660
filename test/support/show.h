/* How the test programs for SDL say what they have found. */
#ifndef TEST_SUPPORT_SHOW_H
#define TEST_SUPPORT_SHOW_H

#include <stdint.h>

/* For the frames that follow. */
extern uint32_t shown_colour;

/* Prints a line, which also changes the colour. */
void show(const char *format, ...) __attribute__((format(printf, 1, 2)));

#endif
