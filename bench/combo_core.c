/* A libretro core that crashes after four pad buttons in a row. Its RAM is as restless as a game's:
 * counters, a generator that the pad stirs, actors, a level that is unpacked bit by bit, and music.
 * Neither picture nor sound shows the progress. The environment chooses among variants:
 *
 *   COMBO_BUTTONS   four hexadecimal digits, each a RetroPad button; 4708 is Up, Right, B, A
 *   COMBO_PROGRESS  count (the default), bits, flags (a byte each) or history (the last presses)
 *   COMBO_RAM_KIB   from 2 to 128; 8 by default
 *   COMBO_HIDDEN    it offers its RAM only in a save state */
#include <libretro-common/libretro.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 256, HEIGHT = 224, SPRITE_SIDE = 8, FPS = 60, SOUND_FRAMES = 735 };
enum { STEPS = 4, BUTTON_COUNT = 16, ACTOR_COUNT = 48, TIMER_COUNT = 16, NOTE_FRAMES = 12 };
enum { KIB = 1024, LEAST_KIB = 2, USUAL_KIB = 8, MOST_KIB = 128, UNPACKED_PER_FRAME = 3 };

typedef struct actor {
    uint8_t x, y, direction, pose, life;
} actor;

/* The start of RAM. The level follows it, and the progress lies near the end. */
typedef struct variables {
    uint32_t frame, generator, phase;
    uint16_t held, pressed;
    uint8_t x, y, note;
    uint8_t timers[TIMER_COUNT];
    actor actors[ACTOR_COUNT];
} variables;

static union {
    variables game;
    uint8_t bytes[MOST_KIB * KIB];
} ram;

static size_t ram_size;
static unsigned combination[STEPS];
static const char *progress_kind;
static retro_environment_t environment;
static retro_video_refresh_t show;
static retro_audio_sample_batch_t play;
static retro_input_poll_t poll_input;
static retro_input_state_t read_input;

static const char *variant(const char *name, const char *usual)
{
    const char *given = getenv(name);
    return given ? given : usual;
}

static uint8_t roll(void)
{
    ram.game.generator = ram.game.generator * 1664525 + 1013904223 + ram.game.pressed;
    return (uint8_t)(ram.game.generator >> 24);
}

/* Each of these takes a press, and says whether the combination is complete. */
static bool keep_count(uint8_t *progress, unsigned button)
{
    *progress = button == combination[*progress] ? (uint8_t)(*progress + 1) : 0;
    return *progress == STEPS;
}

static bool keep_bits(uint8_t *progress, unsigned button)
{
    const int step = __builtin_popcount(*progress);
    *progress = button == combination[step] ? (uint8_t)(*progress | 0x80 >> 2 * step) : 0;
    return __builtin_popcount(*progress) == STEPS;
}

static bool keep_flags(uint8_t *progress, unsigned button)
{
    const size_t step = strnlen((const char *)progress, STEPS - 1);
    if (button == combination[step])
        progress[step] = 1;
    else
        memset(progress, 0, STEPS);
    return progress[STEPS - 1];
}

static bool keep_history(uint8_t *progress, unsigned button)
{
    memmove(progress, progress + 1, STEPS - 1);
    progress[STEPS - 1] = (uint8_t)(button + 1);
    bool matches = true;
    for (size_t step = 0; step < STEPS; step++)
        matches &= progress[step] == combination[step] + 1;
    return matches;
}

static void press(unsigned button)
{
    static const struct {
        const char *name;
        bool (*keep)(uint8_t *progress, unsigned button);
    } kinds[] = {{"count", keep_count},
                 {"bits", keep_bits},
                 {"flags", keep_flags},
                 {"history", keep_history}};
    for (size_t i = 0; i < sizeof kinds / sizeof kinds[0]; i++) {
        if (strcmp(progress_kind, kinds[i].name) == 0 &&
            kinds[i].keep(&ram.bytes[ram_size - 2 * STEPS], button))
            abort();
    }
}

static int is_held(unsigned button)
{
    return ram.game.held >> button & 1;
}

static void read_pad(variables *game)
{
    unsigned held = 0;
    poll_input();
    for (unsigned button = 0; button < BUTTON_COUNT; button++)
        held |= (unsigned)(read_input(0, RETRO_DEVICE_JOYPAD, 0, button) != 0) << button;
    game->pressed = (uint16_t)(held & ~(unsigned)game->held);
    game->held = (uint16_t)held;
    for (unsigned button = 0; button < BUTTON_COUNT; button++) {
        if (game->pressed >> button & 1)
            press(button);
    }
    game->x = (uint8_t)(game->x + is_held(RETRO_DEVICE_ID_JOYPAD_RIGHT) -
                        is_held(RETRO_DEVICE_ID_JOYPAD_LEFT));
    game->y = (uint8_t)(game->y + is_held(RETRO_DEVICE_ID_JOYPAD_DOWN) -
                        is_held(RETRO_DEVICE_ID_JOYPAD_UP));
}

static void move(actor *self)
{
    if (self->life == 0) {
        if (roll() == 0)
            *self = (actor){.x = roll(), .life = UINT8_MAX / 4};
        return;
    }
    self->life--;
    self->pose = (uint8_t)((self->pose + 1) % 3);
    if (roll() < UINT8_MAX / 8)
        self->direction = roll() % 4;
    uint8_t *along = self->direction % 2 ? &self->x : &self->y;
    *along = (uint8_t)(*along + (self->direction / 2 ? 1 : -1));
}

