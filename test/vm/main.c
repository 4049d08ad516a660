/* Runs the tests of vm/. */
#include <greatest.h>

SUITE_EXTERN(vm_attract);
SUITE_EXTERN(vm_loop);
SUITE_EXTERN(seeking);
SUITE_EXTERN(user_settings);

GREATEST_MAIN_DEFS();

int main(int argc, char **argv)
{
    GREATEST_MAIN_BEGIN();
    RUN_SUITE(vm_attract);
    RUN_SUITE(vm_loop);
    RUN_SUITE(seeking);
    RUN_SUITE(user_settings);
    GREATEST_MAIN_END();
}
