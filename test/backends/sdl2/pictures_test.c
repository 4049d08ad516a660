/* Each way to show a picture is checked, down to one pixel. */
#include "test/backends/sdl2/twice.h"

static int dot_x;

static void draw_dot(SDL_Renderer *renderer)
{
    SDL_SetRenderDrawColor(renderer, 200, 0, 0, SDL_ALPHA_OPAQUE);
    SDL_RenderDrawPoint(renderer, dot_x, 30);
    rp_SDL_RenderPresent(renderer);
}

static SDL_Window *open_window(int side)
{
    return rp_SDL_CreateWindow("", 0, 0, side, side, 0);
}

static void draw_calls(void)
{
    SDL_Window *window = open_window(40);
    SDL_Renderer *renderer =
        rp_SDL_CreateRenderer(window, -1, SDL_RENDERER_ACCELERATED | SDL_RENDERER_PRESENTVSYNC);
    draw_dot(rp_SDL_GetRenderer(window));
    rp_SDL_DestroyWindow(window);
    rp_SDL_DestroyRenderer(renderer);
}

static void window_that_the_game_enlarges(void)
{
    SDL_Window *window = open_window(8);
    SDL_Renderer *renderer = rp_SDL_CreateRenderer(window, -1, 0);
    draw_dot(renderer);
    rp_SDL_SetWindowSize(window, 40, 40);
    draw_dot(renderer);
    rp_SDL_DestroyRenderer(renderer);
}

static void window_surface(void)
{
    SDL_Window *window = open_window(40);
    SDL_FillRect(rp_SDL_GetWindowSurface(window), &(SDL_Rect){dot_x, 30, 1, 1}, 1);
    rp_SDL_UpdateWindowSurface(window);
}

static void own_surface(Uint32 format)
{
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, 40, 40, 0, format);
    rp_sdl_check_surface(&surface);
    SDL_Renderer *renderer = rp_SDL_CreateRenderer(open_window(8), -1, SDL_RENDERER_ACCELERATED);
    SDL_FillRect(surface, &(SDL_Rect){dot_x, 30, 1, 1}, 1);
    if (renderer)
        rp_SDL_RenderPresent(renderer);
    rp_SDL_DestroyRenderer(renderer);
    rp_sdl_check_surface(NULL);
    SDL_FreeSurface(surface);
}

static void own_indexed_surface(void)
{
    own_surface(SDL_PIXELFORMAT_INDEX8);
}

static void own_surface_of_another_format(void)
{
    own_surface(SDL_PIXELFORMAT_BGR24);
}

TEST a_pixel_that_moves_fails_the_replay(void (*game)(void))
{
    dot_x = 20;
    CHECK_CALL(sees_twice(game, ""));
    dot_x = 21;
    ASSERT_EQ_FMT(RP_FAILED, run_game(game, "fast_playback"), "%d");
    PASS();
}

static void paced_by_vsync(void)
{
    SDL_Renderer *renderer = rp_SDL_CreateRenderer(open_window(8), -1, SDL_RENDERER_PRESENTVSYNC);
    for (int i = 0; i < 3; i++)
        draw_dot(renderer);
    see("%d", rp_SDL_GetTicks() >= 49);
    rp_SDL_DestroyRenderer(renderer);
}

TEST a_loop_that_vsync_paces_takes_time_without_a_display(void)
{
    return sees_twice(paced_by_vsync, "1");
}

static void asks_about_the_renderer(void)
{
    SDL_RendererInfo info;
    SDL_Renderer *renderer = rp_SDL_CreateRenderer(open_window(8), -1, SDL_RENDERER_PRESENTVSYNC);
    rp_SDL_GetRendererInfo(renderer, &info);
    rp_SDL_DestroyRenderer(renderer);
    see("%d %d", info.max_texture_height, (info.flags & SDL_RENDERER_PRESENTVSYNC) != 0);
}

TEST the_renderer_has_a_largest_texture_and_the_vsync_that_was_asked_for(void)
{
    return sees_twice(asks_about_the_renderer, "16384 1");
}

SUITE(sdl_pictures)
{
    RUN_TEST(the_renderer_has_a_largest_texture_and_the_vsync_that_was_asked_for);
    RUN_TEST1(a_pixel_that_moves_fails_the_replay, draw_calls);
    RUN_TEST1(a_pixel_that_moves_fails_the_replay, window_that_the_game_enlarges);
    RUN_TEST1(a_pixel_that_moves_fails_the_replay, window_surface);
    RUN_TEST1(a_pixel_that_moves_fails_the_replay, own_indexed_surface);
    RUN_TEST1(a_pixel_that_moves_fails_the_replay, own_surface_of_another_format);
    RUN_TEST(a_loop_that_vsync_paces_takes_time_without_a_display);
}
