/* The names of values in lists of lists, and behind pointers. */
#include "common/fields.h"

#include <greatest.h>

enum { VALUE_COUNT = 24 };

/* The index that a name has in a field of 24 values, or SIZE_MAX. */
static size_t locate(const char *field_name, const char *name)
{
    static uint8_t values[VALUE_COUNT];
    field column = {(char *)field_name, .kind = FIELD_BYTES, .data = {values, .size = VALUE_COUNT}};
    size_t index;
    return fields_locate(&(field_table){&column, 1, 1}, name, &index) ? index : SIZE_MAX;
}

TEST each_value_is_found_by_its_name(void)
{
    static const char *const names[] = {"map[][:4].doors[:3]", "rooms[2].doors[]", "a->b[]->c"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        for (size_t index = 0; index < VALUE_COUNT; index++) {
            char name[FIELD_NAME_SIZE];
            field_value_name(&(field){.name = (char *)names[i]}, index, name);
            ASSERT_EQ(index, locate(names[i], name));
        }
    }
    ASSERT_EQ(19, locate("map[][:4].doors[:3]", "map[1][2].doors[1]"));
    PASS();
}

TEST an_index_past_its_list_finds_nothing(void)
{
    static const char *const names[] = {"map[0][4]", "map[6][0]", "map[0]",  "map[0][0][0]",
                                        "map[][0]",  "map[0][x]", "map[0][0"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        ASSERT_EQ(SIZE_MAX, locate("map[][:4]", names[i]));
    PASS();
}

TEST a_dot_and_an_arrow_are_the_same(void)
{
    ASSERT_EQ(2, locate("game->items[].x", "game.items[2]->x"));
    ASSERT_EQ(SIZE_MAX, locate("game->x", "game-x"));
    PASS();
}

SUITE(field_names)
{
    RUN_TEST(each_value_is_found_by_its_name);
    RUN_TEST(an_index_past_its_list_finds_nothing);
    RUN_TEST(a_dot_and_an_arrow_are_the_same);
}
