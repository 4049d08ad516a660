/* Scenes about windows. */
#include "test/backends/pictures/painter.h"

#include <math.h>

static void choose_logical_size(void)
{
    if (renderer)
        SDL_RenderSetLogicalSize(renderer, number("logical", 0), number("logical", 0));
}

static void change_size(int frame)
{
    if (frame == 5 && has("grow"))
        SDL_SetWindowSize(window, 2 * WIDTH, 2 * HEIGHT);
    if (frame == 5 && has("full"))
        SDL_SetWindowFullscreen(window, SDL_WINDOW_FULLSCREEN_DESKTOP);
    if (frame == 10 && has("full"))
        SDL_SetWindowFullscreen(window, 0);
    if (frame == 5 && has("least"))
        SDL_SetWindowMinimumSize(window, 150, 10);
}

/* SDL3 keeps what follows from a logical size apart from the scale and the viewport. */
static void ask_of_view(SDL_FPoint *scale, SDL_Rect *view)
{
    SDL_RenderGetScale(renderer, &scale->x, &scale->y);
    SDL_RenderGetViewport(renderer, view);
#ifdef REPRISE_SDL3
    SDL_FRect shown;
    SDL_GetRenderLogicalPresentationRect(renderer, &shown);
    scale->x *= shown.w / (float)view->w;
    scale->y *= shown.h / (float)view->h;
    view->x += (int)(shown.x / scale->x);
    view->y += (int)(shown.y / scale->y);
#endif
}

/* What it says also decides what it draws. */
static void tell_answers(int frame)
{
    SDL_Point size, output;
    coordinate mouse_x, mouse_y;
    SDL_FPoint scale, logical;
    SDL_Rect view;
    change_size(frame);
    SDL_GetWindowSize(window, &size.x, &size.y);
    SDL_GetRendererOutputSize(renderer, &output.x, &output.y);
    ask_of_view(&scale, &view);
    SDL_GetMouseState(&mouse_x, &mouse_y);
    SDL_RenderWindowToLogical(renderer, mouse_x, mouse_y, &logical.x, &logical.y);
    say("window %dx%d output %dx%d scale %g view %d,%d mouse %g,%g is %g,%g%s", size.x, size.y,
        output.x, output.y, scale.x, view.x, view.y, (double)mouse_x, (double)mouse_y, logical.x,
        logical.y, SDL_RenderGetWindow(renderer) == window ? "" : " without its window");
    if (isfinite(logical.x + logical.y)) /* which under release 1's rules they are not */
        fill((SDL_Rect){(int)logical.x, (int)logical.y, 2, 2},
             (Uint32)(size.x * output.y + view.x + (int)mouse_x));
    fill((SDL_Rect){view.w - 4, view.h - 4, 4, 4}, (Uint32)number("colour", 0xff0000));
}

static void tell_renderer(void)
{
#ifdef REPRISE_SDL3
    const SDL_PixelFormat *formats = SDL_GetPointerProperty(
        SDL_GetRendererProperties(renderer), SDL_PROP_RENDERER_TEXTURE_FORMATS_POINTER, NULL);
    unsigned count = 0;
    while (formats[count] != SDL_PIXELFORMAT_UNKNOWN)
        count++;
    say("%s with %u formats", SDL_GetRendererName(renderer), count);
#else
    SDL_RendererInfo info;
    SDL_GetRendererInfo(renderer, &info);
    say("%s with %u formats", info.name, info.num_texture_formats);
#endif
}

static void make_window_anew(int frame)
{
    SDL_Window *old_window = window;
    SDL_Renderer *old_renderer = renderer;
    if (frame == 2) {
        if (has("quit")) {
            SDL_DestroyRenderer(old_renderer);
            SDL_Quit();
            SDL_Init(SDL_INIT_VIDEO);
        } else if (has("video-quit") || has("video-init")) {
            if (has("video-quit"))
                SDL_VideoQuit();
            SDL_VideoInit(NULL);
        } else if (has("window-first")) {
            SDL_DestroyWindow(old_window);
        }
        SDL_CreateWindowAndRenderer(HEIGHT, HEIGHT, 0, &window, &renderer);
        if (has("overlap")) {
            SDL_DestroyRenderer(old_renderer);
            SDL_DestroyWindow(old_window);
        }
    }
    fill((SDL_Rect){0, 0, 8, 8}, frame < 2 ? 0xffffff : (Uint32)number("colour", 0xff0000));
}

static SDL_Window *second;

static void open_second_window(void)
{
    second = SDL_CreateWindow("second", 300, 0, 40, 30, 0);
}

