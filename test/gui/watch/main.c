/* The tests of the watch that need no window. */
#include <greatest.h>

SUITE_EXTERN(watched_lists);
SUITE_EXTERN(watched_memory);

GREATEST_MAIN_DEFS();

int main(int argc, char **argv)
{
    GREATEST_MAIN_BEGIN();
    RUN_SUITE(watched_lists);
    RUN_SUITE(watched_memory);
    GREATEST_MAIN_END();
}
