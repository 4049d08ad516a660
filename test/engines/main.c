/* The unit tests of the engines and their kit. */
#include <greatest.h>

SUITE_EXTERN(engines_suite);
SUITE_EXTERN(fixed_suite);
SUITE_EXTERN(canvas_suite);
SUITE_EXTERN(font_suite);
SUITE_EXTERN(mixer_suite);
SUITE_EXTERN(adventure_story_suite);
SUITE_EXTERN(adventure_state_suite);
SUITE_EXTERN(city_backdrop_suite);
SUITE_EXTERN(city_paint_suite);
SUITE_EXTERN(city_program_suite);
SUITE_EXTERN(city_world_suite);
SUITE_EXTERN(demo_track_suite);
SUITE_EXTERN(demo_show_suite);
SUITE_EXTERN(libretro_comparison_suite);

GREATEST_MAIN_DEFS();

int main(int argc, char **argv)
{
    GREATEST_MAIN_BEGIN();
    RUN_SUITE(engines_suite);
    RUN_SUITE(fixed_suite);
    RUN_SUITE(canvas_suite);
    RUN_SUITE(font_suite);
    RUN_SUITE(mixer_suite);
    RUN_SUITE(adventure_story_suite);
    RUN_SUITE(adventure_state_suite);
    RUN_SUITE(city_backdrop_suite);
    RUN_SUITE(city_paint_suite);
    RUN_SUITE(city_program_suite);
    RUN_SUITE(city_world_suite);
    RUN_SUITE(demo_track_suite);
    RUN_SUITE(demo_show_suite);
    RUN_SUITE(libretro_comparison_suite);
    GREATEST_MAIN_END();
}
