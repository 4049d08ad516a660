/* The tests of the SDL2 layer. */
#include <greatest.h>

SUITE_EXTERN(sdl_devices);
SUITE_EXTERN(sdl_input);
SUITE_EXTERN(sdl_pictures);
SUITE_EXTERN(sdl_time_and_sound);

GREATEST_MAIN_DEFS();

int main(int argc, char **argv)
{
    GREATEST_MAIN_BEGIN();
    RUN_SUITE(sdl_devices);
    RUN_SUITE(sdl_input);
    RUN_SUITE(sdl_pictures);
    RUN_SUITE(sdl_time_and_sound);
    GREATEST_MAIN_END();
}
