/* Prints to standard error, after "> ". */
#include "test/support/show.h"

#include <stdarg.h>
#include <stdio.h>

enum { LINE_SIZE = 1024, HASH_FACTOR = 31 };

uint32_t shown_colour;

void show(const char *format, ...)
{
    char line[LINE_SIZE];
    va_list values;
    va_start(values, format);
    vsnprintf(line, sizeof line, format, values);
    va_end(values);
    fprintf(stderr, "> %s\n", line);
    for (const char *letter = line; *letter; letter++)
        shown_colour = shown_colour * HASH_FACTOR + (uint8_t)*letter;
}
