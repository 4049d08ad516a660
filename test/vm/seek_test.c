/* Seeking to seeded random points equals playing from the start, on every engine. */
#include "common/hash.h"
#include "common/os/file.h"
#include "common/os/scratch.h"
#include "common/text.h"
#include "engines/engines.h"
#include "vm/observer.h"
#include "vm/vm.h"

#include <greatest.h>
#include <inttypes.h>
#include <stdlib.h>

enum { LENGTH = 300, SEEKS = 24, LONGEST_PLAY = 12, KEYFRAME_PERIOD_MS = 1500, SEED = 20260 };

typedef struct tourist {
    pilot base;
    uint64_t states[LENGTH + 1]; /* at each position, as the run from the start found them */
    uint64_t random;
    int seeks_left;
    uint64_t target, leave_at;
    uint64_t compared, frames_run;
    uint64_t first_wrong; /* a position, or 0 */
} tourist;

static uint32_t next_below(uint64_t *random, uint32_t bound)
{
    *random = hash_pair(*random, SEED);
    return (uint32_t)(*random % bound);
}

static uint64_t hash_fields(rp_state_function *function, void *user)
{
    rp_state state = {0};
    uint64_t sum = 0;
    state_visit(&state, STATE_WHOLE, function, user);
    for (size_t i = 0; i < state.table.count; i++) {
        const field *column = &state.table.items[i];
        if (column->data.size > 0)
            sum += hash_pair(XXH3_64bits(column->data.data, column->data.size), column->name_hash);
    }
    state_clear(&state);
    return sum;
}

/* The game, the picture, and the system with its clock, timers, random sources, input and saves. */
static uint64_t hash_all(session *running)
{
    rp_system *system = &running->system;
    return hash_fields(system_visit, system) + running->sampler.screen_hash +
           hash_fields(system->describe, system->describe_user);
}

static backend *open_nothing(pilot *self, const char *title, rp_error *error)
{
    (void)self;
    (void)title;
    (void)error;
    return null_backend_open();
}

static pilot_order take_notes(pilot *base, const pilot_view *view)
{
    ((tourist *)base)->states[view->running->verdict.iterations] = hash_all(view->running);
    return (pilot_order){ORDER_GO_ON, 0};
}

static pilot_order wander(pilot *base, const pilot_view *view)
{
    tourist *self = (tourist *)base;
    const uint64_t position = view->running->verdict.iterations;
    self->frames_run++;
    if (session_is_seeking(view->running))
        return (pilot_order){ORDER_GO_ON, 0};
    self->compared++;
    if (!self->first_wrong && ((self->target && position != self->target) ||
                               hash_all(view->running) != self->states[position]))
        self->first_wrong = position;
    self->target = 0;
    if (self->seeks_left == 0 || (position < self->leave_at && !view->running->finished))
        return (pilot_order){ORDER_GO_ON, 0};

    const bool steps_back = self->seeks_left-- % 3 == 0 && position > 1;
    self->target = steps_back ? position - 1 : 1 + next_below(&self->random, LENGTH);
    self->leave_at = self->target + next_below(&self->random, LONGEST_PLAY);
    return (pilot_order){ORDER_SEEK, self->target};
}

static bool write_script(const char *path, const char *engine)
{
    static const char *const keys[] = {"Up", "Down", "Left", "Right", "Return", "X", "Z", "F5"};
    bool held[COUNT_OF(keys)] = {false};
    uint64_t random = SEED;
    buffer text = {0};
    put_format(&text, "reprise 1\nengine %s\nseed %d\n", engine, SEED);
    if (strcmp(engine, "demo") != 0) /* which is all intro */
        put_format(&text, "2 key down Escape\n3 key up Escape\n");
    for (uint32_t at = 4; at < LENGTH; at += 1 + next_below(&random, 8)) {
        const uint32_t key = next_below(&random, COUNT_OF(keys));
        held[key] = !held[key];
        put_format(&text, "%" PRIu32 " key %s %s\n", at, held[key] ? "down" : "up", keys[key]);
        put_format(&text, "+0 mouse move %" PRIu32 " 130\n", next_below(&random, 320));
        if (key % 2 == 0)
            put_format(&text, "+0 mouse down left\n+0 mouse up left\n");
    }
    put_format(&text, "%d end\n", LENGTH);
    rp_error error;
    const bool written = os_write_file(path, buffer_bytes(&text), &error);
    buffer_clear(&text);
    return written;
}

typedef struct outing {
    char folder[PATH_SIZE], script[PATH_SIZE], built[PATH_SIZE], core[PATH_SIZE];
    run_options options;
    tourist tourist;
    verdict judged;
} outing;

