/* The dialog's state: which games and recordings it lists, which are selected, and what runs. */
#ifndef GUI_DIALOG_MODEL_H
#define GUI_DIALOG_MODEL_H

#include "gui/dialog/failure_pictures.h"
#include "gui/dialog/picker.h"
#include "gui/dialog/recordings.h"
#include "gui/dialog/screenshots.h"

#define RECORDINGS_LIST "recordings" /* the name of its widget */

typedef struct dialog dialog;

typedef enum modal_kind {
    MODAL_NONE,
    MODAL_PLAY, /* for an engine that needs a core and a game */
    MODAL_RECORD,
    MODAL_EDIT,
    MODAL_DELETE,
    MODAL_KEYS,
    MODAL_PROGRAM,
    MODAL_PROJECT,
    MODAL_REMOVE, /* a program or a project from the list */
    MODAL_COMMANDS,
    MODAL_FAILURE,
    MODAL_KIND_COUNT
} modal_kind;

/* In the order in which a form shows them. */
typedef enum form_field {
    FORM_COMMAND,
    FORM_PROJECT,
    FORM_TITLE, /* of a program or a project */
    FORM_FOLDER,
    FORM_NAME,
    FORM_AUTHOR,
    FORM_CORE,
    FORM_GAME,
    FORM_ARGUMENTS,
    FORM_NOTES,
    FORM_SIZE
} form_field;

/* A question that lies over the dialog until it is answered. */
typedef struct modal {
    modal_kind kind;
    char path[PATH_SIZE]; /* of the recording that it is about */
    rp_error error;
    list_state rows; /* of its list */
    bool has_copied; /* a command line */

    editor form[FORM_SIZE];
    bool adds_game; /* and does not change the selected one */
    bool uses_own_window;
    picker picker;
    form_field picked;

    string_list settings;
    bool awaits_key;

    failure_pictures compared;
    task update;
    const struct consent *offered; /* what would overcome the update's refusal, or NULL */
    bool asks_consent;
} modal;

/* A verification that is running, or waits its turn. */
typedef struct verification {
    char *path;
    uint64_t stamp;
    uint64_t weight; /* its share of the progress */
    command_line line;
    bool has_started;
    bool ends_recording; /* it is the rest of `record`, which replaces the file */
    task replay;
} verification;

/* The verifications since there last were none. */
typedef struct verification_queue {
    LIST(verification) pending;
    size_t passed, failed;
    uint64_t finished_weight, whole_weight;
} verification_queue;

typedef enum window_use { WINDOW_LIVE, WINDOW_PLAYBACK, WINDOW_EDITOR } window_use;

/* A recording that the list shows. */
typedef struct listed_entry {
    entry *entry;
    dialog *owner;
} listed_entry;

struct dialog {
    const char *reprise; /* the program that runs the command lines */
    game_list games;
    rp_error games_trouble; /* why the user's own are not among them, if there is a message */
    recording_list known;
    LIST(listed_entry) listed;
    bool needs_scan, needs_listing;
    char chosen_path[PATH_SIZE]; /* the selection, which outlasts a scan */

    list_state sidebar, rows;
    editor filter;
    float notes_offset;
    screenshot_list screenshots;
    uint64_t screenshots_key; /* of the recording that it is of */
    picture picture;
    modal modal;

    verification_queue verifications;
    bool in_game;
    task game_task;
    window_use game_use;
    char game_path[PATH_SIZE]; /* that the game replays, or that a program is recorded into */
    uint64_t game_stamp;

    char status[VERDICT_MESSAGE_SIZE];
    bool status_is_bad;
    bool closing;
};

const game *dialog_game(const dialog *self);        /* NULL for all recordings */
const rp_engine *dialog_engine(const dialog *self); /* NULL unless that is an engine */
entry *dialog_selection(const dialog *self);        /* or NULL */
entry *modal_recording(const dialog *self);         /* NULL where it has gone */
void dialog_report(dialog *self, bool bad, const char *format, ...) RP_PRINTF(3);

/* Puts a verdict into the status line, after the name of its file unless the path is "". */
void dialog_report_verdict(dialog *self, const char *path, const verdict *judged);

/* Makes it the last verdict on a file that had that stamp. */
void dialog_keep_verdict(dialog *self, const char *path, uint64_t stamp, const verdict *judged);

/* Lists the recordings of the game that match the filter, after a scan if one is needed. */
void dialog_list(dialog *self);

/* Scans again, and selects a file even if the game or the filter has to change for that. */
void dialog_reveal(dialog *self, const char *path);

/* Scans again, and selects a game. */
void dialog_reveal_game(dialog *self, game_kind kind, const char *id);

#endif
