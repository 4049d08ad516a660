/* The hopper as an unmodified SDL program. Its delay comes after the frame is shown. With the word
 * `quit=F` it ends by itself, and with `idles` a long delay is a wait for events. */
#include "test/runner/shifts/hopper.h"

#include <SDL.h>

static void delay(hopper *self, uint32_t duration_ms)
{
    (void)self;
    if (duration_ms > 30 && hopper_setting("idles", 0))
        SDL_WaitEventTimeout(NULL, (int)duration_ms);
    else
        SDL_Delay(duration_ms);
}

static uint64_t now_us(hopper *self)
{
    (void)self;
    return SDL_GetPerformanceCounter() / (SDL_GetPerformanceFrequency() / 1000000);
}

static Uint32 tick(Uint32 interval_ms, void *user)
{
    hopper_tick(user);
    return interval_ms;
}

static void make_sound(void *user, Uint8 *bytes, int size)
{
    hopper_make_sound(user, (int16_t *)(void *)bytes, (size_t)size / sizeof(int16_t));
}

static bool take_events(hopper *self)
{
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (event.type == SDL_QUIT)
            return false;
        if (event.type != SDL_KEYDOWN && event.type != SDL_KEYUP)
            continue;
        if (event.key.keysym.sym == SDLK_RIGHT)
            self->walks = event.type == SDL_KEYDOWN;
        self->jumps |= event.key.keysym.sym == SDLK_SPACE && event.type == SDL_KEYDOWN &&
                       hopper_is_playing(self);
    }
    return true;
}

int main(void)
{
    static hopper game = {.delay = delay, .now_us = now_us};
    SDL_Init(SDL_INIT_VIDEO | SDL_INIT_AUDIO | SDL_INIT_TIMER);
    SDL_Window *window = SDL_CreateWindow("hopper", 0, 0, WIDTH, HEIGHT, 0);
    SDL_Renderer *renderer = SDL_CreateRenderer(window, -1, 0);
    SDL_Texture *texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888,
                                             SDL_TEXTUREACCESS_STREAMING, WIDTH, HEIGHT);
    SDL_Delay((Uint32)hopper_setting("start", 1));
    SDL_AudioSpec wanted = {SOUND_RATE_HZ,          AUDIO_S16SYS,           1,
                            .samples = SOUND_BLOCK, .callback = make_sound, .userdata = &game};
    SDL_OpenAudio(&wanted, NULL);
    SDL_PauseAudio(0);
    SDL_AddTimer(TICK_MS, tick, &game);
    while (game.frame < hopper_setting("quit", INT32_MAX) && take_events(&game)) {
        hopper_step(&game);
        SDL_UpdateTexture(texture, NULL, game.pixels, WIDTH * sizeof game.pixels[0]);
        SDL_RenderCopy(renderer, texture, NULL, NULL);
        SDL_RenderPresent(renderer);
        hopper_pace(&game);
    }
    SDL_DestroyRenderer(renderer);
    SDL_DestroyWindow(window);
    SDL_Quit();
    return 0;
}
