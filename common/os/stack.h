/* Finds where the process has gone wrong. */
#ifndef COMMON_OS_STACK_H
#define COMMON_OS_STACK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { PLACE_SIZE = 128, MAX_STACK_ADDRESSES = 64 };

/* Innermost first. Each lies inside the instruction that was running, or inside a call. */
typedef struct stack_addresses {
    uintptr_t items[MAX_STACK_ADDRESSES];
    size_t count;
} stack_addresses;

/* How a handler has come to run. A zeroed one stands for a signal that has interrupted the code. */
typedef struct stack_origin {
    bool is_deliberate; /* by abort() or a sanitizer, whose own frames say nothing */
    void *stray_jump;   /* the signal's context, where the thread has jumped to no code */
} stack_origin;

/* For a signal handler, or a function that a sanitizer calls: names the function that was running,
 * or that had called the C library. That is "open_door()", or "game.so+0x1a20" where the file has
 * no symbols, or "" where the stack is corrupt. Address randomization does not change it. */
void os_fault_place(char out[PLACE_SIZE]);

/* For the same callers: the stack without the handler's frames, as far as it is sound. */
void os_fault_addresses(stack_addresses *out, const stack_origin *origin);

/* Whether it is part of the C or C++ library, or of a sanitizer. */
bool os_is_runtime_file(const char *path);

/* Whether this thread is inside a call of the function at that address. */
bool os_is_inside(uintptr_t function);

/* Whether the stack holds a function of a library whose file name starts like that. */
bool os_is_called_from(const char *library);

#endif
