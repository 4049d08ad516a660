/* Rounds points to pixels, and stamps shapes, text and pictures. */
#include "gui/sdl/painter.h"

#include "backends/sdl/display.h"
#include "common/error.h"

#include <math.h>

/* Past this size in the window's own points, the widgets grow with it, in quarters. */
enum { ROOMY_WIDTH = 1280, ROOMY_HEIGHT = 720, ZOOM_STEPS = 4 };

bool painter_can_be_seen(rp_error *error)
{
    return !display_is_unseen() ||
           error_set(error, RP_BAD_USAGE, "SDL's video driver '%s' shows nothing",
                     SDL_GetCurrentVideoDriver());
}

bool painter_open(painter *self, const game_window *window, rp_error *error)
{
    *self = (painter){window, fonts_open(error), .textures.renderer = window->renderer};
    return self->fonts != NULL;
}

void painter_close(painter *self)
{
    textures_clear(&self->textures);
    fonts_close(self->fonts);
    self->fonts = NULL;
}

static float density(const painter *self)
{
    const viewport_axis *across = &self->window->view.x;
    return (float)across->window_pixels / (float)across->window_points;
}

void painter_fit(painter *self)
{
    const viewport *view = &self->window->view;
    const float room = fminf((float)view->x.window_points / ROOMY_WIDTH,
                             (float)view->y.window_points / ROOMY_HEIGHT);
    const float scale = density(self) * fmaxf(floorf(room * ZOOM_STEPS) / ZOOM_STEPS, 1);
    if (scale != self->scale)
        fonts_set_scale(self->fonts, scale);
    self->scale = scale;
    self->width = (float)view->x.window_pixels / scale;
    self->height = (float)view->y.window_pixels / scale;
}

static float measure(void *user, text_style style, const char *text, size_t size)
{
    const painter *self = user;
    int width = 0;
    for (size_t done = 0; done < size;) {
        text_run run;
        done += fonts_take_run(self->fonts, style, text + done, size - done, &run);
        width += run.width;
    }
    return (float)width / self->scale;
}

static void copy(void *user, const char *text)
{
    (void)user;
    SDL_SetClipboardText(text);
}

static void paste(void *user, buffer *out)
{
    (void)user;
    char *text = SDL_GetClipboardText();
    if (text)
        put_bytes(out, text, strlen(text));
    SDL_free(text);
}

ui_host painter_host(painter *self)
{
    return (ui_host){self, measure, copy, paste};
}

static int pixels(const painter *self, float points)
{
    return (int)lroundf(points * self->scale);
}

static SDL_Rect pixel_box(const painter *self, box area)
{
    const int left = pixels(self, area.x);
    const int top = pixels(self, area.y);
    return (SDL_Rect){left, top, pixels(self, area.x + area.width) - left,
                      pixels(self, area.y + area.height) - top};
}

static SDL_Color channels_of(colour paint)
{
    return (SDL_Color){(Uint8)(paint >> 16), (Uint8)(paint >> 8), (Uint8)paint,
                       (Uint8)(paint >> 24)};
}

static SDL_Texture *tinted(SDL_Texture *texture, colour paint)
{
    const SDL_Color tint = channels_of(paint);
    SDL_SetTextureColorMod(texture, tint.r, tint.g, tint.b);
    SDL_SetTextureAlphaMod(texture, tint.a);
    return texture;
}

static void stamp(const painter *self, SDL_Texture *texture, int x, int y)
{
    SDL_Rect place = {x, y, 0, 0};
    if (SDL_QueryTexture(texture, NULL, NULL, &place.w, &place.h) == 0)
        SDL_RenderCopy(self->window->renderer, texture, NULL, &place);
}

static void paint_corners(painter *self, SDL_Rect area, int radius, int thickness, colour paint)
{
    SDL_Texture *ring = tinted(texture_of_ring(&self->textures, radius, thickness), paint);
    for (int corner = 0; corner < 4; corner++) {
        const int right = corner % 2;
        const int lower = corner / 2;
        SDL_RenderCopy(self->window->renderer, ring,
                       &(SDL_Rect){right * radius, lower * radius, radius, radius},
                       &(SDL_Rect){area.x + right * (area.w - radius),
                                   area.y + lower * (area.h - radius), radius, radius});
    }
}

