/* What a game's process tells its parent in order to get a layout. */
#ifndef RECORDER_WATCH_QUESTION_H
#define RECORDER_WATCH_QUESTION_H

#include "common/os/loaded.h"
#include "recorder/watch/layout.h"

/* Of the structs in layout.h, since a program may have been linked with another release. */
enum { WATCH_LAYOUT_VERSION = 1 };

typedef struct watch_question {
    uint32_t version;
    string_list names;
    uint64_t stored_count; /* the first names are the recording's, and the others the user's */
    loaded_files loaded;
    bool is_vm;      /* so the program is not the game */
    bool is_first;   /* in its process; later, a name that is not found has lost its library */
    bool is_storing; /* so the user is told what the new names leave out */
    bool may_lose;   /* a stored name that is not found is worth a warning, and no more */
} watch_question;

/* Gets the answer into a zeroed layout, which must be cleared even after a failure. */
typedef bool watch_asker(void *context, watch_question *question, watch_layout *layout,
                         rp_error *error);

/* The state function with which it passes between processes. */
void watch_question_visit(void *user, rp_state *state);

void watch_question_clear(watch_question *question);

#endif
