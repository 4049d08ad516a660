/* The tests of recorder/format. */
#include <greatest.h>

SUITE_EXTERN(records);
SUITE_EXTERN(pixel_blocks);
SUITE_EXTERN(damaged_files);
SUITE_EXTERN(format_limits);

GREATEST_MAIN_DEFS();

int main(int argc, char **argv)
{
    GREATEST_MAIN_BEGIN();
    RUN_SUITE(records);
    RUN_SUITE(pixel_blocks);
    RUN_SUITE(damaged_files);
    RUN_SUITE(format_limits);
    GREATEST_MAIN_END();
}