static void draw_in_both(int frame)
{
    static int clicks;
    (void)frame;
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (event.type == SDL_MOUSEBUTTONDOWN) {
            clicks += event.button.windowID == SDL_GetWindowID(second) ? 16 : 1;
            say("click at %g,%g in the %s", (double)event.button.x, (double)event.button.y,
                SDL_GetWindowTitle(SDL_GetWindowFromID(event.button.windowID)));
        }
    }
    SDL_FillRect(SDL_GetWindowSurface(second), NULL, (Uint32)(number("colour", 0xff0000) + clicks));
    SDL_UpdateWindowSurface(second);
}

/* The sprite reaches the screen only if the area that is updated is its own. */
static void update_an_area(int frame)
{
    change_size(frame);
    SDL_Surface *surface = SDL_GetWindowSurface(window);
    const int at = number("at", 40);
    say("surface %dx%d", surface->w, surface->h);
    SDL_FillRect(surface, &(SDL_Rect){40, 40, 16, 16}, 0xc08040 + (Uint32)number("tint", 0));
    SDL_FillRect(surface, &(SDL_Rect){20, 20, 4, 4}, (Uint32)number("unshown", 0));
    SDL_UpdateWindowSurfaceRects(window, &(SDL_Rect){at, at, 16, 16}, 1);
}

static SDL_Renderer *software;

static void take_surface_and_renderer(void)
{
    if (has("surface-first"))
        SDL_FillRect(SDL_GetWindowSurface(window), NULL, 0x0000ff);
    software = SDL_CreateRenderer(window, -1, SDL_RENDERER_SOFTWARE);
#ifdef REPRISE_SDL3 /* which gives no renderer to a window that has a surface */
    if (!software)
        software = SDL_CreateSoftwareRenderer(SDL_GetWindowSurface(window));
#endif
}

static void draw_both_ways(int frame)
{
    change_size(frame);
    SDL_Surface *surface = SDL_GetWindowSurface(window);
    SDL_FillRect(surface, &(SDL_Rect){0, 0, 8, 8}, (Uint32)number("blitted", 0xff0000));
    SDL_SetRenderDrawColor(software, 0, (Uint8)number("rendered", 255), 0, 255);
    SDL_RenderFillRect(software, AREA(8, 0, 8, 8));
    SDL_RenderFlush(software);
    const Uint32 *row = surface->pixels;
    say("%06x %06x %06x", row[0] & 0xffffff, row[8] & 0xffffff, row[16] & 0xffffff);
    if (has("update"))
        SDL_UpdateWindowSurface(window);
    else
        SDL_RenderPresent(software);
}

static void change_flags(int frame)
{
    if (frame == 1)
        SDL_HideWindow(window);
    if (frame == 2)
        SDL_ShowWindow(window);
    if (frame == 3)
        SDL_SetWindowResizable(window, SDL_FALSE);
    if (frame == 4)
        SDL_SetWindowBordered(window, SDL_FALSE);
    const Uint64 told =
        SDL_WINDOW_SHOWN | SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_BORDERLESS;
    say("flags %x", (unsigned)(SDL_GetWindowFlags(window) & told));
}

/* One picture of the whole game, of which no call can be left out. Its label is a dot. */
static void draw_label(int frame)
{
    const bool is_changed = frame >= number("from", 0) && frame < number("until", frame + 1);
    SDL_Surface *made = SDL_CreateRGBSurfaceWithFormat(0, WIDTH, HEIGHT, 0, SDL_PIXELFORMAT_RGB888);
    SDL_FillRect(made, &(SDL_Rect){8 + (is_changed ? number("digit", 0) : 0), 4, 1, 1}, 0xffffff);
    if (frame == number("spot", -1))
        SDL_FillRect(made, &(SDL_Rect){80, 50, 4, 4}, 0xffffff);
    if (renderer) {
        SDL_Texture *texture = SDL_CreateTextureFromSurface(renderer, made);
        SDL_RenderSetLogicalSize(renderer, WIDTH, HEIGHT);
        SDL_RenderCopy(renderer, texture, NULL, NULL);
        SDL_DestroyTexture(texture);
    } else {
        SDL_BlitSurface(made, NULL, SDL_GetWindowSurface(window), NULL);
        SDL_UpdateWindowSurface(window);
    }
    SDL_FreeSurface(made);
}

const scene window_scenes[] = {
    {"label", NULL, draw_label},
    {"answers", choose_logical_size, tell_answers},
    {"info", tell_renderer, NULL},
    {"anew", NULL, make_window_anew},
    {"two", open_second_window, draw_in_both},
    {"surface", NULL, update_an_area},
    {"both", take_surface_and_renderer, draw_both_ways},
    {"flags", NULL, change_flags},
    {0},
};
