/* The dialog: its state, and what can be done in it. It has no window of its own. */
#ifndef GUI_DIALOG_DIALOG_H
#define GUI_DIALOG_DIALOG_H

#include "common/os/path.h"
#include "gui/dialog/recordings.h"
#include "gui/dialog/screenshots.h"
#include "gui/ui/text_field.h"
#include "gui/ui/widgets.h"
#include "runner/process/pool.h"

#include <reprise/engine.h>

typedef struct dialog dialog;

typedef enum sheet_kind {
    SHEET_NONE,
    SHEET_PLAY, /* for an engine that needs a core and a game */
    SHEET_RECORD,
    SHEET_EDIT,
    SHEET_DELETE,
    SHEET_KEYS
} sheet_kind;

typedef enum form_field {
    FORM_NAME,
    FORM_AUTHOR,
    FORM_CORE,
    FORM_GAME,
    FORM_NOTES,
    FORM_SIZE
} form_field;

/* A question that lies over the dialog until it is answered. */
typedef struct sheet {
    sheet_kind kind;
    char path[PATH_SIZE]; /* of the recording that it is about */
    editor form[FORM_SIZE];
    rp_error error;

    string_list settings;
    list_state keys;
    bool awaits_key;
} sheet;

/* A verification that is running, or waits its turn. */
typedef struct errand {
    dialog *owner;
    char path[PATH_SIZE];
    uint64_t stamp;
    uint64_t iterations; /* so far */
    struct errand *next;
} errand;

/* A recording that the list shows. */
typedef struct listed_entry {
    entry *entry;
    dialog *owner;
} listed_entry;

struct dialog {
    library library;
    LIST(listed_entry) listed;
    bool needs_scan, needs_listing;
    char chosen_path[PATH_SIZE]; /* the selection, which outlasts a scan */

    list_state engines, recordings;
    editor filter;
    float notes_offset;
    album album;
    uint64_t album_key; /* of the recording that it is of */
    picture picture;
    sheet sheet;

    pool *game_pool, *errand_pool;
    errand *errands;
    bool in_game;
    char game_path[PATH_SIZE]; /* that the game replays */
    char new_path[PATH_SIZE];  /* that it may record, or "" */
    bool game_is_live;

    char status[VERDICT_MESSAGE_SIZE];
    bool status_is_bad;
    bool closing;
};

/* NULL where memory ran out. */
dialog *dialog_new(void);
void dialog_free(dialog *self);

void dialog_pass(dialog *self, ui *widgets);

/* Attends to child processes, for at most that long. True where any was there. */
bool dialog_work(dialog *self, uint64_t longest_us);

/* Selects a file, or gives it to the sheet that asks for a game. */
void dialog_drop(dialog *self, const char *path);

/* ---- For the dialog's own files ---- */

const rp_engine *dialog_engine(const dialog *self); /* NULL for all recordings */
entry *dialog_selection(const dialog *self);        /* or NULL */
void dialog_report(dialog *self, bool bad, const char *format, ...) RP_PRINTF(3);

/* Scans again, and selects a file even if the engine or the filter has to change for that. */
void dialog_reveal(dialog *self, const char *path);

/* actions.c */
void start_game(dialog *self, bool recorded);
void start_playback(dialog *self, const entry *replayed, uint64_t from);
void start_verifying(dialog *self, const entry *verified);
const errand *errand_for(const dialog *self, const entry *verified);
bool save_edits(dialog *self, rp_error *error);
bool delete_recording(dialog *self, rp_error *error);
void repair_recording(dialog *self, const entry *damaged);

/* rows.c */
typedef struct badge {
    icon icon;
    colour colour;
    const char *text;
} badge;
badge badge_of(const dialog *self, const entry *shown);
const char *length_text(const entry *shown, char *out, size_t capacity);
void recordings_pane(dialog *self, ui *widgets, box area);

/* details.c */
void details_pane(dialog *self, ui *widgets, box area);

/* sheets.c and keys_sheet.c */
bool engine_needs_core(const rp_engine *engine);
size_t engine_key_count(const rp_engine *engine);
void sheet_open(dialog *self, ui *widgets, sheet_kind kind);
void sheet_close(dialog *self, ui *widgets);
void sheet_pass(dialog *self, ui *widgets);
void keys_sheet(dialog *self, ui *widgets);

/* Draws a sheet with its title and its error. Returns its body, and its row of buttons. */
box sheet_frame(dialog *self, ui *widgets, const char *title, float body_height, box *buttons);

#define RECORDINGS_LIST "recordings"
#define KEYS_LIST "keys"

#endif
