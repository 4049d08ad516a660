/* Runs a scene: see game.h. With HOOKED it links the library. */
#include "test/backends/threads/game.h"

#ifdef HOOKED
#include <reprise/sdl.h>
#endif

enum { STEPS_PER_UNIT = 8000 };

const char *scene_word = "";
static SDL_Window *window;
static uint32_t slowness = 1, bug;

uint32_t work(uint32_t units, uint32_t seed)
{
    volatile uint32_t result = 0;
    for (uint32_t round = 0; round < slowness; round++) {
        uint32_t value = seed + bug;
        for (uint32_t step = 0; step < units * STEPS_PER_UNIT; step++)
            value = (value ^ step) * 2654435761U + 1;
        result = value;
    }
    return result;
}

void present(uint32_t value)
{
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (event.type == SDL_QUIT)
            exit(EXIT_SUCCESS);
    }
    SDL_Surface *surface = SDL_GetWindowSurface(window);
    SDL_FillRect(surface, NULL, value);
    SDL_FillRect(surface, &(SDL_Rect){0, 0, 1, 1}, value >> 8);
    SDL_UpdateWindowSurface(window);
}

void frame(uint32_t value)
{
    present(value);
    SDL_Delay(FRAME_MS);
}

void say(const char *format, ...)
{
    char line[200];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    fprintf(stderr, "> %u %s\n", SDL_GetTicks(), line);
}

pthread_t spawn(void *(*function)(void *), void *user)
{
    pthread_t thread;
    if (pthread_create(&thread, NULL, function, user) != 0)
        abort();
    return thread;
}

sound_device open_sound(int rate_hz, Uint8 channels, Uint16 frames, SDL_AudioCallback fill)
{
    const sound_device device = open_sound_device(AUDIO_S16SYS, channels, rate_hz, frames, fill);
    if (device)
        SDL_PauseAudioDevice(device, 0);
    return device;
}

static const scene *find_scene(const char *name)
{
    static const scene other_scenes[] = {{"generated", play_generated}, {0}};
    const scene *const lists[] = {shape_scenes, primitive_scenes, trouble_scenes, sound_scenes,
                                  other_scenes};
    for (size_t i = 0; i < SDL_arraysize(lists); i++) {
        for (const scene *found = lists[i]; found->name; found++) {
            if (strcmp(found->name, name) == 0)
                return found;
        }
    }
    abort();
}

int main(int argc, char **argv)
{
#ifdef HOOKED
    rp_sdl_open_or_exit("game", &argc, argv);
#endif
    if (argc < 2)
        return EXIT_FAILURE;
    scene_word = argc > 2 ? argv[2] : "";
    slowness = getenv("SLOWNESS") ? (uint32_t)SDL_atoi(getenv("SLOWNESS")) : 1;
    bug = getenv("BUG") != NULL;
    SDL_Init(SDL_INIT_VIDEO | SDL_INIT_AUDIO);
    window = SDL_CreateWindow("game", 0, 0, 8, 8, 0);
    find_scene(argv[1])->play();
#ifdef HOOKED
    return (int)rp_sdl_close();
#else
    return EXIT_SUCCESS;
#endif
}
