/* Runs the tests of recorder/. */
#include <greatest.h>

SUITE_EXTERN(checks);

GREATEST_MAIN_DEFS();

int main(int argc, char **argv)
{
    GREATEST_MAIN_BEGIN();
    RUN_SUITE(checks);
    GREATEST_MAIN_END();
}
