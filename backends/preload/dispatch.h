/* Sends the game's calls to the hooks, and the hooks' own calls on to SDL and libc. */
#ifndef BACKENDS_PRELOAD_DISPATCH_H
#define BACKENDS_PRELOAD_DISPATCH_H

#include "backends/preload/process.h"

typedef void any_function(void);

/* Where the calls of one name lead. Each end is looked up at its first use. */
typedef struct route {
    const char *name;
    any_function *_Atomic real;
    any_function *_Atomic hook;
} route;

/* The function that the preload has taken the place of. */
any_function *dispatch_real(route *way);

/* The function for this call of SDL. The game's first call opens the session. dispatch_leave() must
 * follow. */
any_function *dispatch_enter(route *way);
void dispatch_leave(void);

/* Whether this thread is running the library, and not the game. */
bool dispatch_is_inside(void);

/* Whether the session is open; and whether this is the game's thread, which until then is the
 * process's first. */
bool dispatch_is_open(void);
bool dispatch_is_game_thread(void);

/* For an open session, on the game's thread. */
uint64_t dispatch_now_us(void);
void dispatch_delay_us(uint64_t duration_us);

/* For an open session, on another thread: has the hooks warn of it. */
void dispatch_note_thread(void);

/* NOLINTBEGIN(bugprone-macro-parentheses): types and lists of parameters take none */

/* Begins the definition of a function of libc, in which REAL(function) is libc's own. It has
 * another name in C, since libc's headers rename some functions and make others inline. */
#define REPLACE(type, function, parameters)                                                        \
    static route function##_route = {.name = #function};                                           \
    EXPORTED type replaced_##function parameters __asm__(#function);                               \
    type replaced_##function parameters

#define REAL(function) ((__typeof__(replaced_##function) *)dispatch_real(&function##_route))

/* NOLINTEND(bugprone-macro-parentheses) */

#endif