/* Four strips and four corners that do not overlap, so that a colour may be translucent. */
static void paint_shape(painter *self, const draw_command *command)
{
    SDL_Renderer *renderer = self->window->renderer;
    const SDL_Rect area = pixel_box(self, command->area);
    const int radius = SDL_min(pixels(self, command->radius), SDL_min(area.w, area.h) / 2);
    const bool filled = command->kind == DRAW_FILL;
    const int edge = filled ? radius : SDL_max((int)(command->thickness * self->scale), 1);
    const SDL_Rect strips[] = {
        {area.x + radius, area.y, area.w - 2 * radius, edge},
        {area.x + radius, area.y + area.h - edge, area.w - 2 * radius, edge},
        {area.x, area.y + radius, filled ? area.w : edge, area.h - 2 * radius},
        {area.x + area.w - edge, area.y + radius, filled ? 0 : edge, area.h - 2 * radius},
    };
    const SDL_Color paint = channels_of(command->ink.colour);
    SDL_SetRenderDrawBlendMode(renderer, paint.a < 255 ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE);
    SDL_SetRenderDrawColor(renderer, paint.r, paint.g, paint.b, paint.a);
    for (size_t i = 0; i < COUNT_OF(strips); i++) {
        if (!SDL_RectEmpty(&strips[i]))
            SDL_RenderFillRect(renderer, &strips[i]);
    }
    if (radius > 0)
        paint_corners(self, area, radius, edge, command->ink.colour);
}

static void paint_text(painter *self, const draw_command *command, const char *text)
{
    const text_style style = command->ink.style;
    const int baseline = pixels(self, command->area.y + command->area.height / 2) +
                         fonts_baseline(self->fonts, style);
    int x = pixels(self, command->area.x);
    while (*text) {
        text_run run;
        text += fonts_take_run(self->fonts, style, text, strlen(text), &run);
        stamp(self, tinted(texture_of_text(&self->textures, &run), command->ink.colour), x,
              baseline - TTF_FontAscent(run.font));
        x += run.width;
    }
}

static void paint_icon(painter *self, const draw_command *command)
{
    const SDL_Rect area = pixel_box(self, command->area);
    SDL_Texture *mask =
        texture_of_icon(&self->textures, command->icon, pixels(self, command->area.width));
    stamp(self, tinted(mask, command->ink.colour), area.x, area.y);
}

static void paint_picture(painter *self, const draw_command *command)
{
    const SDL_Rect area = pixel_box(self, command->area);
    SDL_Texture *texture =
        texture_of_picture(&self->textures, command->picture, pixels(self, command->area.width),
                           pixels(self, command->area.height));
    int width, height;
    if (texture && SDL_QueryTexture(texture, NULL, NULL, &width, &height) == 0)
        stamp(self, texture, area.x + (area.w - width) / 2, area.y + (area.h - height) / 2);
}

void painter_paint(painter *self, const ui *widgets)
{
    for (size_t i = 0; i < widgets->commands.count; i++) {
        const draw_command *command = &widgets->commands.items[i];
        const SDL_Rect clip = pixel_box(self, command->clip);
        SDL_RenderSetClipRect(self->window->renderer, &clip);
        if (command->kind == DRAW_TEXT)
            paint_text(self, command, ui_command_text(widgets, command));
        else if (command->kind == DRAW_ICON)
            paint_icon(self, command);
        else if (command->kind == DRAW_PICTURE)
            paint_picture(self, command);
        else
            paint_shape(self, command);
    }
    SDL_RenderSetClipRect(self->window->renderer, NULL);
}

static int32_t held_with(unsigned modifiers)
{
    return (modifiers & (KMOD_CTRL | KMOD_GUI) ? CTRL : 0) + (modifiers & KMOD_SHIFT ? SHIFT : 0);
}

static int32_t chord_of(SDL_Keysym key)
{
    int32_t meant = (int32_t)key.scancode;
    if (key.sym >= 'a' && key.sym <= 'z')
        meant = RP_KEY_A + key.sym - 'a';
    else if (key.sym == SDLK_KP_ENTER)
        meant = RP_KEY_RETURN;
    return held_with(key.mod) + meant;
}

ui_event painter_event(const painter *self, const SDL_Event *event)
{
    const float points = density(self) / self->scale;
    ui_event made = {.kind = UI_NOTHING};
    switch (event->type) {
    case SDL_MOUSEMOTION:
        return (ui_event){UI_MOVE, .x = (float)event->motion.x * points,
                          .y = (float)event->motion.y * points};
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        if (event->button.button != SDL_BUTTON_LEFT)
            return made;
        return (ui_event){event->type == SDL_MOUSEBUTTONDOWN ? UI_PRESS : UI_RELEASE,
                          (float)event->button.x * points, (float)event->button.y * points,
                          event->button.clicks, .chord = held_with(SDL_GetModState())};
    case SDL_MOUSEWHEEL:
        return (ui_event){UI_WHEEL, .amount = event->wheel.y};
    case SDL_KEYDOWN:
        if (event->key.repeat && chord_of(event->key.keysym) == RP_KEY_RETURN)
            return made; /* or holding it would answer one question after the other */
        return (ui_event){UI_KEY, .chord = chord_of(event->key.keysym),
                          .place = (int32_t)event->key.keysym.scancode};
    case SDL_TEXTINPUT:
        made.kind = UI_TEXT;
        memcpy(made.text, event->text.text, strnlen(event->text.text, sizeof made.text - 1));
        return made;
    default:
        return made;
    }
}
