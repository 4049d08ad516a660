/* Keeps the game's watched variables in fields of the state's table. */
#ifndef RECORDER_WATCH_WATCHER_H
#define RECORDER_WATCH_WATCHER_H

#include "recorder/watch/memory_reader.h"
#include "recorder/watch/question.h"

typedef struct watched_field {
    uint32_t column;  /* in the table */
    uint32_t source;  /* the layout's field, or NO_FIELD */
    bool has_changed; /* in the last iteration */
    uint64_t hash;    /* see field_hash() */

    /* A single number is written in place, which spares an iteration most of its memory traffic. */
    uint8_t *number; /* the bytes of its column; NULL for any other field */
    uint64_t number_before, name_hash;

    buffer before;
    uint64_t tail_hash;
} watched_field;

/* Its values one iteration earlier. */
static inline rp_bytes watched_before(const watched_field *watched)
{
    return watched->number ? (rp_bytes){(const uint8_t *)&watched->number_before, sizeof(uint64_t)}
                           : buffer_bytes(&watched->before);
}

/* A zeroed one watches nothing. Its owner sets the first three members. */
typedef struct watcher {
    watch_question question; /* but for its files */
    watch_asker *ask;
    void *context;

    memory_reader reader;
    uint64_t load_count;      /* for which the layout holds, or 0 */
    string_list loaded_names; /* those that have had their library at some time */
    buffer unused;            /* takes the values of fields that the state function has too */

    LIST(watched_field) fields; /* in the order of the table */
    size_t single_count;
    uint64_t next_iteration;
    bool follows_last; /* the last reading came one iteration after the one before it */
    bool has_failed;
    bool has_warned_of_size, has_warned_of_text, has_warned_of_memory;
} watcher;

/* Reads the variables after an iteration. It asks for a layout first, and again whenever the
 * game's libraries have changed. A failure fails the run. */
void watcher_read(watcher *self, rp_system *system, field_table *table);

/* One of those fields that the compiler has left out of this build, or NULL. Each name has its NUL.
 */
const char *watcher_find_removed(const watcher *self, rp_bytes names);

/* At the end of a run, names what has never been watched. */
void watcher_conclude(const watcher *self, rp_system *system);

void watcher_clear(watcher *self);

#endif
