/* Runs the watch as the player's window does, and notes what it hands back. */
#include "test/gui/watch/scene.h"

#include <assert.h>

static void draw(void *user, ui *widgets)
{
    watch_scene *self = user;
    const box area = {0, 0, WATCH_WIDTH, STAGE_HEIGHT};
    const watched_value wanted = watch_pass(&self->panel, widgets, area, &self->view);
    if (wanted.of) {
        self->wanted = wanted;
        self->wanted_count++;
    }
    self->events_left_over += widgets->event.kind == UI_KEY || widgets->event.kind == UI_TEXT;
}

void scene_open(watch_scene *self)
{
    scene_close(self);
    *self = (watch_scene){
        .view = {&self->now, &self->before, .can_expect = true, .has_keyboard = true}};
    stage_set(&self->stage, draw, self);
}

void scene_close(watch_scene *self)
{
    ui_clear(&self->stage.widgets);
    watch_clear(&self->panel);
    fields_clear(&self->now);
    fields_clear(&self->before);
}

static void add_to(field_table *table, const char *name, field_kind kind, size_t count,
                   uint64_t first)
{
    field *column = fields_add(table, name, kind);
    column->width = count > 1 && !strchr(name, '[') ? (uint32_t)count : 0;
    for (size_t i = 0; i < count; i++) {
        if (kind == FIELD_BYTES)
            put_u8(&column->data, (uint8_t)(first + i));
        else
            put_u64(&column->data, first + i);
    }
}

void scene_add(watch_scene *self, const char *name, field_kind kind, size_t count, uint64_t first)
{
    add_to(&self->now, name, kind, count, first);
    add_to(&self->before, name, kind, count, first);
}

void scene_change(watch_scene *self, const char *name, uint64_t bits)
{
    const watched_value value = value_named(&self->now, name);
    assert(value.of);
    const size_t size = field_value_size(value.of->kind);
    for (size_t i = 0; i < size; i++)
        value.of->data.data[value.index * size + i] = (uint8_t)(bits >> 8 * i);
}

void scene_filter(watch_scene *self, const char *text)
{
    stage_key(&self->stage, CTRL + RP_KEY_LETTER('A'));
    stage_type(&self->stage, text);
}

colour scene_shows(watch_scene *self, const char *text)
{
    stage_send(&self->stage, (ui_event){.kind = UI_NOTHING});
    const draw_command *found = stage_find(&self->stage, text);
    return found ? found->ink.colour : 0;
}

static const draw_command *find_in_style(watch_scene *self, const char *text, text_style style)
{
    const ui *widgets = &self->stage.widgets;
    stage_send(&self->stage, (ui_event){.kind = UI_NOTHING});
    for (size_t i = 0; i < widgets->commands.count; i++) {
        const draw_command *command = &widgets->commands.items[i];
        if (command->kind == DRAW_TEXT && command->ink.style == style &&
            strcmp(ui_command_text(widgets, command), text) == 0)
            return command;
    }
    return NULL;
}

bool scene_has_selected(watch_scene *self, const char *name)
{
    return find_in_style(self, name, STYLE_STRONG) != NULL;
}

const draw_command *scene_row(watch_scene *self, const char *name)
{
    return find_in_style(self, name, STYLE_SMALL);
}
