/* The tests of backends/. None of them needs a display or a sound card. */
#include <greatest.h>

SUITE_EXTERN(viewport_geometry);
SUITE_EXTERN(event_translation);
SUITE_EXTERN(gamepads);
SUITE_EXTERN(audio_buffer_level);
SUITE_EXTERN(speaker_output);
SUITE_EXTERN(sound_mixing);
SUITE_EXTERN(window_pictures);

GREATEST_MAIN_DEFS();

int main(int argc, char **argv)
{
    GREATEST_MAIN_BEGIN();
    RUN_SUITE(viewport_geometry);
    RUN_SUITE(event_translation);
    RUN_SUITE(gamepads);
    RUN_SUITE(audio_buffer_level);
    RUN_SUITE(speaker_output);
    RUN_SUITE(sound_mixing);
    RUN_SUITE(window_pictures);
    GREATEST_MAIN_END();
}
