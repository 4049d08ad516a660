/* Compiles a mission file. Whatever compiles is safe to run. */
#ifndef ENGINES_CITY_COMPILER_H
#define ENGINES_CITY_COMPILER_H

#include "engines/city/program.h"

/* False with an error that names the file and the line. */
bool program_compile(program *code, const char *name, rp_bytes text, rp_error *error);

/* A hash of what a saved game relies on, which leaves out comments and the wording of strings. */
uint64_t program_fingerprint(const program *code);

#endif
