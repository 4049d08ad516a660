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

typedef struct seeker {
    vm_observer base;
    uint64_t states[LENGTH + 1]; /* at each position, as the run from the start found them */
    uint64_t random;
    int seeks_left;
    uint64_t target, leave_at;
    uint64_t compared, frames_run;
    uint64_t first_wrong; /* a position, or 0 */
} seeker;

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
static uint64_t hash_all(const vm_view *view)
{
    rp_system *system = session_system(view->running);
    return hash_fields(system_visit, system) + view->status.sampled->screen.value +
           hash_fields(system->describe, system->describe_user);
}

static backend *open_nothing(vm_observer *self, const char *title, rp_error *error)
{
    (void)self;
    (void)title;
    (void)error;
    return null_backend_open();
}

static vm_order take_notes(vm_observer *base, const vm_view *view)
{
    ((seeker *)base)->states[view->status.position] = hash_all(view);
    return (vm_order){ORDER_GO_ON, 0};
}

static vm_order seek_at_random(vm_observer *base, const vm_view *view)
{
    seeker *self = (seeker *)base;
    const uint64_t position = view->status.position;
    self->frames_run++;
    if (view->status.is_seeking)
        return (vm_order){ORDER_GO_ON, 0};
    self->compared++;
    if (!self->first_wrong &&
        ((self->target && position != self->target) || hash_all(view) != self->states[position]))
        self->first_wrong = position;
    self->target = 0;
    if (self->seeks_left == 0 || (position < self->leave_at && view->status.phase != SESSION_ENDED))
        return (vm_order){ORDER_GO_ON, 0};

    const bool steps_back = self->seeks_left-- % 3 == 0 && position > 1;
    self->target = steps_back ? position - 1 : 1 + next_below(&self->random, LENGTH);
    self->leave_at = self->target + next_below(&self->random, LONGEST_PLAY);
    return (vm_order){ORDER_SEEK, self->target};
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

typedef struct fixture {
    char folder[PATH_SIZE], script[PATH_SIZE], built[PATH_SIZE], core[PATH_SIZE];
    run_options options;
    seeker seeker;
    verdict judged;
} fixture;

/* Builds a recording from the start, and notes every state on the way. */
TEST prepare(fixture *self, const char *engine)
{
    rp_error error;
    *self = (fixture){.options.fast = true};
    ASSERT(os_make_scratch_folder(self->folder, NULL, &error));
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
    self->seeker.base = (vm_observer){open_nothing, take_notes};
    vm_run_observed(&building, &self->seeker.base, &self->judged);
    ASSERT_EQm(self->judged.message, LENGTH, self->judged.iterations);
    PASS();
}

TEST replay_with_seeks(fixture *self, const char *path, run_result expected)
{
    seeker *seeking = &self->seeker;
    seeking->base.after_frame = seek_at_random;
    seeking->seeks_left = SEEKS;
    seeking->compared = seeking->frames_run = seeking->leave_at = 0;
    self->options.replay = path;
    vm_run_observed(&self->options, &seeking->base, &self->judged);
    ASSERT_EQ_FMT(UINT64_C(0), seeking->first_wrong, "%" PRIu64);
    ASSERT_EQ(0, seeking->seeks_left);
    ASSERT(seeking->compared > SEEKS);
    ASSERT_EQm(self->judged.message, expected, self->judged.result);
    ASSERT_EQ(LENGTH, self->judged.iterations);
    ASSERTm("the seeks replay from the start",
            seeking->frames_run < 2 * LENGTH + SEEKS * (CACHED_KEYFRAME_SPACING + LONGEST_PLAY));
    PASS();
}

TEST seeking_to_random_points_equals_playing_from_the_start(const char *engine)
{
    static fixture files;
    CHECK_CALL(prepare(&files, engine));
    CHECK_CALL(replay_with_seeks(&files, files.script, RESULT_UNCHECKED));
    CHECK_CALL(replay_with_seeks(&files, files.built, RESULT_MATCH));
    os_remove_scratch_folder(files.folder);
    PASS();
}

TEST a_verdict_says_what_a_seek_has_left_unchecked(void)
{
    static fixture files;
    CHECK_CALL(prepare(&files, "libretro"));
    files.options.replay = files.built;
    files.options.disable_display = true;
    files.options.from = (optional_number){true, LENGTH - 1};
    vm_run(&files.options, &files.judged);
    os_remove_scratch_folder(files.folder);

    char expected[VERDICT_MESSAGE_SIZE];
    ASSERT(files.judged.checked_from > 0);
    text_format(expected, sizeof expected,
                "%" PRIu64 " iterations replayed as expected; a seek skipped to iteration %" PRIu64
                "; audio is unchecked after a restored keyframe",
                LENGTH - files.judged.checked_from, files.judged.checked_from);
    ASSERT_STR_EQ(expected, files.judged.message);
    PASS();
}

TEST iterations_that_a_seek_leaves_undrawn_do_not_count_as_checked(void)
{
    static fixture files;
    CHECK_CALL(prepare(&files, "demo"));
    files.options.replay = files.built;
    files.options.disable_display = true;
    files.options.from = (optional_number){true, LENGTH - 7};
    vm_run(&files.options, &files.judged);
    os_remove_scratch_folder(files.folder);
    ASSERT_EQ(RESULT_MATCH, files.judged.result);
    ASSERT_EQ(LENGTH - 7, files.judged.checked_from);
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
