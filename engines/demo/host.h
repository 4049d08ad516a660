/* What editing with Rocket needs of the operating system. None of it can be replayed, so it is for
 * unrecorded runs only. */
#ifndef ENGINES_DEMO_HOST_H
#define ENGINES_DEMO_HOST_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Connects to a TCP port of 127.0.0.1. Returns 0, or an error number for strerror(). */
int host_connect(uint16_t port, int *connection);
void host_disconnect(int connection);

bool host_send(int connection, const void *data, size_t size);

/* The count of bytes that came within `patience_ms`, which may be 0; or -1 once the connection has
 * ended. */
int32_t host_receive(int connection, void *data, size_t capacity, int32_t patience_ms);

/* Returns 0, or an error number; the old file is then as it was. */
int host_replace_file(const char *path, const void *data, size_t size);

#endif
