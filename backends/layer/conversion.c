/* Keeps a note for the session. */
#include "backends/layer/conversion.h"

#include "backends/layer/layer.h"
#include "backends/layer/version.h"

void conversion_note(void)
{
    SDL_AtomicSet(&layer.run.converts_sound, true);
}

void conversion_report(void)
{
    current_run *run = &layer.run;
    if (run->has_reported_conversion || !SDL_AtomicGet(&run->converts_sound))
        return;
    run->has_reported_conversion = true;
    rp_sound_depends_on(run->system, "converted", version_of_sdl());
}
