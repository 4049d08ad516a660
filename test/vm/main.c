/* Runs the tests of vm/. */
#include <greatest.h>

SUITE_EXTERN(vm_loop);

GREATEST_MAIN_DEFS();

int main(int argc, char **argv)
{
    GREATEST_MAIN_BEGIN();
    RUN_SUITE(vm_loop);
    GREATEST_MAIN_END();
}
