/* Plays the demos, labels their pictures, and keeps the viewer's input from both games. */
#include "vm/attract.h"

#include "common/events.h"
#include "common/os/time.h"
#include "common/text.h"
#include "common/units.h"
#include "vm/banner.h"
#include "vm/bundled.h"

#include <stdlib.h>

enum { LONGEST_PATIENCE_S = 3600, RELEASE_POLL_US = 10000 };

/* The demos that play before the viewer reacts. */
typedef struct showing {
    attract *owner;
    rp_input viewer; /* what has been pressed since it began */
    bool dismissed;
    bool closing; /* the live run is to end */
    buffer picture;
} showing;

void attract_init(attract *self, session *live, game_loop *loop, backend *screen)
{
    static const rp_setting_info setting = RP_ATTRACT_SETTING;
    *self = (attract){live, loop, .screen = screen};
    if (!loop->engine->at_title || session_plan_of(loop->system)->replayed)
        return;
    int64_t patience_s = 0;
    text_to_i64(setting.fallback, &patience_s);
    patience_s =
        rp_setting_int(loop->system, setting.key, (int32_t)patience_s, 0, LONGEST_PATIENCE_S);
    self->patience_us = (uint64_t)patience_s * US_PER_SECOND;

    string_list bundled = {0};
    if (patience_s > 0 && screen != null_backend_open())
        bundled_recordings(loop->engine->name, &bundled);
    for (size_t i = 0; i < bundled.count; i++) {
        if (bundled_is_demo(bundled.items[i]))
            string_list_add(&self->demos, bundled.items[i]);
    }
    string_list_clear(&bundled);
}

void attract_clear(attract *self)
{
    string_list_clear(&self->demos);
}

/* Sticks do not count, since they seldom come to rest at exactly 0. */
static bool holds_something(const rp_input *controls)
{
    uint32_t buttons = controls->mouse_buttons;
    for (size_t i = 0; i < RP_PAD_COUNT; i++)
        buttons |= controls->pads[i].buttons;
    return buttons || memchr(controls->keys, 1, sizeof controls->keys);
}

/* True for what the live game has to learn all the same: the state of its window and devices. */
static bool take_input(void *user, const rp_event *event)
{
    showing *self = user;
    rp_event applied = *event;
    input_apply(&self->viewer, &applied);
    switch (event->type) {
    case RP_EVENT_KEY_DOWN:
    case RP_EVENT_MOUSE_DOWN:
    case RP_EVENT_PAD_DOWN:
        self->dismissed = true;
        return false;
    case RP_EVENT_FOCUS:
        self->viewer = (rp_input){0}; /* no release will follow */
        return true;
    case RP_EVENT_QUIT:
        self->closing = true;
        return true;
    default:
        return event->type == RP_EVENT_LOCKS || event->type == RP_EVENT_PAD_PLUG;
    }
}

static void watch_viewer(showing *self)
{
    session *live = self->owner->live;
    rp_system *system = session_system(live);
    const size_t known = events_arrived_count(&system->events);
    self->owner->screen->gather(self->owner->screen, system);
    events_filter_arrived(&system->events, known, take_input, self);
    self->closing |= session_is_stopping(live);
    self->dismissed |= self->closing;
    session_wait(live);
}

static void show(const attract *self, const rp_frame *frame)
{
    self->screen->show(self->screen, frame, self->loop->system->aspect_ratio);
}

static void show_labelled(showing *self, const rp_frame *frame)
{
    const size_t width = (size_t)frame->width;
    buffer_rewind(&self->picture);
    uint32_t *pixels =
        (void *)buffer_extend(&self->picture, width * (size_t)frame->height * sizeof *pixels);
    if (!pixels)
        return;
    for (int32_t y = 0; y < frame->height; y++)
        frame_row_to_argb(frame, y, pixels + (size_t)y * width);

    banner_draw(pixels, frame->width, frame->height);
    show(self->owner,
         &(rp_frame){pixels, frame->width, frame->height, .format = RP_PIXEL_ARGB8888});
}

static void pass_sound(void *screen, const rp_audio_format *format, const int16_t *sound,
                       size_t frames)
{
    ((backend *)screen)->sound(screen, format, sound, frames);
}

static void run_demo(showing *self, session *demo)
{
    game_loop loop;
    bool running = loop_start(&loop, self->owner->loop->engine, session_system(demo));
    while (running && !self->dismissed) {
        running = loop_run_frame(&loop);
        if (frame_is_valid(&loop.frame))
            show_labelled(self, &loop.frame);
        watch_viewer(self);
    }
    loop_stop(&loop);
}

static bool play_demo(showing *self, const char *path, rp_error *error)
{
    recording replayed;
    if (!recording_open(&replayed, path, error))
        return false;
    const session_plan plan = {
        .setup = {RP_SETUP_HEAD, .name = self->owner->loop->engine->name,
                  .user = self->owner->screen, .sound = pass_sound},
        .options = &(run_options){.replay = path},
        .replayed = &replayed,
        .link = &(parent_link){.descriptor = -1},
    };
    session *demo = session_open(&plan, error);
    if (demo) {
        run_demo(self, demo);
        *error = session_system(demo)->error;
        session_close(demo, NULL);
    }
    recording_close(&replayed);
    return error->status == RP_OK;
}

/* A demo that cannot be played is reported, and not tried again. */
static void play_in_turn(showing *self)
{
    attract *owner = self->owner;
    while (!self->dismissed && owner->demos.count > 0) {
        owner->next_demo %= owner->demos.count;
        char **path = &owner->demos.items[owner->next_demo];
        rp_error error;
        if (play_demo(self, *path, &error)) {
            owner->next_demo++;
            continue;
        }
        rp_warn(owner->loop->system, "leaving out a demo: %s", error.message);
        free(*path);
        memmove(path, path + 1, (--owner->demos.count - owner->next_demo) * sizeof *path);
    }
}

static bool is_due(attract *self)
{
    rp_system *system = self->loop->system;
    const game_loop *loop = self->loop;
    if (self->demos.count == 0 || system->over)
        return false;
    if (loop->had_input || holds_something(&system->events.controls) ||
        !loop->engine->at_title(loop->game, loop->phase))
        self->idle_since_us = system->clock.now_us;
    return system->clock.now_us - self->idle_since_us >= self->patience_us;
}

void attract_follow(attract *self)
{
    if (!is_due(self))
        return;
    session_wait(self->live);

    showing shown = {.owner = self};
    play_in_turn(&shown);
    buffer_clear(&shown.picture);
    if (self->loop->frame.pixels)
        show(self, &self->loop->frame);

    /* The game is not to see the key's repeats or its release either. */
    while (!shown.closing && holds_something(&shown.viewer)) {
        os_sleep_until_us(os_now_us() + RELEASE_POLL_US);
        watch_viewer(&shown);
    }
    self->idle_since_us = self->loop->system->clock.now_us;
    session_set_speed(self->live, session_status_of(self->live).speed_percent);
}
