/* What a session does for the code that gives the game's threads their turns. That code is in the
 * preload, which cannot link the library, so it gets a table. */
#ifndef RECORDER_SESSION_THREAD_SUPPORT_H
#define RECORDER_SESSION_THREAD_SUPPORT_H

#include "common/system.h"

typedef struct thread_support {
    /* See iteration.h and callbacks.h. */
    void (*pass_time)(rp_system *system, uint64_t duration_us, bool is_delay);
    uint64_t (*callback_due_us)(const rp_system *system, callback_kind kind);
    void (*run_callback)(rp_system *system, callback_kind kind);

    /* Only real time shows that a thread works without end. So a recording names such a thread, by
     * its number, and the replay of a recording judges none itself. */
    bool (*may_judge_work)(const rp_system *system);
    void (*note_endless_work)(rp_system *system, uint32_t thread);
    bool (*has_endless_work)(rp_system *system, uint32_t thread);

    /* From any thread: one of the game's runs free. The warning may be NULL. */
    void (*note_free_thread)(rp_system *system, const char *warning);

    /* Names the thread, by its id in the kernel, whose stack is shown if the game hangs now. */
    void (*note_stuck_thread)(rp_system *system, int task);

    /* Ends the recording as a fault, and then the process. */
    void (*end_in_deadlock)(rp_system *system, const char *who_waits);
} thread_support;

/* The library exports it for the SDL layer; it is no part of the public interface. */
const thread_support *rp_thread_support(void);

#endif
