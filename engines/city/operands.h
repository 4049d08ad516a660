/* Reads the words of a mission that stand for values and labels. All fail the line on an error. */
#ifndef ENGINES_CITY_OPERANDS_H
#define ENGINES_CITY_OPERANDS_H

#include "engines/city/program.h"

/* A constant, a variable or an element of an array. */
bool operand_read(program *code, rp_line *line, const char *what, operand *out);

/* The label of that name, which is added if it is new. NULL after a failure. */
symbol *label_named(program *code, rp_line *line, const char *name, size_t length);

/* The rest of `array NAME LENGTH`. */
bool array_declare(program *code, rp_line *line);

#endif
