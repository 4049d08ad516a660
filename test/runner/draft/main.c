/* The tests of the edits of a draft. */
#include <greatest.h>

SUITE_EXTERN(single_edits);
SUITE_EXTERN(random_edits);

GREATEST_MAIN_DEFS();

int main(int argc, char **argv)
{
    GREATEST_MAIN_BEGIN();
    RUN_SUITE(single_edits);
    RUN_SUITE(random_edits);
    GREATEST_MAIN_END();
}
