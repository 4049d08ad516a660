/* Runs the tests of common/. */
#include <greatest.h>

SUITE_EXTERN(bytes_and_text);
SUITE_EXTERN(events);
SUITE_EXTERN(virtual_time);
SUITE_EXTERN(game_state);
SUITE_EXTERN(spelling);
SUITE_EXTERN(field_names);

GREATEST_MAIN_DEFS();

int main(int argc, char **argv)
{
    GREATEST_MAIN_BEGIN();
    RUN_SUITE(bytes_and_text);
    RUN_SUITE(events);
    RUN_SUITE(virtual_time);
    RUN_SUITE(game_state);
    RUN_SUITE(spelling);
    RUN_SUITE(field_names);
    GREATEST_MAIN_END();
}
