/* Writes and reads keyframes: flags, the screen's hash, and two tables of fields. */
#include "recorder/seek/keyframe.h"

#include "recorder/format/record.h"

#include <stdlib.h>

/* One that refers to others lacks the first flag, so release 1 does not try to restore it. */
enum { RESTORABLE_FLAG = 1, REFERS_FLAG = 2 };

static bool has_game(const keyframe_maker *maker)
{
    return maker->has_state_function && maker->game.error.status == RP_OK;
}

static bool has_system(const keyframe_maker *maker)
{
    return maker->system.error.status == RP_OK;
}

/* True where the whole state could be had, and loaded again. A watched variable cannot be. */
static bool is_whole(const keyframe_maker *maker)
{
    return has_system(maker) && has_game(maker) && maker->sampled->watched.fields.count == 0;
}

bool keyframe_is_deferred(const keyframe_maker *maker)
{
    return maker->game.deferred.function != NULL;
}

void keyframe_capture_next(keyframe_maker *maker, rp_system *system, const sampler *sampled,
                           keyframe_place place)
{
    maker->sampled = sampled;
    maker->has_state_function = system->describe != NULL;
    maker->screen_value = sampled->screen.value;
    maker->place = place;
    maker->game.may_defer = place.may_defer && !sampled->watched.ask;
    state_visit(&maker->system, STATE_WHOLE, system_visit, system);
    if (system->describe)
        state_visit(&maker->game, STATE_WHOLE, system->describe, system->describe_user);
    buffer_rewind(&maker->checked);
    if (keyframe_is_deferred(maker) || !has_game(maker))
        fields_encode(&sampled->state.table, &maker->checked);
}

static void put_captured(const keyframe_maker *maker, uint8_t flags, buffer *out)
{
    out->failed |= maker->system.out_of_memory || maker->checked.failed ||
                   (maker->has_state_function && maker->game.out_of_memory);
    put_u8(out, flags);
    put_u64(out, maker->screen_value);
    fields_encode(has_system(maker) ? &maker->system.table : &(field_table){0}, out);
    if (has_game(maker))
        fields_encode_with_watched(&maker->game.table, &maker->sampled->state.table, out);
    else
        put_bytes(out, maker->checked.data, maker->checked.size);
}

void keyframe_encode(keyframe_maker *maker, rp_system *system, const sampler *sampled, buffer *out)
{
    keyframe_capture_next(maker, system, sampled, (keyframe_place){0});
    put_captured(maker, is_whole(maker) ? RESTORABLE_FLAG : 0, out);
}

/* Returns the keyframe's flags. */
static uint8_t leave_out_stored_saves(keyframe_maker *maker, buffer *out)
{
    bool refers = false;
    out->failed |= !keyframe_saves_list(&maker->system.table, &maker->saves);
    for (size_t i = 0; i < maker->saves.count; i++) {
        keyframe_save *save = &maker->saves.items[i];
        const keyframe_save *stored = keyframe_saves_find(&maker->stored, save);
        if (stored && save->size > 0) {
            save->stored_at = stored->stored_at;
            refers = true;
        }
    }
    out->failed |= refers && !keyframe_saves_refer(&maker->system.table, &maker->saves);
    return refers ? REFERS_FLAG : RESTORABLE_FLAG;
}

static void note_saves_stored(keyframe_maker *maker, uint64_t position)
{
    const keyframe_saves spent = maker->stored; /* whose memory the next keyframe uses */
    maker->stored = maker->saves;
    maker->saves = spent;
    for (size_t i = 0; i < maker->stored.count; i++) {
        if (!maker->stored.items[i].stored_at)
            maker->stored.items[i].stored_at = position;
    }
}

bool keyframe_encode_captured(keyframe_maker *maker, buffer *out)
{
    if (keyframe_is_deferred(maker))
        state_visit_deferred(&maker->game);
    const bool restorable = is_whole(maker) && maker->place.restorable;
    if (!restorable)
        keyframe_saves_drop(&maker->system.table);
    put_captured(maker, restorable ? leave_out_stored_saves(maker, out) : 0, out);
    if (out->size > MAX_RECORD_SIZE)
        return false;
    if (restorable)
        note_saves_stored(maker, maker->place.position);
    return true;
}

void keyframe_maker_clear(keyframe_maker *maker)
{
    state_clear(&maker->system);
    state_clear(&maker->game);
    buffer_clear(&maker->checked);
    free(maker->saves.items);
    free(maker->stored.items);
}

bool keyframe_is_restorable(rp_bytes payload)
{
    cursor in = cursor_over(payload);
    return take_u8(&in) & RESTORABLE_FLAG;
}

bool keyframe_refers_to_others(rp_bytes payload)
{
    cursor in = cursor_over(payload);
    return take_u8(&in) & REFERS_FLAG;
}

bool keyframe_system_fields(rp_bytes payload, field_table *table)
{
    cursor in = cursor_over(payload);
    take_u8(&in);
    take_u64(&in);
    return fields_decode(table, &in);
}

void keyframe_with_system_fields(rp_bytes payload, const field_table *table, buffer *out)
{
    cursor in = cursor_over(payload);
    take_u8(&in);
    put_u8(out, RESTORABLE_FLAG);
    put_u64(out, take_u64(&in));
    fields_decode(NULL, &in);
    fields_encode(table, out);
    put_bytes(out, in.next, in.left);
}

bool keyframe_game_fields(rp_bytes payload, field_table *table)
{
    cursor in = cursor_over(payload);
    take_u8(&in);
    take_u64(&in);
    const bool past_system = fields_decode(NULL, &in);
    return past_system && fields_decode(table, &in);
}

bool keyframe_restore(rp_bytes payload, rp_system *system, sampler *sampled, rp_error *error)
{
    if (!system->describe)
        return error_set(error, RP_BAD_FILE, "the game has no state function");
    cursor in = cursor_over(payload);
    take_u8(&in);
    sampled->screen.value = take_u64(&in);
    sampled->heard = false;

    bool system_lacking, game_lacking;
    if (!state_decode(system_visit, system, &in, &system_lacking, error) ||
        !state_decode(system->describe, system->describe_user, &in, &game_lacking, error))
        return false;
    return !(system_lacking || game_lacking) ||
           error_set(error, RP_BAD_FILE, "the game has fields that the keyframe lacks");
}
