/* Finds the function in which the process has gone wrong. */
#ifndef COMMON_OS_STACK_H
#define COMMON_OS_STACK_H

enum { PLACE_SIZE = 128 };

/* For a signal handler, or a function that a sanitizer calls: names the function that was running,
 * or that had called the C library. That is "open_door()", or "game.so+0x1a20" where the file has
 * no symbols, or "" where the stack is corrupt. Address randomization does not change it. */
void os_fault_place(char out[PLACE_SIZE]);

#endif
