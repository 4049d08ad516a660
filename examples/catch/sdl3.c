/* Catch, ported from SDL2 to SDL3. It matches the recordings that were made before the port. Built
 * with SDL3 alone it is the port of plain.c. Reprise's flags for SDL3 define REPRISE_SDL3, and with
 * them it is the port of hooked.c. */
#include "rules.h"

#include <SDL3/SDL.h>
#include <SDL3/SDL_main.h>
#include <stdlib.h>
#include <time.h>

#ifdef REPRISE_SDL3
#include <reprise/replace_sdl.h>
#endif

enum { WINDOW_SCALE = 4 };

static catch_game game;
static SDL_Renderer *renderer;
static SDL_Surface *picture;
static SDL_Texture *texture;
static SDL_AudioStream *speaker;
static bool running = true;
static bool in_intro = true;

static void make_sound(void *user, SDL_AudioStream *stream, int needed_bytes, int total_bytes)
{
    (void)total_bytes;
    int16_t samples[SOUND_BLOCK_FRAMES];
    while (needed_bytes > 0) {
        const int size = SDL_min(needed_bytes, (int)sizeof samples);
        game_make_sound(user, samples, (size_t)size / sizeof samples[0]);
        SDL_PutAudioStreamData(stream, samples, size);
        needed_bytes -= size;
    }
}

static bool open_devices(void)
{
    SDL_Window *window;
    if (!SDL_Init(SDL_INIT_VIDEO) ||
        !SDL_CreateWindowAndRenderer("Catch", WIDTH * WINDOW_SCALE, HEIGHT * WINDOW_SCALE,
                                     SDL_WINDOW_RESIZABLE, &window, &renderer))
        return false;
    atexit(SDL_Quit);
    SDL_SetRenderLogicalPresentation(renderer, WIDTH, HEIGHT, SDL_LOGICAL_PRESENTATION_LETTERBOX);
    picture = SDL_CreateSurfaceFrom(WIDTH, HEIGHT, SDL_PIXELFORMAT_XRGB8888, game.pixels,
                                    sizeof game.pixels[0]);
    texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_XRGB8888, SDL_TEXTUREACCESS_STREAMING,
                                WIDTH, HEIGHT);
    SDL_SetTextureScaleMode(texture, SDL_SCALEMODE_NEAREST); /* which was SDL2's default */

    /* At this rate SDL3 asks for blocks of SOUND_BLOCK_FRAMES by itself. */
    const SDL_AudioSpec sound = {.format = SDL_AUDIO_S16, .channels = 1, .freq = SOUND_RATE_HZ};
    if (SDL_InitSubSystem(SDL_INIT_AUDIO))
        speaker =
            SDL_OpenAudioDeviceStream(SDL_AUDIO_DEVICE_DEFAULT_PLAYBACK, &sound, make_sound, &game);
    SDL_ResumeAudioStreamDevice(speaker);
    return picture && texture;
}

static void show(void)
{
    SDL_UpdateTexture(texture, NULL, picture->pixels, picture->pitch);
    SDL_RenderClear(renderer);
    SDL_RenderTexture(renderer, texture, NULL, NULL);
    SDL_RenderPresent(renderer);
}

/* False once the player has quit. */
static bool handle_events(void)
{
    for (SDL_Event event; running && SDL_PollEvent(&event);) {
        const bool pressed = event.type == SDL_EVENT_KEY_DOWN && !event.key.repeat;
        if (event.type == SDL_EVENT_QUIT)
            running = false;
        else if (pressed && event.key.scancode == SDL_SCANCODE_ESCAPE)
            in_intro = false;
        else if (pressed && event.key.scancode == SDL_SCANCODE_P && !in_intro)
            game.paused = !game.paused;
    }
    return running;
}

static bool delay_until(Uint64 due_ms)
{
    while (handle_events() && SDL_GetTicks() < due_ms)
        SDL_Delay(WAIT_STEP_MS);
    return running;
}

static void play_intro(void)
{
    for (int frame = 1; frame <= INTRO_FRAMES && handle_events() && in_intro; frame++) {
        SDL_Delay(INTRO_FRAME_MS);
        game_draw_intro(&game, frame);
        show();
    }
    in_intro = false;
}

static void play(void)
{
    Uint64 due_ms = 0;
    while (game.lives > 0 && delay_until(due_ms)) {
        const bool *keys = SDL_GetKeyboardState(NULL);
        due_ms = SDL_GetTicks() + FRAME_MS;
        SDL_LockAudioStream(speaker);
        game_update(&game, keys[SDL_SCANCODE_RIGHT] - keys[SDL_SCANCODE_LEFT]);
        SDL_UnlockAudioStream(speaker);
        game_draw(&game);
        show();

        while (game.lives > 0 && game.paused && handle_events()) {
            SDL_Delay(PAUSE_FRAME_MS);
            game_draw(&game);
            show();
        }
    }
}

static bool run(int argc, char **argv, uint32_t seed)
{
    if (argc > 1) {
        SDL_Log("%s: unknown argument %s", argv[0], argv[1]);
        return false;
    }
    game_start(&game, seed);
    if (!open_devices()) {
        SDL_Log("%s: %s", argv[0], SDL_GetError());
        return false;
    }
    play_intro();
    play();
    return true;
}

#ifndef REPRISE_SDL3

int main(int argc, char **argv)
{
    return run(argc, argv, (uint32_t)time(NULL)) ? EXIT_SUCCESS : EXIT_FAILURE;
}

#else

static void describe(void *user, rp_state *state)
{
    rp_state_i32(state, "score", &((catch_game *)user)->score);
}

int main(int argc, char **argv)
{
    rp_describe(rp_sdl_open_or_exit("catch", &argc, argv), describe, &game);
    rp_sdl_check_surface(&picture);
    return run(argc, argv, rp_sdl_seed("apples")) ? (int)rp_sdl_close() : EXIT_FAILURE;
}

#endif
