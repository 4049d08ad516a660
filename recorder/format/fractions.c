/* Splits numbers into whole ones and fractions, and finds such pairs among entries. */
#include "recorder/format/fractions.h"

split_number split_position(int64_t exact)
{
    const int64_t fraction = (exact % RP_FRACTION_RANGE + RP_FRACTION_RANGE) % RP_FRACTION_RANGE;
    return (split_number){(int32_t)(uint32_t)((exact - fraction) / RP_FRACTION_RANGE),
                          (int32_t)fraction};
}

/* Wrapping may change the sign, which the fraction has to follow. */
split_number split_motion(int64_t exact)
{
    const int64_t wrapped = exact_number((int32_t)(uint32_t)(exact / RP_FRACTION_RANGE),
                                         (int32_t)(exact % RP_FRACTION_RANGE));
    return (split_number){(int32_t)(wrapped / RP_FRACTION_RANGE),
                          (int32_t)(wrapped % RP_FRACTION_RANGE)};
}

exact_event exact_move(exact_point position, exact_point motion)
{
    const split_number x = split_position(position.x);
    const split_number y = split_position(position.y);
    const split_number dx = split_motion(motion.x);
    const split_number dy = split_motion(motion.y);
    return (exact_event){
        {RP_EVENT_MOUSE_MOVE, .x = x.whole, .y = y.whole, .dx = dx.whole, .dy = dy.whole},
        {.x = x.fraction, .y = y.fraction, .dx = dx.fraction, .dy = dy.fraction}};
}

exact_point exact_position(const exact_event *event)
{
    return (exact_point){exact_number(event->whole.x, event->fraction.x),
                         exact_number(event->whole.y, event->fraction.y)};
}

exact_point exact_motion(const exact_event *event)
{
    return (exact_point){exact_number(event->whole.dx, event->fraction.dx),
                         exact_number(event->whole.dy, event->fraction.dy)};
}

bool exact_move_changes(const exact_event *move, exact_point from)
{
    return exact_points_differ(exact_motion(move), (exact_point){0}) ||
           exact_points_differ(exact_position(move), from);
}

static bool is_zero(const rp_event *fraction)
{
    return !fraction->x && !fraction->y && !fraction->dx && !fraction->dy;
}

rp_event exact_fraction(const exact_event *event)
{
    rp_event fraction = event->fraction;
    fraction.type = is_zero(&fraction) ? 0 : RP_EVENT_FRACTION;
    return fraction;
}

static bool fits(const rp_event *fraction, const rp_event *event)
{
    const bool takes_it = event->type == RP_EVENT_MOUSE_MOVE ||
                          (event->type == RP_EVENT_WHEEL && !fraction->x && !fraction->y);
    return takes_it && !is_zero(fraction) && (int64_t)event->dx * fraction->dx >= 0 &&
           (int64_t)event->dy * fraction->dy >= 0;
}

bool starts_exact_pair(const input_entry *entries, size_t first, size_t end)
{
    const input_entry *pair = &entries[first];
    return pair[0].event.type == RP_EVENT_FRACTION && first + 1 < end &&
           pair[0].iteration == pair[1].iteration && pair[0].offset_us == pair[1].offset_us &&
           fits(&pair[0].event, &pair[1].event);
}

exact_event exact_event_take(const input_entry *entries, size_t *next, size_t end)
{
    exact_event taken = {0};
    if (starts_exact_pair(entries, *next, end))
        taken.fraction = entries[(*next)++].event;
    taken.whole = entries[(*next)++].event;
    return taken;
}