static void update(variables *game)
{
    const size_t level_size = ram_size - sizeof *game - 2 * STEPS;
    game->frame++;
    for (size_t i = 0; i < TIMER_COUNT; i++)
        game->timers[i] = (uint8_t)(game->frame >> i);
    for (size_t i = 0; i < ACTOR_COUNT; i++) {
        if (game->frame % (1 + i % 4) == 0)
            move(&game->actors[i]);
    }
    for (size_t i = 0; i < UNPACKED_PER_FRAME; i++)
        ram.bytes[sizeof *game + (game->frame * UNPACKED_PER_FRAME + i) % level_size] = roll() % 4;
    if (game->frame % NOTE_FRAMES == 0)
        game->note = roll() % 8;
}

static void draw_sprite(uint16_t pixels[HEIGHT][WIDTH], int left, int top, uint16_t colour)
{
    for (int i = 0; i < SPRITE_SIDE * SPRITE_SIDE; i++)
        pixels[(top + i / SPRITE_SIDE) % HEIGHT][(left + i % SPRITE_SIDE) % WIDTH] = colour;
}

static void draw(const variables *game)
{
    static uint16_t pixels[HEIGHT][WIDTH];
    for (uint32_t y = 0; y < HEIGHT; y++)
        memset(pixels[y], (int)((y + game->frame) / SPRITE_SIDE % 8), sizeof pixels[y]);
    for (const actor *other = game->actors; other < game->actors + ACTOR_COUNT; other++) {
        if (other->life > 0)
            draw_sprite(pixels, other->x, other->y, (uint16_t)(0xf800 >> other->pose));
    }
    draw_sprite(pixels, game->x, game->y, UINT16_MAX);
    show(pixels, WIDTH, HEIGHT, sizeof pixels[0]);
}

static void play_music(variables *game)
{
    int16_t sound[SOUND_FRAMES][2];
    for (size_t i = 0; i < SOUND_FRAMES; i++) {
        game->phase += (8U + game->note) << 22;
        sound[i][0] = sound[i][1] = game->phase >> 31 ? 2000 : -2000;
    }
    play(sound[0], SOUND_FRAMES);
}

void retro_run(void)
{
    read_pad(&ram.game);
    update(&ram.game);
    draw(&ram.game);
    play_music(&ram.game);
}

bool retro_load_game(const struct retro_game_info *game)
{
    (void)game;
    const unsigned long buttons = strtoul(variant("COMBO_BUTTONS", "4708"), NULL, BUTTON_COUNT);
    for (size_t step = 0; step < STEPS; step++)
        combination[step] = (unsigned)(buttons >> 4 * (STEPS - 1 - step)) % BUTTON_COUNT;
    progress_kind = variant("COMBO_PROGRESS", "count");
    const size_t kib = strtoul(variant("COMBO_RAM_KIB", ""), NULL, 10);
    ram_size = (kib >= LEAST_KIB && kib <= MOST_KIB ? kib : USUAL_KIB) * KIB;
    return environment(RETRO_ENVIRONMENT_SET_PIXEL_FORMAT,
                       &(enum retro_pixel_format){RETRO_PIXEL_FORMAT_RGB565});
}

void retro_get_system_info(struct retro_system_info *info)
{
    *info = (struct retro_system_info){.library_name = "Combo", .library_version = "1"};
}

void retro_get_system_av_info(struct retro_system_av_info *info)
{
    *info =
        (struct retro_system_av_info){{WIDTH, HEIGHT, WIDTH, HEIGHT, 0}, {FPS, FPS * SOUND_FRAMES}};
}

size_t retro_get_memory_size(unsigned id)
{
    return id == RETRO_MEMORY_SYSTEM_RAM && !getenv("COMBO_HIDDEN") ? ram_size : 0;
}

void *retro_get_memory_data(unsigned id)
{
    return retro_get_memory_size(id) ? ram.bytes : NULL;
}

size_t retro_serialize_size(void)
{
    return ram_size;
}

bool retro_serialize(void *data, size_t size)
{
    return size >= ram_size && memcpy(data, ram.bytes, ram_size);
}

bool retro_unserialize(const void *data, size_t size)
{
    return size == ram_size && memcpy(ram.bytes, data, size);
}

void retro_set_environment(retro_environment_t function)
{
    environment = function;
    environment(RETRO_ENVIRONMENT_SET_SUPPORT_NO_GAME, &(bool){true});
}

void retro_set_video_refresh(retro_video_refresh_t function)
{
    show = function;
}

void retro_set_audio_sample_batch(retro_audio_sample_batch_t function)
{
    play = function;
}

void retro_set_input_poll(retro_input_poll_t function)
{
    poll_input = function;
}

void retro_set_input_state(retro_input_state_t function)
{
    read_input = function;
}

unsigned retro_api_version(void)
{
    return RETRO_API_VERSION;
}

/* ---- What a host requires, and this core has no use for ---- */

void retro_set_audio_sample(retro_audio_sample_t function)
{
    (void)function;
}

void retro_set_controller_port_device(unsigned port, unsigned device)
{
    (void)port;
    (void)device;
}

void retro_init(void)
{
}

void retro_deinit(void)
{
}

void retro_unload_game(void)
{
}
