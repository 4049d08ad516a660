/* Writes and reads keyframes: flags, the screen's hash, and two tables of fields. */
#include "recorder/seek/keyframe.h"

enum { RESTORABLE_FLAG = 1 };

void keyframe_encode(keyframe_maker *maker, rp_system *system, const sampler *sampled,
                     bool restorable, buffer *out)
{
    const bool has_system = state_visit(&maker->system, STATE_WHOLE, system_visit, system);
    const bool has_game = system->describe && state_visit(&maker->game, STATE_WHOLE,
                                                          system->describe, system->describe_user);
    out->failed |= maker->system.out_of_memory || (system->describe && maker->game.out_of_memory);
    put_u8(out, restorable && has_system && has_game ? RESTORABLE_FLAG : 0);
    put_u64(out, sampled->screen_hash);
    fields_encode(has_system ? &maker->system.table : &(field_table){0}, out);
    fields_encode(has_game ? &maker->game.table : &sampled->state.table, out);
}

void keyframe_maker_clear(keyframe_maker *maker)
{
    state_clear(&maker->system);
    state_clear(&maker->game);
}

bool keyframe_is_restorable(rp_bytes payload)
{
    cursor in = cursor_over(payload);
    return take_u8(&in) & RESTORABLE_FLAG;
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
    sampled->screen_hash = take_u64(&in);
    sampled->heard = false;

    bool system_lacking, game_lacking;
    if (!state_decode(system_visit, system, &in, &system_lacking, error) ||
        !state_decode(system->describe, system->describe_user, &in, &game_lacking, error))
        return false;
    return !(system_lacking || game_lacking) ||
           error_set(error, RP_BAD_FILE, "the game has fields that the keyframe lacks");
}
