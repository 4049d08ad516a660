/* Runs the tests of recorder/. */
#include <greatest.h>

SUITE_EXTERN(large);
SUITE_EXTERN(backlogs);
SUITE_EXTERN(checks);
SUITE_EXTERN(expected_values);
SUITE_EXTERN(likenesses);
SUITE_EXTERN(phases);
SUITE_EXTERN(pixel_hashes);
SUITE_EXTERN(watched_changes);

GREATEST_MAIN_DEFS();

int main(int argc, char **argv)
{
    GREATEST_MAIN_BEGIN();
    RUN_SUITE(backlogs);
    RUN_SUITE(checks);
    RUN_SUITE(expected_values);
    RUN_SUITE(large);
    RUN_SUITE(likenesses);
    RUN_SUITE(phases);
    RUN_SUITE(pixel_hashes);
    RUN_SUITE(watched_changes);
    GREATEST_MAIN_END();
}
