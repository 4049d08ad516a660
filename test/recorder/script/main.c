/* The tests of recorder/script. */
#include <greatest.h>

SUITE_EXTERN(script_language);
SUITE_EXTERN(script_errors);
SUITE_EXTERN(script_limits);
SUITE_EXTERN(dump_limits);

GREATEST_MAIN_DEFS();

int main(int argc, char **argv)
{
    GREATEST_MAIN_BEGIN();
    RUN_SUITE(script_language);
    RUN_SUITE(script_errors);
    RUN_SUITE(script_limits);
    RUN_SUITE(dump_limits);
    GREATEST_MAIN_END();
}
