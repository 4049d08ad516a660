/* How the code around a session follows it into a copy of its process. */
#ifndef RECORDER_CHECKPOINT_HOOKS_H
#define RECORDER_CHECKPOINT_HOOKS_H

#include <reprise/system.h>

#include <sys/stat.h>

enum { MAX_CHECKPOINT_HOOKS = 4 };

/* Any of these may be NULL. All run on the thread that makes the checkpoint. */
typedef struct checkpoint_hooks {
    void (*begin)(void); /* before it is made */
    void (*end)(void);   /* afterwards, and again in each run that goes on from it */

    /* These two run in a copy, whose files are its own by then. No other thread runs meanwhile, but
     * each may hold any lock. */
    void (*file_copied)(const struct stat *original, const struct stat *copy, bool is_open);
    void (*go_on)(const char *scratch); /* in a run, where every thread has a new id */
} checkpoint_hooks;

/* The hooks must outlive the session. The library exports this for the SDL layer and the preload;
 * it is no part of the public interface. */
void rp_follow_checkpoints(rp_system *system, const checkpoint_hooks *hooks);

#endif
