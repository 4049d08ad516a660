/* The table of engines. */
#include "engines/engines.h"

#include "vm/catalog.h"

#include <greatest.h>

static const rp_engine *engine_find(const char *name)
{
    for (size_t i = 0; engine_at(i); i++) {
        rp_engine found;
        rp_error error;
        if (catalog_find(name, NULL, &found, &error) && found.create == engine_at(i)->create)
            return engine_at(i);
    }
    return NULL;
}

TEST every_engine_is_found_by_its_name(void)
{
    ASSERT(engine_at(0));
    for (size_t i = 0; engine_at(i); i++)
        ASSERT_EQ(engine_at(i), engine_find(engine_at(i)->name));
    PASS();
}

TEST other_names_and_indices_find_nothing(void)
{
    ASSERT_FALSE(engine_find("advent"));
    ASSERT_FALSE(engine_find(""));
    ASSERT_FALSE(engine_at(SIZE_MAX));
    PASS();
}

SUITE(engines_suite)
{
    RUN_TEST(every_engine_is_found_by_its_name);
    RUN_TEST(other_names_and_indices_find_nothing);
}
