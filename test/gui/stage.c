/* Feeds events to a scene, and looks through what it draws. */
#include "test/gui/stage.h"

#include "common/text.h"
#include "gui/ui/label.h"

static float measure(void *user, text_style style, const char *text, size_t size)
{
    (void)user;
    (void)style;
    float width = 0;
    for (size_t offset = 0; offset < size; offset = character_after(text, offset))
        width += CHARACTER_WIDTH;
    return width;
}

static void copy(void *user, const char *text)
{
    text_copy(((stage *)user)->clipboard, CLIPBOARD_SIZE, text);
}

static void paste(void *user, buffer *out)
{
    put_format(out, "%s", ((stage *)user)->clipboard);
}

static void run_pass(stage *self, ui_event event)
{
    ui_begin(&self->widgets, STAGE_WIDTH, STAGE_HEIGHT, &event);
    self->scene(self->user, &self->widgets);
    ui_end(&self->widgets);
}

void stage_set(stage *self, scene_function *scene, void *user)
{
    ui_clear(&self->widgets);
    *self = (stage){{{self, measure, copy, paste}, .mouse_x = -1}, scene, .user = user};
    run_pass(self, (ui_event){.kind = UI_NOTHING});
}

void stage_send(stage *self, ui_event event)
{
    run_pass(self, event);
    run_pass(self, (ui_event){.kind = UI_NOTHING});
}

void stage_key(stage *self, int32_t chord)
{
    stage_send(self, (ui_event){UI_KEY, .chord = chord, .place = chord & ~(CTRL | SHIFT)});
}

void stage_type(stage *self, const char *text)
{
    for (size_t size; *text; text += size) {
        ui_event typed = {.kind = UI_TEXT};
        size = character_after(text, 0);
        memcpy(typed.text, text, size);
        stage_send(self, typed);
    }
}

void stage_click(stage *self, float x, float y)
{
    stage_send(self, (ui_event){UI_PRESS, x, y, .amount = 1});
    stage_send(self, (ui_event){UI_RELEASE, x, y, .amount = 1});
}

const draw_command *stage_find(const stage *self, const char *text)
{
    for (size_t i = self->widgets.commands.count; i-- > 0;) {
        const draw_command *command = &self->widgets.commands.items[i];
        if (command->kind == DRAW_TEXT &&
            strcmp(ui_command_text(&self->widgets, command), text) == 0)
            return command;
    }
    return NULL;
}

bool stage_click_on(stage *self, const char *text)
{
    const draw_command *found = stage_find(self, text);
    if (found)
        stage_click(self, found->area.x + 1, found->area.y + found->area.height / 2);
    return found != NULL;
}
