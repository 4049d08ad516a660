/* The name by which a programmer knows the function of a symbol. */
#ifndef RUNNER_BACKTRACE_FUNCTION_NAME_H
#define RUNNER_BACKTRACE_FUNCTION_NAME_H

#include "recorder/checks/verdict.h"

bool symbol_is_mangled(const char *symbol);

/* Such as "jump" for jump.cold, and "game::Hero::jump" for _ZN4game4Hero4jumpEi. */
void function_name(char out[FRAME_FUNCTION_SIZE], const char *symbol);

#endif
