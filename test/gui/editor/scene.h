/* The editor on the stage, at the width that it would like. */
#ifndef TEST_GUI_EDITOR_SCENE_H
#define TEST_GUI_EDITOR_SCENE_H

#include "gui/editor/input_editor.h"
#include "test/gui/stage.h"

typedef struct editor_scene {
    stage stage;
    input_editor *editor;
    editor_view view;
    ui_event_kind left_over; /* of the last event */
} editor_scene;

/* Closes what a zeroed or used one holds first. */
bool editor_scene_open(editor_scene *self, const job *replay, rp_error *error);
void editor_scene_close(editor_scene *self);

/* All texts that are drawn, with a space after each. Valid until the next call. */
const char *editor_scene_texts(const editor_scene *self);

#endif
