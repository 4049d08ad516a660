/* The tests of the dialog's games, pickers and failures, which need no window. */
#include "test/gui/dialog/scene.h"

SUITE_EXTERN(added_games);
SUITE_EXTERN(pickers);
SUITE_EXTERN(failures);

GREATEST_MAIN_DEFS();

int main(int argc, char **argv)
{
    GREATEST_MAIN_BEGIN();
    RUN_SUITE(added_games);
    RUN_SUITE(pickers);
    RUN_SUITE(failures);
    scene_end();
    GREATEST_MAIN_END();
}
