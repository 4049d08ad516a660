/* The backend of a run that its parent shows. The game itself gets there through the remote
 * observer, so this serves only what the VM shows in the game's place. */
#include "backends/remote/remote.h"

#include "observers/frame_stream.h"
#include "observers/remote.h"
#include "recorder/session/session.h"

static void gather(backend *base, rp_system *system)
{
    (void)base;
    remote_take_input(system);
}

static void show(backend *base, const rp_frame *frame, double aspect_ratio)
{
    remote_send_picture(((remote_backend *)base)->system, frame, aspect_ratio);
}

static void sound(backend *base, const rp_audio_format *format, const int16_t *sound_made,
                  size_t frames)
{
    buffer message = {0};
    stream_sound_send(session_plan_of(((remote_backend *)base)->system)->link, 0, format,
                      sound_made, frames, &message);
    buffer_clear(&message);
}

remote_backend remote_backend_of(const rp_system *system)
{
    return (remote_backend){{gather, show, sound, null_backend_open()->close}, system};
}
