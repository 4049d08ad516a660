/* Pins each answer that is not the same as the one before it. */
#include "backends/layer/renderer_info.h"

#include "backends/layer/answer.h"
#include "backends/layer/real_drawing.h"

#include <inttypes.h>

#define REFUSED "none"

enum { LARGEST_TEXTURE_SIDE = 16384, HEAD_COUNT = 3, NAME_SIZE = 32 };

/* For a run that never had a player. */
static const renderer_facts software_info = {"software",
                                             RENDERER_SOFTWARE | RENDERER_WITH_TARGETS,
                                             {LARGEST_TEXTURE_SIDE, LARGEST_TEXTURE_SIDE},
                                             8,
                                             {SDL_PIXELFORMAT_ARGB8888, SDL_PIXELFORMAT_ABGR8888,
                                              SDL_PIXELFORMAT_RGBA8888, SDL_PIXELFORMAT_BGRA8888,
                                              SDL_PIXELFORMAT_RGB888, SDL_PIXELFORMAT_BGR888,
                                              SDL_PIXELFORMAT_RGB565, SDL_PIXELFORMAT_RGB555}};

/* The name, the flags, the largest texture and the formats. */
static void write_answer(SDL_Renderer *real, char out[RENDERER_ANSWER_SIZE])
{
    SDL_strlcpy(out, REFUSED, RENDERER_ANSWER_SIZE);
    if (!real)
        return;
    const renderer_facts facts = real_renderer_facts(real);
    int length = snprintf(out, RENDERER_ANSWER_SIZE, "%.31s %" PRIu32 " %d %d", facts.name,
                          facts.flags, facts.largest_texture.width, facts.largest_texture.height);
    for (size_t i = 0; i < facts.format_count; i++)
        length += snprintf(out + length, RENDERER_ANSWER_SIZE - (size_t)length, " %#" PRIx32,
                           (uint32_t)facts.formats[i]);
}

/* SDL's software renderer says 0 for no limit, which games take for a limit. */
static int side_limit(uint32_t answered)
{
    return answered > 0 && answered <= INT32_MAX ? (int)answered : LARGEST_TEXTURE_SIDE;
}

static bool read_answer(const char *text, game_renderer *made)
{
    const size_t length = strcspn(text, " ");
    uint32_t numbers[HEAD_COUNT + MAX_TEXTURE_FORMATS];
    const size_t count = answer_numbers(text + length, numbers, SDL_arraysize(numbers), UINT32_MAX);
    if (count <= HEAD_COUNT)
        return false;
    made->info =
        (renderer_facts){.flags = numbers[0],
                         .largest_texture = {side_limit(numbers[1]), side_limit(numbers[2])},
                         .format_count = count - HEAD_COUNT};
    snprintf(made->info.name, sizeof made->info.name, "%.*s", (int)length, text);
    for (size_t i = HEAD_COUNT; i < count; i++)
        made->info.formats[i - HEAD_COUNT] = (pixel_format)numbers[i];
    return true;
}

bool renderer_info_settle(game_renderer *made, Uint32 asked_flags)
{
    drawing_plan *plan = &layer.run.drawing;
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "renderer %" PRIu32, ++plan->renderer_answers);
    if (layer_has_player()) {
        char real[RENDERER_ANSWER_SIZE];
        write_answer(made->handle, real);
        if (strcmp(real, plan->last_renderer) != 0)
            answer_keep(name, real);
    }
    const char *recorded = answer_recall(name);
    if (recorded)
        SDL_strlcpy(plan->last_renderer, recorded, sizeof plan->last_renderer);
    if (*plan->last_renderer)
        return made->handle && read_answer(plan->last_renderer, made);

    made->info = software_info;
    made->info.flags |= asked_flags & RENDERER_ACCELERATED;
    return made->handle != NULL;
}
