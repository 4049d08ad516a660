/* Pins libc for one loaded library, and leaves the rest of the process alone. */
#ifndef BACKENDS_MACHINE_IMPORTS_H
#define BACKENDS_MACHINE_IMPORTS_H

#include <stdbool.h>

/* Gives the library the clocks and the rand() of current_machine, and UTC as its time zone.
 * `handle` is from dlopen() with RTLD_NOW. False where its tables cannot be written. */
bool imports_replace(void *handle);

#endif
