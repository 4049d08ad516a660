/* The changes of an iteration give back its values, from those before it. */
#include "recorder/watch/changes.h"

#include "common/hash.h"
#include "common/text.h"

#include <greatest.h>
#include <stdlib.h>

enum { FIELD_COUNT = 6, MOST_VALUES = 12, SEED_COUNT = 500 };

typedef struct iteration {
    watcher watched;
    field_table table;
    buffer names, changes;
    field_table recorded;
} iteration;

static uint64_t draw(uint64_t *seed, uint64_t limit)
{
    *seed = hash_pair(*seed, 0);
    return *seed % limit;
}

static void put_value(buffer *out, field_kind kind, uint64_t bits)
{
    if (kind == FIELD_TEXT)
        put_text(out, &"abcd"[bits % 5]);
    else if (kind == FIELD_BYTES)
        put_u8(out, (uint8_t)bits);
    else
        put_u64(out, bits);
}

/* A field may grow, shrink or be empty, and one value in `rarity` changes. */
static void add_field(iteration *made, uint64_t *seed, uint64_t rarity)
{
    char name[FIELD_NAME_SIZE];
    text_format(name, sizeof name, "field%zu[]", made->table.count);
    put_text(&made->names, name);
    watched_field watched = {.column = (uint32_t)made->table.count};
    field *column = fields_add(&made->table, name, (field_kind)draw(seed, FIELD_TEXT + 1));
    const uint64_t count_before = draw(seed, MOST_VALUES);
    const uint64_t count = draw(seed, rarity) ? count_before : draw(seed, MOST_VALUES);
    for (uint64_t i = 0; i < MOST_VALUES; i++) {
        const uint64_t bits = draw(seed, UINT64_MAX);
        if (i < count_before)
            put_value(&watched.before, column->kind, bits);
        if (i < count)
            put_value(&column->data, column->kind,
                      draw(seed, rarity) ? bits : draw(seed, UINT64_MAX));
    }
    watched.has_changed =
        watched.before.size != column->data.size ||
        (count > 0 && memcmp(watched.before.data, column->data.data, column->data.size) != 0);
    if (!LIST_ADD(&made->watched.fields, watched))
        abort();
}

static iteration make_iteration(uint64_t seed, uint64_t rarity)
{
    iteration made = {.watched.follows_last = true};
    for (size_t i = 0; i < FIELD_COUNT; i++)
        add_field(&made, &seed, rarity);
    changes_encode(&made.watched, &made.table, &made.changes);
    return made;
}

static void apply(iteration *self)
{
    changes_apply(&self->watched, &self->table, buffer_bytes(&self->names),
                  buffer_bytes(&self->changes), &self->recorded);
}

static void clear(iteration *self)
{
    watcher_clear(&self->watched);
    fields_clear(&self->table);
    fields_clear(&self->recorded);
    buffer_clear(&self->names);
    buffer_clear(&self->changes);
}

static bool is_right(const iteration *self)
{
    for (size_t i = 0; i < self->recorded.count; i++) {
        const buffer *found = &self->recorded.items[i].data;
        const buffer *real = &fields_find(&self->table, self->recorded.items[i].name)->data;
        if (found->size != real->size ||
            (real->size > 0 && memcmp(found->data, real->data, real->size) != 0))
            return false;
    }
    return true;
}

/* Leaves the number of fields that came back in `count`. */
TEST every_field_that_comes_back_is_right(uint64_t rarity, size_t *count)
{
    for (uint64_t seed = 0; seed < SEED_COUNT; seed++) {
        iteration made = make_iteration(seed, rarity);
        apply(&made);
        const bool was_right = is_right(&made);
        const size_t size = made.changes.size;
        *count += made.recorded.count;
        clear(&made);
        ASSERT(was_right);
        ASSERT(size <= 200);
    }
    PASS();
}

TEST nearly_all_fields_come_back_where_few_values_change(void)
{
    size_t count = 0;
    CHECK_CALL(every_field_that_comes_back_is_right(12, &count));
    ASSERT(count > SEED_COUNT * FIELD_COUNT * 95 / 100);
    PASS();
}

TEST fields_are_left_out_where_many_values_change(void)
{
    size_t count = 0;
    CHECK_CALL(every_field_that_comes_back_is_right(1, &count));
    ASSERT(count > SEED_COUNT && count < SEED_COUNT * FIELD_COUNT * 90 / 100);
    PASS();
}

TEST changes_that_are_cut_short_give_no_wrong_value(void)
{
    for (uint64_t seed = 0; seed < SEED_COUNT; seed++) {
        iteration made = make_iteration(seed, 4);
        made.changes.size = hash_scramble(seed) % made.changes.size;
        apply(&made);
        const bool was_right = is_right(&made);
        clear(&made);
        ASSERT(was_right);
    }
    PASS();
}

TEST damaged_changes_give_only_whole_values(void)
{
    for (uint64_t seed = 0; seed < SEED_COUNT; seed++) {
        iteration made = make_iteration(seed, 4);
        made.changes.data[hash_scramble(seed) % made.changes.size] = (uint8_t)hash_pair(seed, 1);
        apply(&made);
        buffer encoded = {0};
        fields_encode(&made.recorded, &encoded);
        cursor in = cursor_over(buffer_bytes(&encoded));
        const bool is_table = fields_decode(NULL, &in);
        buffer_clear(&encoded);
        clear(&made);
        ASSERT(is_table);
    }
    PASS();
}

SUITE(watched_changes)
{
    RUN_TEST(nearly_all_fields_come_back_where_few_values_change);
    RUN_TEST(fields_are_left_out_where_many_values_change);
    RUN_TEST(changes_that_are_cut_short_give_no_wrong_value);
    RUN_TEST(damaged_changes_give_only_whole_values);
}
