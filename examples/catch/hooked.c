/* Catch, with the loop that such games tend to have: a blocking intro, a delay that also handles
 * events, and a pause loop inside the main one. Arrows move, P pauses, Escape skips the intro. */
#include "rules.h"

#include <reprise/replace_sdl.h>
#include <stdlib.h>
#include <time.h>

enum { WINDOW_SCALE = 4 };

static catch_game game;
static SDL_Renderer *renderer;
static SDL_Surface *picture;
static SDL_Texture *texture;
static SDL_AudioDeviceID speaker;
static bool running = true;
static bool in_intro = true;

static void make_sound(void *user, Uint8 *stream, int size)
{
    game_make_sound(user, (int16_t *)stream, (size_t)size / sizeof(int16_t));
}

static bool open_devices(void)
{
    SDL_Window *window;
    if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
        SDL_CreateWindowAndRenderer(WIDTH * WINDOW_SCALE, HEIGHT * WINDOW_SCALE,
                                    SDL_WINDOW_RESIZABLE, &window, &renderer) != 0)
        return false;
    atexit(SDL_Quit);
    SDL_SetWindowTitle(window, "Catch");
    SDL_RenderSetLogicalSize(renderer, WIDTH, HEIGHT);
    picture = SDL_CreateRGBSurfaceWithFormatFrom(game.pixels, WIDTH, HEIGHT, 0,
                                                 sizeof game.pixels[0], SDL_PIXELFORMAT_RGB888);
    texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING,
                                WIDTH, HEIGHT);

    const SDL_AudioSpec sound = {.freq = SOUND_RATE_HZ,
                                 .format = AUDIO_S16SYS,
                                 .channels = 1,
                                 .samples = SOUND_BLOCK_FRAMES,
                                 .callback = make_sound,
                                 .userdata = &game};
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0)
        speaker = SDL_OpenAudioDevice(NULL, 0, &sound, NULL, 0);
    SDL_PauseAudioDevice(speaker, 0);
    return picture && texture;
}

static void show(void)
{
    SDL_UpdateTexture(texture, NULL, picture->pixels, picture->pitch);
    SDL_RenderClear(renderer);
    SDL_RenderCopy(renderer, texture, NULL, NULL);
    SDL_RenderPresent(renderer);
}

/* False once the player has quit. */
static bool handle_events(void)
{
    for (SDL_Event event; running && SDL_PollEvent(&event);) {
        const bool pressed = event.type == SDL_KEYDOWN && !event.key.repeat;
        if (event.type == SDL_QUIT)
            running = false;
        else if (pressed && event.key.keysym.scancode == SDL_SCANCODE_ESCAPE)
            in_intro = false;
        else if (pressed && event.key.keysym.scancode == SDL_SCANCODE_P && !in_intro)
            game.paused = !game.paused;
    }
    return running;
}

static bool delay_until(Uint32 due_ms)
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
    Uint32 due_ms = 0;
    while (game.lives > 0 && delay_until(due_ms)) {
        const Uint8 *keys = SDL_GetKeyboardState(NULL);
        due_ms = SDL_GetTicks() + FRAME_MS;
        SDL_LockAudioDevice(speaker);
        game_update(&game, keys[SDL_SCANCODE_RIGHT] - keys[SDL_SCANCODE_LEFT]);
        SDL_UnlockAudioDevice(speaker);
        game_draw(&game);
        show();

        while (game.lives > 0 && game.paused && handle_events()) {
            SDL_Delay(PAUSE_FRAME_MS);
            game_draw(&game);
            show();
        }
    }
}

static void describe(void *user, rp_state *state)
{
    rp_state_i32(state, "score", &((catch_game *)user)->score);
}

int main(int argc, char **argv)
{
    rp_describe(rp_sdl_open_or_exit("catch", &argc, argv), describe, &game);
    rp_sdl_check_surface(&picture); /* as the plug-in does, so that they can share recordings */
    if (argc > 1) {
        SDL_Log("%s: unknown argument %s", argv[0], argv[1]);
        return EXIT_FAILURE;
    }
    game_start(&game, rp_sdl_seed("apples"));
    if (!open_devices()) {
        SDL_Log("%s: %s", argv[0], SDL_GetError());
        return EXIT_FAILURE;
    }
    play_intro();
    play();
    return (int)rp_sdl_close();
}
