/* Finds the function in which the process has gone wrong. */
#ifndef COMMON_OS_STACK_H
#define COMMON_OS_STACK_H

#include <stdbool.h>
#include <stdint.h>

enum { PLACE_SIZE = 128 };

/* For a signal handler, or a function that a sanitizer calls: names the function that was running,
 * or that had called the C library. That is "open_door()", or "game.so+0x1a20" where the file has
 * no symbols, or "" where the stack is corrupt. Address randomization does not change it. */
void os_fault_place(char out[PLACE_SIZE]);

/* Whether this thread is inside a call of the function at that address. */
bool os_is_inside(uintptr_t function);

/* Whether the stack holds a function of a library whose file name starts like that. */
bool os_is_called_from(const char *library);

#endif
