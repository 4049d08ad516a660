/* The transport bar in a window: a backend that wraps the window's, and an observer of the VM. */
#include "gui/gui.h"

#include "backends/sdl/backend.h"
#include "common/os/time.h"
#include "common/text.h"
#include "gui/sdl/painter.h"
#include "gui/transport/bar.h"
#include "gui/transport/input_filter.h"
#include "vm/vm.h"

#include <inttypes.h>

enum { PAUSED_PERIOD_MS = 100, SLOWEST_PAINT_US = 100000, TITLE_SIZE = 160 };

typedef struct transport_window {
    vm_observer observer;
    backend backend;
    sdl_backend *inner;
    painter painter;
    ui widgets;
    navigation navigation;
    transport_bar bar;
    input_filter filter;

    rp_system *system;      /* that is gathering */
    bool taken;             /* the event that is being translated is the bar's */
    LIST(ui_event) pending; /* for the passes after this frame */
    bool damaged;
    uint64_t painted_at_us;
    char name[TITLE_SIZE];
} transport_window;

static transport_window *owner_of(backend *base)
{
    return (transport_window *)((char *)base - offsetof(transport_window, backend));
}

static void push_to_game(void *user, const rp_event *event)
{
    const transport_window *self = user;
    rp_push(self->system, event);
}

static void take_translated(void *user, const rp_event *event)
{
    transport_window *self = user;
    if (event->type == RP_EVENT_QUIT)
        self->navigation.closing = true;
    if (!self->system->replaying)
        input_filter_offer(&self->filter, event, self->taken, os_now_us());
}

static void take_event(transport_window *self, const SDL_Event *event)
{
    ui_event meant = painter_event(&self->painter, event);
    if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_LEAVE &&
        !self->navigation.scrubbing)
        meant = (ui_event){UI_MOVE, .x = -1, .y = -1};
    self->damaged |= window_handle(&self->inner->window, event);
    self->taken = bar_claims(&self->bar, &meant, os_now_us());
    if (meant.kind == UI_MOVE || meant.kind == UI_RELEASE || (meant.kind && self->taken))
        (void)LIST_ADD(&self->pending, meant);
    devices_handle(&self->inner->devices, &self->inner->window.view, event);
}

/* While paused, a key may be the one that goes on, and what follows it is the game's again. */
static void gather(backend *base, rp_system *system)
{
    transport_window *self = owner_of(base);
    self->system = system;
    self->navigation.live = !system->replaying;
    for (SDL_Event event; SDL_PollEvent(&event);) {
        take_event(self, &event);
        if (self->navigation.live && self->taken && event.type == SDL_KEYDOWN)
            return;
    }
    devices_read_locks(&self->inner->devices);
    if (!self->navigation.transport.paused)
        input_filter_settle(&self->filter, os_now_us());
}

static void show(backend *base, const rp_frame *frame, double aspect_ratio)
{
    transport_window *self = owner_of(base);
    window_set_picture(&self->inner->window, frame, aspect_ratio);
    self->damaged = true;
}

static void sound(backend *base, const rp_audio_format *format, const int16_t *sound_made,
                  size_t frames)
{
    backend *inner = &owner_of(base)->inner->base;
    inner->sound(inner, format, sound_made, frames);
}

static void close_backend(backend *base)
{
    transport_window *self = owner_of(base);
    painter_close(&self->painter);
    self->inner->base.close(&self->inner->base);
}

static void run_pass(transport_window *self, const ui_event *event)
{
    const viewport *view = &self->inner->window.view;
    painter_fit(&self->painter);
    const float scale = self->painter.scale;
    self->bar.picture.x = (float)view->x.start_pixels / scale;
    self->bar.picture.y = (float)view->y.start_pixels / scale;
    self->bar.game_pixel_size = (float)view->x.length_pixels / (float)view->x.game_pixels / scale;
    ui_begin(&self->widgets, self->painter.width, self->painter.height, event);
    bar_pass(&self->bar, &self->widgets, os_now_us());
    ui_end(&self->widgets);
}

