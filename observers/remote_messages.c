/* Both sides run on one machine, so the layout of a picture and the controls go as they are in
 * memory. */
#include "observers/remote_messages.h"

#include "common/text.h"

enum { IS_HELD = 1 << 0, BINDS_CTRL = 1 << 1, HAS_FIELDS = 1 << 2 };

void remote_picture_encode(const rp_frame *frame, double aspect_ratio,
                           const screen_picture *presented, buffer *out)
{
    const screen_picture whole = {.game_width = frame->width,
                                  .game_height = frame->height,
                                  .game_area = {0, 0, frame->width, frame->height}};
    const screen_picture *shown = presented ? presented : &whole;
    const rectangle *area = &shown->game_area;
    const int32_t numbers[] = {area->x,      area->y,           area->width,
                               area->height, shown->game_width, shown->game_height};
    put_bytes(out, &aspect_ratio, sizeof aspect_ratio);
    put_bytes(out, numbers, sizeof numbers);
    put_u8(out, shown->grabs_mouse);
    picture_encode(frame, out);
}

static void take_into(cursor *in, void *out, size_t size)
{
    const rp_bytes taken = take_bytes(in, size);
    if (!in->failed)
        memcpy(out, taken.data, size);
}

bool remote_picture_decode(remote_picture *self, rp_bytes payload)
{
    rectangle *area = &self->game_area;
    int32_t *const numbers[] = {&area->x,      &area->y,          &area->width,
                                &area->height, &self->game_width, &self->game_height};
    cursor in = cursor_over(payload);
    take_into(&in, &self->aspect_ratio, sizeof self->aspect_ratio);
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        take_into(&in, numbers[i], sizeof *numbers[i]);
    self->grabs_mouse = take_u8(&in);
    return !in.failed && picture_decode(&self->decoded, take_bytes(&in, in.left));
}

void remote_view_encode(const rp_system *system, bool is_held, const field_table *fields,
                        buffer *out)
{
    char phase[PHASE_NAME_SIZE] = "";
    if (system->phase_name)
        text_copy(phase, sizeof phase, system->phase_name);
    put_u64(out, system->iteration);
    put_u64(out, system->clock.now_us);
    put_u8(out, (uint8_t)((is_held ? IS_HELD : 0) | (system->binds_ctrl ? BINDS_CTRL : 0) |
                          (fields ? HAS_FIELDS : 0)));
    put_bytes(out, phase, sizeof phase);
    put_bytes(out, &system->events.controls, sizeof system->events.controls);
    if (fields)
        fields_encode(fields, out);
}

bool remote_view_decode(remote_view *self, rp_bytes payload)
{
    cursor in = cursor_over(payload);
    self->position = take_u64(&in);
    self->time_us = take_u64(&in);
    const uint8_t flags = take_u8(&in);
    self->is_held = flags & IS_HELD;
    self->binds_ctrl = flags & BINDS_CTRL;
    self->has_fields = flags & HAS_FIELDS;
    take_into(&in, self->phase, sizeof self->phase);
    self->phase[sizeof self->phase - 1] = '\0';
    take_into(&in, &self->controls, sizeof self->controls);
    return !in.failed && (!self->has_fields || fields_decode(&self->fields, &in));
}
