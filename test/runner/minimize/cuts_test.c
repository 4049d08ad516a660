/* What the cuts leave of a draft. */
#include "runner/minimize/cuts.h"

#include <greatest.h>

static const input_entry entries[] = {
    {1, .event = {RP_EVENT_FRACTION, .x = 5000}},  {1, .event = {RP_EVENT_MOUSE_MOVE, .x = 1}},
    {1, .event = {RP_EVENT_MOUSE_MOVE, .x = 2}},   {4, .lag_ms = 3},
    {4, .event = {RP_EVENT_FRACTION, .dy = 2500}}, {4, .event = {.type = RP_EVENT_WHEEL}},
};

static bool has_whole_pairs(const draft *left)
{
    const input_entry *kept = left->entries.items;
    for (size_t i = 0; i < left->entries.count;) {
        const exact_event taken = exact_event_take(kept, &i, left->entries.count);
        const rp_event *whole = &taken.whole;
        if (whole->type == RP_EVENT_FRACTION || taken.fraction.x != (whole->x == 1 ? 5000 : 0) ||
            taken.fraction.dy != (whole->type == RP_EVENT_WHEEL ? 2500 : 0))
            return false;
    }
    return true;
}

TEST no_cut_parts_a_fraction_from_its_event(void)
{
    draft whole = {.length = 9};
    draft left = {0};
    size_t pairs_cut = 0;
    for (size_t i = 0; i < COUNT_OF(entries); i++)
        draft_add(&whole, &entries[i]);
    for (const cut *tried = cuts; tried < cuts + CUT_COUNT; tried++) {
        for (size_t part = 0; part < tried->count_parts(&whole); part++) {
            if (!tried->apply(&whole, (part_range){part, part + 1}, &left))
                continue;
            ASSERT(has_whole_pairs(&left));
            pairs_cut += left.entries.count + 2 == whole.entries.count;
        }
    }
    ASSERT(pairs_cut > 0);
    draft_clear(&whole);
    draft_clear(&left);
    PASS();
}

SUITE(cutting)
{
    RUN_TEST(no_cut_parts_a_fraction_from_its_event);
}

GREATEST_MAIN_DEFS();

int main(int argc, char **argv)
{
    GREATEST_MAIN_BEGIN();
    RUN_SUITE(cutting);
    GREATEST_MAIN_END();
}
