/* Widgets without a window: every character is 8 points wide, and the clipboard is a string. */
#ifndef TEST_GUI_STAGE_H
#define TEST_GUI_STAGE_H

#include "gui/ui/ui.h"

enum { CHARACTER_WIDTH = 8, STAGE_WIDTH = 800, STAGE_HEIGHT = 600, CLIPBOARD_SIZE = 8192 };

typedef void scene_function(void *user, ui *widgets);

typedef struct stage {
    ui widgets;
    scene_function *scene;
    void *user;
    char clipboard[CLIPBOARD_SIZE];
} stage;

/* Clears what a zeroed or used stage holds, and draws the scene. */
void stage_set(stage *self, scene_function *scene, void *user);

/* Each runs a pass for every event, and then one that only draws. */
void stage_send(stage *self, ui_event event);
void stage_key(stage *self, int32_t chord);
void stage_type(stage *self, const char *text);
void stage_click(stage *self, float x, float y);

/* The command that draws exactly that text, or NULL. */
const draw_command *stage_find(const stage *self, const char *text);

/* Clicks on a text. False where it is not drawn. */
bool stage_click_on(stage *self, const char *text);

#endif