static void update_title(const transport_window *self)
{
    const navigation *replay = &self->navigation;
    char title[TITLE_SIZE];
    text_format(title, sizeof title, "%s - %s", self->name,
                replay->live ? "recording" : "playback");
    if (replay->transport.paused && !navigation_is_seeking(replay))
        text_append(title, sizeof title, ", paused after iteration %" PRIu64,
                    replay->view.status.position - 1);
    SDL_SetWindowTitle(self->inner->window.handle, title);
}

static void paint(transport_window *self)
{
    game_window *window = &self->inner->window;
    run_pass(self, &(ui_event){.kind = UI_NOTHING});
    window_draw(window);
    painter_paint(&self->painter, &self->widgets);
    window_present(window);
    update_title(self);
    self->damaged = false;
    self->painted_at_us = os_now_us();
}

static bool decide(transport_window *self, vm_order *order)
{
    for (size_t i = 0; i < self->pending.count; i++)
        run_pass(self, &self->pending.items[i]);
    self->pending.count = 0;
    return navigation_decide(&self->navigation, os_now_us(), order);
}

/* A long first seek needs a window for its progress, and a fast run leaves pictures out. */
static void catch_up_on_picture(transport_window *self, const game_loop *loop)
{
    if (loop->frame.pixels)
        window_set_picture(&self->inner->window, &loop->frame, loop->system->aspect_ratio);
}

static void paint_if_due(transport_window *self, const vm_view *view)
{
    const uint64_t now_us = os_now_us();
    const bool seeking = navigation_is_seeking(&self->navigation);
    const bool overdue = now_us - self->painted_at_us > SLOWEST_PAINT_US &&
                         (!seeking || now_us - self->navigation.seek_began_us > SLOWEST_PAINT_US);
    if (overdue && !self->inner->window.picture)
        catch_up_on_picture(self, view->loop);
    if (self->damaged || overdue)
        paint(self);
}

static vm_order after_frame(vm_observer *base, const vm_view *view)
{
    transport_window *self = (transport_window *)base;
    vm_order order = {ORDER_GO_ON, 0};
    if (!self->painter.fonts)
        return order;
    if (!self->navigation.started)
        self->filter.game_uses_ctrl =
            engine_binds_ctrl(view->loop->engine, &view->status.system->conditions->settings);
    navigation_follow(&self->navigation, view, os_now_us());
    if (decide(self, &order)) {
        paint_if_due(self, view);
        return order;
    }
    catch_up_on_picture(self, view->loop);
    do {
        paint(self);
        window_wait_for_event(PAUSED_PERIOD_MS);
        gather(&self->backend, session_system(view->running));
    } while (!decide(self, &order));
    return order;
}

static backend *open_window(vm_observer *base, const char *title, rp_error *error)
{
    transport_window *self = (transport_window *)base;
    self->inner = (sdl_backend *)window_backend_open(title, error);
    if (!self->inner)
        return NULL;
    if (!painter_open(&self->painter, &self->inner->window, error)) {
        fprintf(stderr, "reprise: going on without the transport bar: %s\n", error->message);
        return &self->inner->base;
    }
    text_copy(self->name, sizeof self->name, title);
    painter_fit(&self->painter);
    self->widgets = (ui){painter_host(&self->painter), .mouse_x = -1, .mouse_y = -1};
    self->inner->devices.deliver = take_translated;
    self->inner->devices.user = self;
    return &self->backend;
}

void gui_run_game(const run_options *options, verdict *judged)
{
    transport_window self = {
        .observer = {open_window, after_frame},
        .backend = {gather, show, sound, close_backend},
        .bar.navigation = &self.navigation,
        .filter = {push_to_game, .user = &self},
    };
    vm_run_observed(options, options->record || options->replay ? &self.observer : NULL, judged);
    free(self.pending.items);
    ui_clear(&self.widgets);
    navigation_clear(&self.navigation);
}
