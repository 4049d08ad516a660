/* Keeps the pairs of ports, and swaps them in addresses of this machine. */
#include "backends/preload/ports.h"

#include "backends/machine/machine.h"
#include "backends/preload/process.h"

#include <errno.h>
#include <netinet/in.h>
#include <string.h>

enum { MAX_PAIRS = 16, OF_GAME = 0, REAL_PORT = 1 };

static in_port_t pairs[MAX_PAIRS][2];
static _Atomic size_t pair_count;

/* Both families have it in the same place. */
static in_port_t *port_of(void *address)
{
    return &((struct sockaddr_in *)address)->sin_port;
}

static bool is_own(const struct sockaddr_storage *address)
{
    const struct in6_addr *wide = &((const struct sockaddr_in6 *)address)->sin6_addr;
    in_addr_t narrow = ((const struct sockaddr_in *)address)->sin_addr.s_addr;
    if (address->ss_family == AF_INET6 && !IN6_IS_ADDR_V4MAPPED(wide))
        return IN6_IS_ADDR_LOOPBACK(wide) || IN6_IS_ADDR_UNSPECIFIED(wide);
    if (address->ss_family == AF_INET6)
        narrow = wide->s6_addr32[3];
    return narrow == INADDR_ANY || ntohl(narrow) >> IN_CLASSA_NSHIFT == IN_LOOPBACKNET;
}

static bool copy_address(struct sockaddr_storage *out, const struct sockaddr *address,
                         socklen_t size)
{
    if (size < sizeof(struct sockaddr_in) || size > sizeof *out || !is_network(address))
        return false;
    memset(out, 0, sizeof *out);
    memcpy(out, address, size);
    return true;
}

/* The latest pair counts, since a game may close its socket and bind again. */
static bool swap_port(struct sockaddr_storage *out, const struct sockaddr *address, socklen_t size,
                      int from)
{
    if (pair_count == 0 || !copy_address(out, address, size) || !is_own(out))
        return false;
    const size_t count = pair_count;
    for (size_t age = 1; age <= count && age <= MAX_PAIRS; age++) {
        const in_port_t *pair = pairs[(count - age) % MAX_PAIRS];
        if (pair[from] == *port_of(out)) {
            *port_of(out) = pair[!from];
            return true;
        }
    }
    return false;
}

int ports_bind(bind_function *real_bind, int socket, const struct sockaddr *address, socklen_t size)
{
    struct sockaddr_storage other;
    const int result = real_bind(socket, address, size);
    if (!process.is_replay || !current_machine.is_pinned || !copy_address(&other, address, size) ||
        (result != 0 && errno != EADDRINUSE))
        return result;
    const in_port_t asked = *port_of(&other);
    *port_of(&other) = result == 0 ? asked : 0;
    if (result != 0 && real_bind(socket, (struct sockaddr *)&other, size) != 0)
        return -1;
    library_depth++;
    getsockname(socket, (struct sockaddr *)&other, &size);
    library_depth--;
    if (asked != 0)
        memcpy(pairs[pair_count++ % MAX_PAIRS], (in_port_t[]){asked, *port_of(&other)},
               sizeof *pairs);
    return 0;
}

const struct sockaddr *ports_to_real(struct sockaddr_storage *storage,
                                     const struct sockaddr *address, socklen_t size)
{
    return swap_port(storage, address, size, OF_GAME) ? (struct sockaddr *)storage : address;
}

void ports_to_game(struct sockaddr *address, socklen_t size)
{
    struct sockaddr_storage known;
    if (library_depth == 0 && swap_port(&known, address, size, REAL_PORT))
        *port_of(address) = *port_of(&known);
}
