/* Names the calls with which a game reaches what no recording holds. They go through, with no
 * change but that of ports.h. */
#include "backends/machine/caller.h"
#include "backends/machine/libc.h"
#include "backends/machine/threads/thread.h"
#include "backends/preload/ports.h"

#include <errno.h>
#include <signal.h>
#include <sys/socket.h>

#define ALSA_LIBRARY "libasound.so.2"

#define NETWORK "uses the network", "what arrives from there is not recorded"
#define ALSA "plays sound through ALSA", "that sound is not checked"
#define MIDI "uses MIDI ports", "what passes through them is neither recorded nor checked"
#define TIMER "starts a timer on the real clock", "a replay may differ if the game depends on it"

/* A library such as ENet or PortMidi works for the game while it is on one of the game's threads.
 */
static void notice(const void *caller, const char *call, const char *action, const char *effect)
{
    if (caller_is_game(caller) || (current_thread && library_depth == 0))
        current_machine.warn("the game %s, with %s(); %s", action, call, effect);
}

REPLACE(int, connect, (int socket, const struct sockaddr *address, socklen_t size))
{
    if (is_network(address))
        notice(CALLER, "connect", NETWORK);
    struct sockaddr_storage real;
    const int result = REAL(connect)(socket, ports_to_real(&real, address, size), size);
    if (result < 0 && errno == EACCES && is_network(address) && current_machine.warn_of_denial)
        current_machine.warn_of_denial(NULL);
    return result;
}

REPLACE(int, bind, (int socket, const struct sockaddr *address, socklen_t size))
{
    if (is_network(address))
        notice(CALLER, "bind", NETWORK);
    return ports_bind(REAL(bind), socket, address, size);
}

REPLACE(ssize_t, sendto,
        (int socket, const void *bytes, size_t count, int flags, const struct sockaddr *address,
         socklen_t size))
{
    if (is_network(address))
        notice(CALLER, "sendto", NETWORK);
    struct sockaddr_storage real;
    return REAL(sendto)(socket, bytes, count, flags, ports_to_real(&real, address, size), size);
}

REPLACE(ssize_t, sendmsg, (int socket, const struct msghdr *message, int flags))
{
    if (!message || message->msg_namelen == 0 || !is_network(message->msg_name))
        return REAL(sendmsg)(socket, message, flags);
    notice(CALLER, "sendmsg", NETWORK);
    struct sockaddr_storage real;
    struct msghdr sent = *message;
    sent.msg_name = (void *)ports_to_real(&real, sent.msg_name, sent.msg_namelen);
    return REAL(sendmsg)(socket, &sent, flags);
}

/* NOLINTBEGIN(bugprone-macro-parentheses): lists of parameters take none */

/* The room for an address is given in `*size`, where its length comes back. */
#define REPLACE_TELLING(type, function, parameters, arguments, address, size)                      \
    REPLACE(type, function, parameters)                                                            \
    {                                                                                              \
        const socklen_t room = (address) ? *(size) : 0;                                            \
        const type result = REAL(function) arguments;                                              \
        if (result >= 0 && room > 0)                                                               \
            ports_to_game(address, room < *(size) ? room : *(size));                               \
        return result;                                                                             \
    }

/* NOLINTEND(bugprone-macro-parentheses) */

REPLACE_TELLING(int, getsockname, (int socket, struct sockaddr *address, socklen_t *size),
                (socket, address, size), address, size)
REPLACE_TELLING(int, getpeername, (int socket, struct sockaddr *address, socklen_t *size),
                (socket, address, size), address, size)
REPLACE_TELLING(ssize_t, recvfrom,
                (int socket, void *out, size_t count, int flags, struct sockaddr *address,
                 socklen_t *size),
                (socket, out, count, flags, address, size), address, size)
REPLACE_TELLING(ssize_t, recvmsg, (int socket, struct msghdr *message, int flags),
                (socket, message, flags), message->msg_name, &message->msg_namelen)

/* The oldest version has a timer_t of another size. */
REPLACE(int, timer_create, (clockid_t clock_id, struct sigevent *event, timer_t *timer))
{
    notice(CALLER, "timer_create", TIMER);
    find_real_version(&real_timer_create, "timer_create", "GLIBC_2.34");
    return REAL(timer_create)(clock_id, event, timer);
}

/* NOLINTBEGIN(bugprone-macro-parentheses): lists of parameters take none */

/* A library that was loaded at run time may have ALSA to itself. */
#define REPLACE_ALSA(function, kind, parameters, arguments)                                        \
    REPLACE(int, function, parameters)                                                             \
    {                                                                                              \
        notice(CALLER, #function, kind);                                                           \
        if (!REAL(function))                                                                       \
            real_##function = find_in_loaded(ALSA_LIBRARY, #function);                             \
        return real_##function ? REAL(function) arguments : -ENOSYS;                               \
    }

/* NOLINTEND(bugprone-macro-parentheses) */

REPLACE_ALSA(snd_pcm_open, ALSA, (void **device, const char *name, int direction, int mode),
             (device, name, direction, mode))
REPLACE_ALSA(snd_seq_open, MIDI, (void **device, const char *name, int directions, int mode),
             (device, name, directions, mode))
REPLACE_ALSA(snd_rawmidi_open, MIDI, (void **input, void **output, const char *name, int mode),
             (input, output, name, mode))