/* Builds a recording from the start, and notes every state on the way. */
TEST prepare(outing *self, const char *engine)
{
    rp_error error;
    *self = (outing){.options.fast = true};
    ASSERT(os_make_scratch_folder(self->folder, &error));
    ASSERT(path_join(self->script, self->folder, "a.rps"));
    ASSERT(path_join(self->built, self->folder, "a.rpr"));
    ASSERT(write_script(self->script, engine));
    if (strcmp(engine, "libretro") == 0) {
        ASSERT(getenv("BUILD_DIR"));
        path_join(self->core, getenv("BUILD_DIR"), "test/engines/libretro/.libs/test_libretro.so");
        self->options.core = self->core;
        self->options.game = self->script;
    }

    run_options building = self->options;
    building.replay = self->script;
    building.record = self->built;
    building.sink.keyframe_period_ms = (optional_number){true, KEYFRAME_PERIOD_MS};
    self->tourist.base = (pilot){open_nothing, take_notes};
    vm_run_piloted(&building, &self->tourist.base, &self->judged);
    ASSERT_EQm(self->judged.message, LENGTH, self->judged.iterations);
    PASS();
}

TEST tour(outing *self, const char *path, run_result expected)
{
    tourist *walking = &self->tourist;
    walking->base.steer = wander;
    walking->seeks_left = SEEKS;
    walking->compared = walking->frames_run = walking->leave_at = 0;
    self->options.replay = path;
    vm_run_piloted(&self->options, &walking->base, &self->judged);
    ASSERT_EQ_FMT(UINT64_C(0), walking->first_wrong, "%" PRIu64);
    ASSERT_EQ(0, walking->seeks_left);
    ASSERT(walking->compared > SEEKS);
    ASSERT_EQm(self->judged.message, expected, self->judged.result);
    ASSERT_EQ(LENGTH, self->judged.iterations);
    ASSERTm("the seeks replay from the start",
            walking->frames_run < 2 * LENGTH + SEEKS * (CACHED_KEYFRAME_SPACING + LONGEST_PLAY));
    PASS();
}

TEST seeking_to_random_points_equals_playing_from_the_start(const char *engine)
{
    static outing trip;
    CHECK_CALL(prepare(&trip, engine));
    CHECK_CALL(tour(&trip, trip.script, RESULT_UNCHECKED));
    CHECK_CALL(tour(&trip, trip.built, RESULT_MATCH));
    os_remove_scratch_folder(trip.folder);
    PASS();
}

TEST a_verdict_says_what_a_seek_has_left_unchecked(void)
{
    static outing trip;
    CHECK_CALL(prepare(&trip, "libretro"));
    trip.options.replay = trip.built;
    trip.options.disable_display = true;
    trip.options.from = (optional_number){true, LENGTH - 1};
    vm_run(&trip.options, &trip.judged);
    os_remove_scratch_folder(trip.folder);

    char expected[VERDICT_MESSAGE_SIZE];
    ASSERT(trip.judged.checked_from > 0);
    text_format(expected, sizeof expected,
                "%" PRIu64 " iterations replayed as expected; a seek skipped to iteration %" PRIu64
                "; audio is unchecked after a restored keyframe",
                LENGTH - trip.judged.checked_from, trip.judged.checked_from);
    ASSERT_STR_EQ(expected, trip.judged.message);
    PASS();
}

TEST iterations_that_a_seek_leaves_undrawn_do_not_count_as_checked(void)
{
    static outing trip;
    CHECK_CALL(prepare(&trip, "demo"));
    trip.options.replay = trip.built;
    trip.options.disable_display = true;
    trip.options.from = (optional_number){true, LENGTH - 7};
    vm_run(&trip.options, &trip.judged);
    os_remove_scratch_folder(trip.folder);
    ASSERT_EQ(RESULT_MATCH, trip.judged.result);
    ASSERT_EQ(LENGTH - 7, trip.judged.checked_from);
    PASS();
}

static void visit_ballast(void *user, rp_state *state)
{
    buffer *ballast = user;
    rp_state_array(state, "ballast", RP_U8, ballast->data, ballast->size);
}

TEST the_cache_stays_within_its_limits_and_keeps_what_is_near(size_t state_size)
{
    static sampler sampled;
    static rp_system system;
    static const conditions fixed;
    keyframe_cache cache = {0};
    buffer ballast = {calloc(state_size, 1), .size = state_size};
    const uint64_t end = state_size > KIB ? 2000 : 20000;
    system =
        (rp_system){.conditions = &fixed, .describe = visit_ballast, .describe_user = &ballast};
    for (; system.iteration < end; system.iteration++)
        keyframe_cache_offer(&cache, &system, &sampled, &(checker){0});

    ASSERT(cache.kept.count <= MAX_CACHED_KEYFRAMES && cache.size <= MAX_CACHED_BYTES);
    ASSERT_EQ(end - CACHED_KEYFRAME_SPACING, keyframe_cache_find(&cache, end - 1)->iteration);
    ASSERT(keyframe_cache_find(&cache, end / 2)->iteration > end / 3);
    keyframe_cache_clear(&cache);
    buffer_clear(&ballast);
    PASS();
}

SUITE(seeking)
{
    for (size_t i = 0; engine_at(i); i++)
        RUN_TEST1(seeking_to_random_points_equals_playing_from_the_start, engine_at(i)->name);
    RUN_TEST(iterations_that_a_seek_leaves_undrawn_do_not_count_as_checked);
    RUN_TEST(a_verdict_says_what_a_seek_has_left_unchecked);
    RUN_TEST1(the_cache_stays_within_its_limits_and_keeps_what_is_near, 16);
    RUN_TEST1(the_cache_stays_within_its_limits_and_keeps_what_is_near, MIB);
}
