/* The core of the widgets. A pass takes one event, runs the code that lays out a screen, and leaves
 * a list of draw commands. Nothing here knows of a window. */
#ifndef GUI_UI_UI_H
#define GUI_UI_UI_H

#include "common/bytes.h"
#include "common/list.h"
#include "gui/ui/box.h"
#include "gui/ui/icons.h"
#include "gui/ui/theme.h"

/* Beside those of <reprise/input.h>. */
enum {
    KEY_HOME = 74,
    KEY_PAGE_UP = 75,
    KEY_DELETE = 76,
    KEY_END = 77,
    KEY_PAGE_DOWN = 78,

    /* Added to a key, they make a chord. */
    CTRL = 0x1000,
    SHIFT = 0x2000
};

typedef enum ui_event_kind {
    UI_NOTHING,
    UI_MOVE,
    UI_PRESS, /* of the left button */
    UI_RELEASE,
    UI_WHEEL,
    UI_KEY,
    UI_TEXT
} ui_event_kind;

typedef struct ui_event {
    ui_event_kind kind;
    float x, y;     /* of a move, a press or a release */
    int32_t amount; /* the wheel's steps away from the user, or the clicks in a row */
    int32_t chord;  /* letters are those of the user's layout; a press has only CTRL and SHIFT */
    int32_t place;  /* the key as an engine sees it */
    char text[RP_TEXT_SIZE];
} ui_event;

/* What the widgets need of the machine. */
typedef struct ui_host {
    void *user;
    float (*measure)(void *user, text_style style, const char *text, size_t size);
    void (*copy)(void *user, const char *text);
    void (*paste)(void *user, buffer *out);
} ui_host;

/* A picture is loaded only where the painter has none under its key. */
typedef struct ui_picture {
    uint64_t key;
    const rp_frame *(*load)(void *user); /* NULL where there is none; valid until the next load */
    void *user;
} ui_picture;

typedef enum draw_kind { DRAW_FILL, DRAW_OUTLINE, DRAW_TEXT, DRAW_ICON, DRAW_PICTURE } draw_kind;

typedef struct draw_command {
    draw_kind kind;
    box area, clip;
    ink ink;
    float radius, thickness;
    icon icon;
    size_t text_start; /* in the texts of the pass */
    ui_picture picture;
} draw_command;

typedef uint64_t ui_id; /* 0 is none */

/* Set `host`, and leave the rest zero. */
typedef struct ui {
    ui_host host;
    float mouse_x, mouse_y;
    ui_id focus;
    ui_id pressed;    /* the widget that the mouse went down on */
    bool by_keyboard; /* which shows the focus ring */

    /* Of the current pass. */
    ui_event event; /* UI_NOTHING once it has been taken */
    box screen, clip;
    bool inert; /* the widgets that follow are only drawn, as behind a modal */
    LIST(ui_id) focusable;
    LIST(draw_command) commands;
    buffer texts;
    const char *tip; /* one line */
    box tip_anchor;
} ui;

void ui_begin(ui *self, float width, float height, const ui_event *event);
void ui_end(ui *self);
void ui_clear(ui *self);

ui_id ui_name(const char *name);

/* Each is true at most once in a pass, and takes the event. */
bool ui_take(ui *self, ui_event_kind kind);
bool ui_take_key(ui *self, int32_t chord);

bool ui_hovers(const ui *self, box area);

/* Puts a widget into the order of the Tab key. True where it has the focus. */
bool ui_focusable(ui *self, ui_id id);

/* Takes a press in the area, which makes the widget the pressed one. */
bool ui_take_press(ui *self, ui_id id, box area);

/* Narrows the clip, and returns the one to put back. */
box ui_clip(ui *self, box area);

void ui_fill(ui *self, box area, float radius, colour paint);
void ui_outline(ui *self, box area, float radius, float thickness, colour paint);
void ui_icon(ui *self, box area, icon shown, float size, colour paint); /* in the middle */
void ui_draw_picture(ui *self, box area, ui_picture shown);             /* as large as fits */
void ui_focus_ring(ui *self, ui_id id, box area, float radius);

/* The width of some bytes of a text, as they are drawn. */
float ui_measure(const ui *self, text_style style, const char *text, size_t size);

/* Draws them from the left edge and centred in height, with control characters as escapes. */
void ui_draw_text(ui *self, box area, ink pen, const char *text, size_t size);
const char *ui_command_text(const ui *self, const draw_command *command);

#endif
