/* Serializes a core in a forked copy of the process. Some cores run on to a convenient place before
 * they save (bsnes does), and a recording takes keyframes where its playback takes none. */
#include "engines/libretro/snapshot.h"

#include "engines/libretro/isolation.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

/* A core that waits for one of its threads would wait for ever, since the copy has none. */
enum { PATIENCE_S = 10 };

/* Shared with the copy. Only the pages that are written take up memory. */
typedef struct shared_state {
    size_t size; /* set last */
    _Alignas(max_align_t) uint8_t data[MAX_SNAPSHOT_SIZE];
} shared_state;

/* The recorder's signal handlers are not for the copy: they would close the recording. Nor is a
 * Ctrl+C, after which the recording still wants its last keyframe. */
static void reset_signals(void)
{
    sigset_t blocked;
    sigfillset(&blocked);
    sigdelset(&blocked, SIGALRM);
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
    sigprocmask(SIG_SETMASK, &blocked, NULL);
}

static _Noreturn void work_and_exit(core_host *host, copy_job job, shared_state *shared, int done)
{
    reset_signals();
    alarm(PATIENCE_S);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    isolation_begin_clean_heap();
    shared->size =
        job.function(host, job.argument, (core_memory){shared->data, sizeof shared->data});
    close(done);
    _exit(EXIT_SUCCESS);
}

static void reap_last_copy(core_host *host)
{
    while (host->last_copy > 0 && waitpid(host->last_copy, NULL, 0) < 0 && errno == EINTR)
        continue;
    host->last_copy = 0;
}

static core_copy start_copy(core_host *host, copy_job job)
{
    int done[2];
    reap_last_copy(host);
    shared_state *shared = mmap(NULL, sizeof *shared, PROT_READ | PROT_WRITE,
                                MAP_SHARED | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (shared == MAP_FAILED)
        return (core_copy){0};
    if (pipe2(done, O_CLOEXEC) != 0) {
        munmap(shared, sizeof *shared);
        return (core_copy){0};
    }
    fflush(stdout);
    host->last_copy = fork();
    if (host->last_copy == 0)
        work_and_exit(host, job, shared, done[1]);
    close(done[1]);
    return (core_copy){shared, done[0]};
}

/* The copy takes as long to end as to start, and the game need not wait for that. */
static core_memory collect(core_copy copy)
{
    if (!copy.shared)
        return (core_memory){0};
    while (read(copy.done, &(char){0}, 1) < 0 && errno == EINTR)
        continue;
    close(copy.done);
    core_memory result = {copy.shared->size ? malloc(copy.shared->size) : NULL, 0};
    if (result.data) {
        result.size = copy.shared->size;
        memcpy(result.data, copy.shared->data, result.size);
    }
    munmap(copy.shared, sizeof *copy.shared);
    return result;
}

/* A process with a child gets no checkpoint. */
core_memory core_run_in_copy(core_host *host, copy_job job)
{
    const core_memory result = collect(start_copy(host, job));
    reap_last_copy(host);
    return result;
}

size_t core_serialize(core_host *host, const void *unused, core_memory room)
{
    (void)unused;
    const size_t size = host->library.serialize_size();
    return size > 0 && size <= room.size && host->library.serialize(room.data, size) ? size : 0;
}

core_memory core_snapshot_take(core_host *host)
{
    if (host->states_unreliable)
        return (core_memory){0};
    return core_run_in_copy(host, (copy_job){core_serialize, NULL});
}

void core_snapshot_begin(core_host *host)
{
    if (!host->states_unreliable)
        host->snapshot_copy = start_copy(host, (copy_job){core_serialize, NULL});
}

core_memory core_snapshot_collect(core_host *host)
{
    const core_copy copy = host->snapshot_copy;
    host->snapshot_copy = (core_copy){0};
    return collect(copy);
}

void core_snapshot_clear(core_host *host)
{
    free(core_snapshot_collect(host).data);
    reap_last_copy(host);
}

bool core_snapshot_load(const core_host *host, const uint8_t *data, size_t size)
{
    const int diverted = isolation_divert_stdout();
    const bool loaded =
        size > 0 && !host->states_unreliable && host->library.unserialize(data, size);
    isolation_restore_stdout(diverted);
    return loaded;
}
