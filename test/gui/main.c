/* The tests of gui/ that need no window. */
#include <greatest.h>

SUITE_EXTERN(basic_widgets);
SUITE_EXTERN(text_fields);
SUITE_EXTERN(input_routing);
SUITE_EXTERN(bar_routing);
SUITE_EXTERN(transport_screens);
SUITE_EXTERN(dialog_screens);

GREATEST_MAIN_DEFS();

int main(int argc, char **argv)
{
    GREATEST_MAIN_BEGIN();
    RUN_SUITE(basic_widgets);
    RUN_SUITE(text_fields);
    RUN_SUITE(input_routing);
    RUN_SUITE(bar_routing);
    RUN_SUITE(transport_screens);
    RUN_SUITE(dialog_screens);
    GREATEST_MAIN_END();
}
