/* Hands signal() and sigaction() to the library, once that watches signals. It replaces imports
 * itself, but cannot reach code that is loaded later, or that finds these with dlsym(). */
#include "backends/machine/libc.h"
#include "common/os/handlers.h"

static const handler_calls *_Atomic routed;

EXPORTED void rp_preload_route_handlers(const handler_calls *calls);
void rp_preload_route_handlers(const handler_calls *calls)
{
    routed = calls;
}

REPLACE(int, sigaction, (int number, const struct sigaction *action, struct sigaction *earlier))
{
    return (routed ? routed->set_action : REAL(sigaction))(number, action, earlier);
}

REPLACE(sighandler_t, signal, (int number, sighandler_t handler))
{
    return (routed ? routed->set_handler : REAL(signal))(number, handler);
}

REPLACE(sighandler_t, __sysv_signal, (int number, sighandler_t handler))
{
    return (routed ? routed->set_handler_once : REAL(__sysv_signal))(number, handler);
}
