/* Many games bind a port of their own even when they are played alone, and then send to themselves.
 * Where that port is taken, as by another replay, a replay gets a free one in its place. */
#ifndef BACKENDS_PRELOAD_PORTS_H
#define BACKENDS_PRELOAD_PORTS_H

#include <stdbool.h>
#include <sys/socket.h>

typedef int bind_function(int socket, const struct sockaddr *address, socklen_t size);

static inline bool is_network(const struct sockaddr *address)
{
    return address && (address->sa_family == AF_INET || address->sa_family == AF_INET6);
}

/* As bind(), with libc's own. */
int ports_bind(bind_function *real_bind, int socket, const struct sockaddr *address,
               socklen_t size);

/* The real address for one that the game gives: itself, or `storage`. */
const struct sockaddr *ports_to_real(struct sockaddr_storage *storage,
                                     const struct sockaddr *address, socklen_t size);

/* Changes an address that the game is about to get, which may be NULL or cut to that size. */
void ports_to_game(struct sockaddr *address, socklen_t size);

#endif
