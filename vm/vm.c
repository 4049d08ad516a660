/* Brings an engine, a backend and a session together, and runs the loop. */
#include "vm/vm.h"

#include "backends/backend.h"
#include "common/os/time.h"
#include "common/text.h"
#include "recorder/seek.h"
#include "vm/catalog.h"
#include "vm/loop.h"
#include "vm/user_files.h"

/* Faster than real time, more pictures than this would only cost time. */
enum { SHORTEST_FAST_FRAME_US = 16000 };

typedef struct machine {
    const run_options *options;
    parent_link link;
    recording replayed;
    rp_engine engine;
    string_list user_settings;
    char saves[PATH_SIZE];
    backend *backend;
    uint64_t shown_at_us;
} machine;

static void gather(void *user, rp_system *system)
{
    const machine *self = user;
    self->backend->gather(self->backend, system);
}

static void sound(void *user, const rp_audio_format *format, const int16_t *samples_made,
                  size_t frames)
{
    const machine *self = user;
    self->backend->sound(self->backend, format, samples_made, frames);
}

static void warn(void *user, const char *message)
{
    (void)user;
    fputs("reprise: ", stderr);
    text_print(stderr, message);
    fputc('\n', stderr);
}

static bool find_engine(machine *self, rp_error *error)
{
    const run_options *options = self->options;
    if (!options->replay)
        return catalog_find(options->engine, options->plugin, &self->engine, error) &&
               user_read_settings(options->home, self->engine.name, &self->user_settings, error);

    /* A plug-in that does not load is the command line's fault; a missing engine is the file's. */
    if ((options->plugin && !catalog_load_plugin(options->plugin, &self->engine, error)) ||
        !recording_open(&self->replayed, options->replay, error))
        return false;
    const char *name = self->replayed.header.engine;
    if (catalog_find(name, options->plugin, &self->engine, error))
        return true;
    if (self->replayed.header.own_loop)
        return error_set(error, RP_BAD_USAGE,
                         "%s: it is a recording of the program %s: end the command with -- PROGRAM",
                         options->replay, name);
    error->status = RP_BAD_FILE;
    return error_prefix(error, "%s: ", options->replay);
}

/* Recording and replaying make sense without a display too; plain playing does not. */
static bool open_backend(machine *self, rp_error *error)
{
    const run_options *options = self->options;
    if (!options->disable_display) {
        self->backend = window_backend_open(self->engine.name, error);
        if (self->backend || !(options->record || options->replay))
            return self->backend != NULL;
        error_prefix(error, "going on without a window: ");
        warn(self, error->message);
    }
    self->backend = null_backend_open();
    return true;
}

static session *open_session(machine *self, rp_error *error)
{
    const run_options *options = self->options;
    const bool has_saves = user_saves_folder(self->saves, options->home, self->engine.name);
    const session_plan plan = {
        .setup = {RP_SETUP_HEAD, .name = self->engine.name, .version = self->engine.version,
                  .home = has_saves ? self->saves : NULL, .handle_signals = true, .user = self,
                  .gather = gather, .sound = sound, .warn = warn},
        .options = options,
        .replayed = options->replay ? &self->replayed : NULL,
        .user_settings = &self->user_settings,
        .link = &self->link,
    };
    return session_open(&plan, error);
}

static void show(machine *self, const session *running, const rp_frame *frame)
{
    if (!frame->pixels || self->options->disable_display || session_is_seeking(running))
        return;
    const uint64_t now_us = os_now_us();
    if (running->speed_percent == SPEED_UNLIMITED &&
        now_us - self->shown_at_us < SHORTEST_FAST_FRAME_US)
        return;
    self->shown_at_us = now_us;
    self->backend->show(self->backend, frame);
}

/* False where a keyframe turned out not to fit, so that nothing was run. */
static bool run_session(machine *self, bool from_keyframe, verdict *judged)
{
    rp_error error;
    session *running = open_session(self, &error);
    if (!running) {
        verdict_note_error(judged, &error);
        return true;
    }

    game_loop loop;
    const bool started = loop_start(&loop, &self->engine, &running->system);
    const bool usable =
        !started || !from_keyframe || seek_keyframe(running, self->options->from.value);
    if (usable) {
        while (started && !running->system.over && loop_run_frame(&loop))
            show(self, running, &loop.frame);
        session_finish(running);
    }
    loop_stop(&loop);
    session_close(running, usable ? judged : NULL);
    return usable;
}

void vm_run(const run_options *options, verdict *judged)
{
    machine self = {options, link_open(options), .replayed.medium.descriptor = -1};
    rp_error error;
    *judged = (verdict){0};

    /* A sink needs every iteration, so with one there is no skipping ahead. */
    const bool from_keyframe = options->replay && options->from.value > 0 && !options->record;
    if (!find_engine(&self, &error) || !open_backend(&self, &error))
        verdict_note_error(judged, &error);
    else if (!run_session(&self, from_keyframe, judged))
        run_session(&self, false, judged);

    if (self.backend)
        self.backend->close(self.backend);
    recording_close(&self.replayed);
    string_list_clear(&self.user_settings);
    link_send_verdict(&self.link, LINK_VERDICT, judged);
    link_close(&self.link);
}
