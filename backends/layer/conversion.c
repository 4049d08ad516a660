/* Watches the two calls that set a conversion up. SDL_mixer makes them too, on any thread. */
#include "backends/layer/conversion.h"

#include "backends/layer/layer.h"
#include "backends/layer/version.h"

int our_SDL_BuildAudioCVT(SDL_AudioCVT *plan, SDL_AudioFormat format, Uint8 channels, int rate_hz,
                          SDL_AudioFormat new_format, Uint8 new_channels, int new_rate_hz)
{
    const int result =
        SDL_BuildAudioCVT(plan, format, channels, rate_hz, new_format, new_channels, new_rate_hz);
    if (result > 0)
        SDL_AtomicSet(&layer.run.converts_sound, true);
    return result;
}

SDL_AudioStream *our_SDL_NewAudioStream(SDL_AudioFormat format, Uint8 channels, int rate_hz,
                                        SDL_AudioFormat new_format, Uint8 new_channels,
                                        int new_rate_hz)
{
    if (format != new_format || channels != new_channels || rate_hz != new_rate_hz)
        SDL_AtomicSet(&layer.run.converts_sound, true);
    return SDL_NewAudioStream(format, channels, rate_hz, new_format, new_channels, new_rate_hz);
}

void conversion_report(void)
{
    current_run *run = &layer.run;
    if (run->has_reported_conversion || !SDL_AtomicGet(&run->converts_sound))
        return;
    run->has_reported_conversion = true;
    rp_sound_depends_on(run->system, "converted", version_of_sdl());
}
