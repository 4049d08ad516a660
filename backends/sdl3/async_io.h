/* Asynchronous I/O, which is done at once so that its results come in one order. */
#ifndef BACKENDS_SDL3_ASYNC_IO_H
#define BACKENDS_SDL3_ASYNC_IO_H

#include <stdbool.h>

/* False for a file or a queue of SDL's own. */
bool async_io_owns(const void *handle);

#endif
