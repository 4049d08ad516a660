/* Gets the recorded values from one of two records, and compares them with the game's. */
#include "recorder/session/differing_fields.h"

#include "recorder/checks/compare.h"
#include "recorder/seek/keyframe.h"
#include "recorder/watch/changes.h"

static void take_fields(divergence *found, const divergence *compared, uint64_t iteration)
{
    found->has_fields = true;
    found->fields_iteration = iteration;
    found->field_count = compared->field_count;
    memcpy(found->fields, compared->fields, sizeof found->fields);
}

void fields_from_changes(divergence *found, const sampler *sampled, const checker *checks,
                         rp_bytes changes, uint64_t iteration)
{
    field_table recorded = {0};
    divergence compared;
    changes_apply(&sampled->watched, &sampled->state.table, buffer_bytes(&checks->field_names),
                  changes, &recorded);
    compare_fields(&recorded, &sampled->state.table, &compared);
    fields_clear(&recorded);
    if (compared.field_count == 0)
        return;
    first_differences *first = &found->watched;
    first->iteration = iteration;
    first->count =
        compared.field_count < MAX_FIRST_DIFFERENCES ? compared.field_count : MAX_FIRST_DIFFERENCES;
    memcpy(first->fields, compared.fields, first->count * sizeof first->fields[0]);
    take_fields(found, &compared, iteration);
}

static bool has_checked_field(const field_table *table)
{
    for (size_t i = 0; i < table->count; i++) {
        if (table->items[i].checked)
            return true;
    }
    return false;
}

bool fields_from_keyframe(divergence *found, const sampler *sampled, rp_bytes keyframe,
                          uint64_t iteration)
{
    field_table recorded = {0};
    divergence compared;
    const bool has_fields =
        keyframe_game_fields(keyframe, &recorded) && has_checked_field(&recorded);
    if (has_fields)
        compare_fields(&recorded, &sampled->state.table, &compared);
    fields_clear(&recorded);
    const bool is_news = has_fields && (!found->has_fields || compared.field_count > 0);
    if (is_news)
        take_fields(found, &compared, iteration);
    return is_news;
}
