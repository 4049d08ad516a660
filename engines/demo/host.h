/* What editing with Rocket needs of the operating system. None of it can be replayed, so it is for
 * unrecorded runs only. A call that fails sets errno. */
#ifndef ENGINES_DEMO_HOST_H
#define ENGINES_DEMO_HOST_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A TCP connection to a port of 127.0.0.1, or -1. */
int host_connect(uint16_t port);
void host_disconnect(int connection);

bool host_send(int connection, const void *data, size_t size);

/* The count of bytes that came within `patience_ms`, which may be 0; or -1 once the connection has
 * ended. */
int32_t host_receive(int connection, void *data, size_t capacity, int32_t patience_ms);

/* Leaves the old file as it was unless all of the new one could be written. */
bool host_replace_file(const char *path, const void *data, size_t size);

#endif
