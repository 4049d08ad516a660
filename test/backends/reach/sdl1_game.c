/* game.c for SDL 1.2, with a timer and a filter, whose types are wider there than in SDL2. What it
 * uses of SDL is spelt as the ABI has it, so that it builds without the headers. */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <time.h>

enum { TIMER_AUDIO_AND_VIDEO = 0x31, SIGNED_16 = 0x8010, KEY_DOWN = 2, QUIT = 12 };
enum { SIDE = 32, DEPTH = 32, FRAME_MS = 10, RATE_HZ = 8000, BLOCK_FRAMES = 64, EVENT_SIZE = 64 };

typedef union event {
    struct {
        uint8_t type;
        int scancode, symbol;
    };
    uint64_t room[EVENT_SIZE / sizeof(uint64_t)];
} event;

typedef struct sound_format {
    int rate;
    uint16_t encoding;
    uint8_t channels, silence;
    uint16_t block_frames, padding;
    uint32_t size;
    void (*fill)(void *user, uint8_t *samples, int size);
    void *user;
} sound_format;

typedef int event_filter(const event *seen);

int SDL_Init(uint32_t parts);
void SDL_Quit(void);
void *SDL_SetVideoMode(int width, int height, int depth, uint32_t flags);
int SDL_FillRect(void *surface, void *area, uint32_t colour);
int SDL_Flip(void *surface);
int SDL_PollEvent(event *next);
void SDL_SetEventFilter(event_filter *filter);
event_filter *SDL_GetEventFilter(void);
void *SDL_AddTimer(uint32_t period_ms, uint32_t (*call)(uint32_t, void *), void *user);
int SDL_RemoveTimer(void *timer);
uint32_t SDL_GetTicks(void);
void SDL_Delay(uint32_t duration_ms);
int SDL_OpenAudio(sound_format *wanted, sound_format *given);
void SDL_PauseAudio(int is_paused);

static uint32_t colour, timer_calls;

static void fill_sound(void *user, uint8_t *samples, int size)
{
    (void)user;
    memset(samples, (uint8_t)colour, (size_t)size);
}

static uint32_t count_call(uint32_t period_ms, void *user)
{
    (void)user;
    timer_calls++;
    return period_ms;
}

static int keep_event(const event *seen)
{
    return seen != NULL;
}

static bool take_input(void)
{
    event next;
    while (SDL_PollEvent(&next)) {
        if (next.type == QUIT)
            return false;
        if (next.type == KEY_DOWN) {
            fprintf(stderr, "> key %c\n", next.symbol);
            colour++;
        }
    }
    return true;
}

int main(void)
{
    fprintf(stderr, "> date %lld\n", (long long)time(NULL));
    if (getrandom(&colour, sizeof colour, 0) < 0 || SDL_Init(TIMER_AUDIO_AND_VIDEO) != 0)
        return EXIT_FAILURE;
    void *screen = SDL_SetVideoMode(SIDE, SIDE, DEPTH, 0);
    SDL_Flip(screen); /* with nothing drawn yet */
    SDL_SetEventFilter(keep_event);
    void *timer = SDL_AddTimer(FRAME_MS, count_call, NULL);
    sound_format format = {RATE_HZ, SIGNED_16, 1, .block_frames = BLOCK_FRAMES, .fill = fill_sound};
    SDL_OpenAudio(&format, NULL);
    SDL_PauseAudio(false);
    while (take_input()) {
        colour += SDL_GetTicks() + timer_calls;
        SDL_FillRect(screen, NULL, colour);
        SDL_Delay(FRAME_MS);
        SDL_Flip(screen);
    }
    if (timer_calls == 0 || !SDL_RemoveTimer(timer) || SDL_GetEventFilter() != keep_event)
        fprintf(stderr, "> the timer or the filter is lost\n");
    SDL_Quit();
    return EXIT_SUCCESS;
}
