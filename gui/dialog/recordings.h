/* The recordings that the dialog knows: the user's, the projects', the bundled ones, and those
 * dropped on it. A scan reads only headers. All else is read once a recording comes into view. */
#ifndef GUI_DIALOG_RECORDINGS_H
#define GUI_DIALOG_RECORDINGS_H

#include "gui/dialog/games.h"
#include "recorder/checks/verdict.h"
#include "recorder/format/header.h"

typedef enum examination { EXAMINED_HEADER, EXAMINED_ENDS, EXAMINED_WHOLE } examination;

typedef struct entry {
    char *path;
    uint64_t stamp;   /* changes with the file */
    const game *game; /* that it is of, or NULL: see ownership.h */
    bool bundled;
    bool readable; /* without that, the header's strings are NULL */
    bool is_script;
    header head;
    char *damage;           /* or NULL */
    bool is_being_recorded; /* which is why it has no end yet */

    examination examined;
    uint64_t iterations, duration_us;
    verdict *last_verdict; /* or NULL */
} entry;

/* A zeroed one is empty. */
typedef struct recording_list {
    LIST(entry) entries; /* the user's first, and the newest of those first */
    string_list dropped;
} recording_list;

void recordings_scan(recording_list *self, const game_list *games);
void recordings_clear(recording_list *self);

entry *recordings_find(const recording_list *self, const char *path);

/* Reads as much as it takes, unless that has been done. */
void entry_examine(entry *self, examination depth);
void entry_reload_verdict(entry *self);

/* Its name, or else its file's. */
const char *entry_title(const entry *self);
bool entry_is_playable(const entry *self); /* from the dialog */
bool entry_is_editable(const entry *self);
bool entry_is_repairable(const entry *self);
bool entry_lacks_program(const entry *self);
bool entry_is_of(const entry *self, const game *played); /* true where that is NULL */

/* True where each word is somewhere in its name, author, notes, date or file name. */
bool entry_matches(const entry *self, const char *words);

/* Such as "2026-01-31", or "" where it has none. */
enum { DAY_TEXT_SIZE = 32 };
const char *entry_day(const entry *self, char out[DAY_TEXT_SIZE]);

#endif
