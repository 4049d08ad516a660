/* Runs a scene for some frames. */
#include "test/backends/pictures/painter.h"

#include "test/support/either_sound.h"

SDL_Window *window;
SDL_Renderer *renderer;
static char **words;

bool has(const char *word)
{
    for (char **given = words; *given; given++) {
        if (strcmp(*given, word) == 0)
            return true;
    }
    return false;
}

int number(const char *name, int fallback)
{
    for (char **given = words; *given; given++) {
        if (strncmp(*given, name, strlen(name)) == 0 && (*given)[strlen(name)] == '=')
            fallback = (int)strtol(*given + strlen(name) + 1, NULL, 0);
    }
    return fallback;
}

void fill(SDL_Rect area, Uint32 colour)
{
    SDL_SetRenderDrawColor(renderer, (Uint8)(colour >> 16), (Uint8)(colour >> 8), (Uint8)colour,
                           255);
    SDL_RenderFillRect(renderer, AREA(area.x, area.y, area.w, area.h));
}

SDL_Surface *pattern(Uint32 seed)
{
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, 16, 16, 0, SDL_PIXELFORMAT_ARGB8888);
    for (Uint32 i = 0; i < 16 * 16; i++)
        ((Uint32 *)surface->pixels)[i] = 0xff000000 | (i + seed) * 0x9e3779;
    return surface;
}

void say(const char *format, ...)
{
    static char last[512];
    char line[sizeof last];
    va_list values;
    va_start(values, format);
    vsnprintf(line, sizeof line, format, values);
    va_end(values);
    if (strcmp(line, last) != 0)
        fprintf(stderr, "> %s\n", line);
    SDL_strlcpy(last, line, sizeof last);
}

static const scene *find(const char *name)
{
    const scene *const lists[] = {call_scenes, texture_scenes, window_scenes};
    for (size_t i = 0; i < SDL_arraysize(lists); i++) {
        for (const scene *listed = lists[i]; listed->name; listed++) {
            if (strcmp(listed->name, name) == 0)
                return listed;
        }
    }
    return NULL;
}

enum { DEVICE_RATE_HZ = 8000, HUM_SIZE = 2000 };

static Uint8 hum[HUM_SIZE * 64];

static void convert_hum(int rate_hz, bool uses_stream)
{
#ifdef REPRISE_SDL3
    const SDL_AudioSpec from = {AUDIO_U8, 1, rate_hz}, to = {AUDIO_U8, 1, DEVICE_RATE_HZ};
    SDL_AudioStream *stream = uses_stream ? SDL_CreateAudioStream(&from, &to) : NULL;
    Uint8 *converted;
    int size;
    if (!stream && SDL_ConvertAudioSamples(&from, hum, HUM_SIZE, &to, &converted, &size)) {
        memcpy(hum, converted, (size_t)size);
        SDL_free(converted);
    }
#else
    SDL_AudioStream *stream =
        uses_stream ? SDL_NewAudioStream(AUDIO_U8, 1, rate_hz, AUDIO_U8, 1, DEVICE_RATE_HZ) : NULL;
    SDL_AudioCVT plan;
    if (!stream) {
        SDL_BuildAudioCVT(&plan, AUDIO_U8, 1, rate_hz, AUDIO_U8, 1, DEVICE_RATE_HZ);
        plan.buf = hum;
        plan.len = HUM_SIZE;
        SDL_ConvertAudio(&plan);
    }
#endif
    if (stream) {
        SDL_AudioStreamPut(stream, hum, HUM_SIZE);
        SDL_AudioStreamGet(stream, hum, HUM_SIZE);
        SDL_FreeAudioStream(stream);
    }
}

/* Queues a hum, which SDL converts from that rate in one of its two ways. */
static void play_sound(int rate_hz)
{
    SDL_InitSubSystem(SDL_INIT_AUDIO);
    const sound_device device = open_sound_device(AUDIO_U8, 1, DEVICE_RATE_HZ, 40, NULL);
    memset(hum, number("hum", 200), HUM_SIZE);
    convert_hum(rate_hz, has("stream"));
    SDL_QueueAudio(device, hum, HUM_SIZE);
    SDL_PauseAudioDevice(device, false);
}

int main(int argc, char **argv)
{
    const scene *played = argc > 1 ? find(argv[1]) : NULL;
    if (!played)
        return EXIT_FAILURE;
    words = argv + 1;
    if (has("vsync-hint"))
        SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");
    SDL_Init(SDL_INIT_VIDEO);
    window = SDL_CreateWindow("painter", 0, 0, number("width", WIDTH), number("height", HEIGHT),
                              SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                                  (has("opengl-flag") ? SDL_WINDOW_OPENGL : 0));
    if (!has("no-renderer"))
        renderer = SDL_CreateRenderer(window, -1, has("vsync") ? SDL_RENDERER_PRESENTVSYNC : 0);
    if (number("rate", 0))
        play_sound(number("rate", 0));
    if (played->start)
        played->start();
    for (int frame = 0; frame < number("frames", 20); frame++) {
        SDL_PumpEvents();
        if (SDL_HasEvent(SDL_QUIT))
            break;
        if (renderer) {
            SDL_SetRenderDrawColor(renderer, 0, 0, 40, 255);
            SDL_RenderClear(renderer);
        }
        if (played->draw)
            played->draw(frame);
        SDL_FlushEvents(SDL_WINDOWEVENT, SDL_LASTEVENT);
        SDL_Delay((Uint32)number("delay", 5));
        if (renderer)
            SDL_RenderPresent(renderer);
    }
    if (renderer)
        SDL_DestroyRenderer(renderer);
    SDL_Quit();
    return EXIT_SUCCESS;
}
