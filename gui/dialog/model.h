/* The dialog's state: which recordings it lists, which is selected, and what is running. */
#ifndef GUI_DIALOG_MODEL_H
#define GUI_DIALOG_MODEL_H

#include "common/os/path.h"
#include "gui/dialog/recordings.h"
#include "gui/dialog/screenshots.h"
#include "gui/ui/text_field.h"
#include "gui/ui/widgets.h"
#include "runner/process/pool.h"

#include <reprise/engine.h>

#define RECORDINGS_LIST "recordings" /* the name of its widget */

typedef struct dialog dialog;

typedef enum modal_kind {
    MODAL_NONE,
    MODAL_PLAY, /* for an engine that needs a core and a game */
    MODAL_RECORD,
    MODAL_EDIT,
    MODAL_DELETE,
    MODAL_KEYS
} modal_kind;

typedef enum form_field {
    FORM_NAME,
    FORM_AUTHOR,
    FORM_CORE,
    FORM_GAME,
    FORM_NOTES,
    FORM_SIZE
} form_field;

/* A question that lies over the dialog until it is answered. */
typedef struct modal {
    modal_kind kind;
    char path[PATH_SIZE]; /* of the recording that it is about */
    editor form[FORM_SIZE];
    rp_error error;

    string_list settings;
    list_state keys;
    bool awaits_key;
} modal;

/* A verification that is running, or waits its turn. */
typedef struct verification {
    dialog *owner;
    char path[PATH_SIZE];
    uint64_t stamp;
    uint64_t iterations; /* so far */
    struct verification *next;
} verification;

/* A recording that the list shows. */
typedef struct listed_entry {
    entry *entry;
    dialog *owner;
} listed_entry;

struct dialog {
    recording_list known;
    LIST(listed_entry) listed;
    bool needs_scan, needs_listing;
    char chosen_path[PATH_SIZE]; /* the selection, which outlasts a scan */

    list_state engines, rows;
    editor filter;
    float notes_offset;
    screenshot_list screenshots;
    uint64_t screenshots_key; /* of the recording that it is of */
    picture picture;
    modal modal;

    pool *game_pool, *verifying_pool;
    verification *verifications;
    bool in_game;
    char game_path[PATH_SIZE]; /* that the game replays */
    char new_path[PATH_SIZE];  /* that it may record, or "" */
    bool game_is_live;

    char status[VERDICT_MESSAGE_SIZE];
    bool status_is_bad;
    bool closing;
};

const rp_engine *dialog_engine(const dialog *self); /* NULL for all recordings */
entry *dialog_selection(const dialog *self);        /* or NULL */
void dialog_report(dialog *self, bool bad, const char *format, ...) RP_PRINTF(3);

/* Lists the recordings of the engine that match the filter, after a scan if one is needed. */
void dialog_list(dialog *self);

/* Scans again, and selects a file even if the engine or the filter has to change for that. */
void dialog_reveal(dialog *self, const char *path);

#endif
