/* Replaces the exec functions and _exit(). They may be called after vfork(), so in any process but
 * the game's they leave nothing changed, and allocate nothing. */
#include "backends/preload/exec.h"

#include "backends/machine/caller.h"
#include "backends/machine/files/place.h"
#include "backends/machine/libc.h"
#include "backends/preload/environment.h"
#include "backends/preload/helpers.h"
#include "common/system.h"
#include "recorder/program/restart.h"
#include "recorder/session/layer_hooks.h"

#include <alloca.h>
#include <errno.h>
#include <spawn.h>
#include <stdarg.h>
#include <stdlib.h>
#include <unistd.h>

static pid_t session_holder;
static __typeof__(rp_restart_begin) *begin_restart;
static __typeof__(rp_restart_cancel) *cancel_restart;
static __typeof__(rp_exiting) *end_run;

static pid_t real_process_id(void)
{
    library_depth++;
    const pid_t id = getpid();
    library_depth--;
    return id;
}

#define FOUND(library, function) ((__typeof__(function) *)find_function(library, #function))

bool exec_follow_session(void *library)
{
    begin_restart = FOUND(library, rp_restart_begin);
    cancel_restart = FOUND(library, rp_restart_cancel);
    end_run = FOUND(library, rp_exiting);
    session_holder = real_process_id();

    /* The time before the restart has stood in for the session's clock, which now has it again. */
    current_machine.early_us -= current_machine.system->clock.restart_us;
    return environment_is_of_restart();
}

void exec_follow_copy(void)
{
    session_holder = real_process_id();
}

#define HELPER_ROOM(variables) alloca(environment_room_for_helper(variables))

/* One exec, from its call to its failure. */
typedef struct attempt {
    char *const *variables;
    bool is_games;
    int restart_descriptor; /* or -1 */
    char **made;            /* the variables, where they are not the caller's */
} attempt;

/* A signal handler may have interrupted the library, which is then in no state to be saved. */
static attempt begin_attempt(char *const *variables, char **room)
{
    attempt self = {variables, .restart_descriptor = -1};
    const pid_t id = real_process_id();
    const bool has_session = session_holder == id;
    const bool is_early = !has_session && current_machine.is_pinned && helpers_are_claimed_by(id);
    self.is_games = library_depth == 0 && (has_session || is_early);
    if (!self.is_games) {
        self.variables = environment_for_helper(variables, room);
        return self;
    }
    library_depth++;
    if (has_session)
        self.restart_descriptor = begin_restart(current_machine.system);
    if (self.restart_descriptor >= 0 || is_early) /* what takes the game's place is no helper */
        self.made = environment_for_restart(variables, self.restart_descriptor);
    if (self.made)
        self.variables = self.made;
    return self;
}

static int end_attempt(const attempt *self)
{
    const int cause = errno;
    if (!self->is_games)
        return -1;
    if (self->restart_descriptor >= 0)
        cancel_restart(current_machine.system, self->restart_descriptor);
    free(self->made);
    library_depth--;
    errno = cause;
    return -1;
}

REPLACE(int, execve, (const char *path, char *const *arguments, char *const *variables))
{
    place found;
    path = place_program(&found, path);
    const attempt tried = begin_attempt(variables, HELPER_ROOM(variables));
    REAL(execve)(path, arguments, tried.variables);
    return end_attempt(&tried);
}

REPLACE(int, execvpe, (const char *name, char *const *arguments, char *const *variables))
{
    place found;
    name = place_program(&found, name);
    const attempt tried = begin_attempt(variables, HELPER_ROOM(variables));
    REAL(execvpe)(name, arguments, tried.variables);
    return end_attempt(&tried);
}

REPLACE(int, fexecve, (int descriptor, char *const *arguments, char *const *variables))
{
    const attempt tried = begin_attempt(variables, HELPER_ROOM(variables));
    REAL(fexecve)(descriptor, arguments, tried.variables);
    return end_attempt(&tried);
}

REPLACE(int, execveat,
        (int folder, const char *path, char *const *arguments, char *const *variables, int flags))
{
    const attempt tried = begin_attempt(variables, HELPER_ROOM(variables));
    REAL(execveat)(folder, path, arguments, tried.variables, flags);
    return end_attempt(&tried);
}

#define REPLACE_SPAWN(function)                                                                    \
    REPLACE(int, function,                                                                         \
            (pid_t * id, const char *path, const posix_spawn_file_actions_t *actions,              \
             const posix_spawnattr_t *attributes, char *const *arguments, char *const *variables)) \
    {                                                                                              \
        place found;                                                                               \
        char **room = HELPER_ROOM(variables);                                                      \
        return REAL(function)(id, place_program(&found, path), actions, attributes, arguments,     \
                              environment_for_helper(variables, room));                            \
    }

REPLACE_SPAWN(posix_spawn)
REPLACE_SPAWN(posix_spawnp)

/* The others come down to those, and need no function of libc's. */
REPLACE_WHOLLY(int, execv, (const char *path, char *const *arguments))
{
    return replaced_execve(path, arguments, environ);
}

REPLACE_WHOLLY(int, execvp, (const char *name, char *const *arguments))
{
    return replaced_execvpe(name, arguments, environ);
}

/* The arguments end with a NULL, which the variables may follow. */
static int exec_list(__typeof__(execve) *function, const char *file, const char *first,
                     va_list rest, bool has_variables)
{
    va_list counted;
    va_copy(counted, rest);
    size_t count = 0;
    for (const char *argument = first; argument; argument = va_arg(counted, const char *))
        count++;
    va_end(counted);

    char **arguments = alloca((count + 1) * sizeof *arguments);
    arguments[0] = (char *)first;
    for (size_t i = 1; i <= count; i++)
        arguments[i] = va_arg(rest, char *);
    return function(file, arguments, has_variables ? va_arg(rest, char *const *) : environ);
}

#define DEFINE_LIST(function, base, has_variables)                                                 \
    REPLACE_WHOLLY(int, function, (const char *file, const char *first, ...))                      \
    {                                                                                              \
        va_list rest;                                                                              \
        va_start(rest, first);                                                                     \
        const int result = exec_list(replaced_##base, file, first, rest, has_variables);           \
        va_end(rest);                                                                              \
        return result;                                                                             \
    }

DEFINE_LIST(execl, execve, false)
DEFINE_LIST(execle, execve, true)
DEFINE_LIST(execlp, execvpe, false)

/* Reprise leaves in this way too, where a run is not to be ended. */
static int prepare_exit(const void *caller, int status)
{
    if (session_holder != real_process_id() || !caller_is_game(caller))
        return status;
    library_depth++;
    status = end_run(status);
    library_depth--;
    return status;
}

REPLACE(void, _exit, (int status))
{
    REAL(_exit)(prepare_exit(CALLER, status));
}

REPLACE_WHOLLY(void, _Exit, (int status))
{
    REAL(_exit)(prepare_exit(CALLER, status));
}

REPLACE(void, quick_exit, (int status))
{
    REAL(quick_exit)(prepare_exit(CALLER, status));
}

/* Looking a function up is not safe in a signal handler, or after a fork. */
__attribute__((constructor)) static void find_real_functions(void)
{
    (void)REAL(execve);
    (void)REAL(execvpe);
    (void)REAL(fexecve);
    (void)REAL(execveat);
    (void)REAL(_exit);
    (void)REAL(quick_exit);
}
