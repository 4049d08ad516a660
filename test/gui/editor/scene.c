/* Passes the editor as a window would. */
#include "test/gui/editor/scene.h"

#include "common/text.h"

static void pass(void *user, ui *widgets)
{
    editor_scene *self = user;
    const bool has_event = widgets->event.kind != UI_NOTHING;
    input_editor_pass(self->editor, widgets,
                      (box){0, 0, input_editor_width(self->editor), STAGE_HEIGHT}, &self->view);
    if (has_event)
        self->left_over = widgets->event.kind;
}

bool editor_scene_open(editor_scene *self, const job *replay, rp_error *error)
{
    editor_scene_close(self);
    self->editor = input_editor_open(replay, error);
    self->view = (editor_view){.has_keyboard = true};
    if (self->editor)
        stage_set(&self->stage, pass, self);
    return self->editor != NULL;
}

void editor_scene_close(editor_scene *self)
{
    input_editor_close(self->editor);
    ui_clear(&self->stage.widgets);
    *self = (editor_scene){0};
}

const char *editor_scene_texts(const editor_scene *self)
{
    static char texts[8192];
    const ui *widgets = &self->stage.widgets;
    texts[0] = '\0';
    for (size_t i = 0; i < widgets->commands.count; i++) {
        if (widgets->commands.items[i].kind != DRAW_TEXT)
            continue;
        const char *text = ui_command_text(widgets, &widgets->commands.items[i]);
        text_append(texts, sizeof texts, "%s%s", text, text_ends_with(text, " ") ? "" : " ");
    }
    return texts;
}
