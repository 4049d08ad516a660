/* Hands each input to the code that users' files of its kind go through. */
#include "common/list.h"
#include "common/os/file.h"
#include "common/text.h"
#include "engines/demo/key_script.h"
#include "engines/demo/timeline.h"
#include "engines/demo/track.h"
#include "recorder/format/search.h"
#include "recorder/script/dump.h"
#include "recorder/summary.h"
#include "test/fuzz/fuzz.h"
#include "vm/vm.h"

#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

enum { MOST_ITERATIONS = 12, SEEK_TO = 8 };

static void run_briefly(run_options options)
{
    verdict judged;
    options.fast = true;
    options.disable_display = true;
    options.iterations = (optional_number){true, MOST_ITERATIONS};
    vm_run(&options, &judged);
}

/* Replacing a file would wait for the disk. */
static int create(const char *path)
{
    unlink(path);
    return open(path, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
}

static bool dump_to(const recording *from, const char *path)
{
    rp_error error;
    const int descriptor = create(path);
    const bool dumped = script_dump(from, descriptor, path, &error);
    close(descriptor);
    return dumped;
}

/* No input is large enough to be skimmed, so its index is asked for here. */
static void read_index(const medium *from)
{
    static record_index index;
    uint64_t iterations;
    ending end;
    reader *in = reader_new(from);
    if (search_end(in, from, &iterations, &end))
        index_decode(&index, &end, from->size);
    reader_free(in);
}

static void fuzz_recording(const char *path)
{
    recording opened;
    summary found = {0};
    rp_error error;
    if (!recording_open_damaged(&opened, path, &error))
        return;
    summary_read(&found, &opened, &error);
    summary_clear(&found);
    read_index(&opened.medium);
    dump_to(&opened, "dump.rps");
    recording_close(&opened);
}

/* Seeking loads a keyframe into the system and the engine, so their state functions are in it too.
 * The core's name is replaced with none that exists, so that only the project's code runs. */
static void fuzz_replay(const char *path)
{
    run_briefly((run_options){.replay = path, .core = "none", .from = {true, SEEK_TO}});
}

/* Whatever compiles can be dumped, and the dump compiles. */
static void fuzz_script(const char *path)
{
    recording opened;
    rp_error error;
    if (!recording_open(&opened, path, &error))
        return;
    const bool is_script = opened.is_script;
    const bool dumped = dump_to(&opened, "dump.rps");
    recording_close(&opened);
    if (!is_script)
        return;
    if (!dumped || !recording_open(&opened, "dump.rps", &error))
        abort();
    recording_close(&opened);
}

static void fuzz_mission(const char *path)
{
    run_briefly((run_options){.engine = "city", .game = path, .random_seed = {true, 1}});
}

/* The bytes of the file, valid until the next call. */
static rp_bytes bytes_of(const char *path)
{
    static buffer contents;
    rp_error error;
    if (!os_read_file(path, MAX_FILE_SIZE, &contents, &error))
        abort();
    return buffer_bytes(&contents);
}

/* The demo's key scripts have the same kind of lines, so they get the same inputs. */
static void fuzz_timeline(const char *path)
{
    cue_sheet *sheet = calloc(1, sizeof *sheet);
    key_script *keys = calloc(1, sizeof *keys);
    rp_error error;
    cue_sheet_read(sheet, path, bytes_of(path), &error);
    key_script_read(keys, path, bytes_of(path), &error);
    free(sheet);
    free(keys);
}

static void fuzz_track(const char *path)
{
    sync_track track = {0};
    if (!sync_track_decode(&track, bytes_of(path))) {
        for (int32_t tick = 1; tick < INT32_MAX / 2; tick += tick / 2 + 1)
            sync_track_value(&track, tick);
    }
    sync_track_clear(&track);
}

static const struct target {
    const char *name;
    const char *file; /* that holds the input */
    void (*run)(const char *path);
} targets[] = {
    {"recording", "input.rpr", fuzz_recording},    {"replay", "input.rpr", fuzz_replay},
    {"script", "input.rps", fuzz_script},          {"mission", "input.mission", fuzz_mission},
    {"timeline", "input.timeline", fuzz_timeline}, {"track", "input.track", fuzz_track},
};

static const struct target *chosen_target(void)
{
    const char *name = getenv("FUZZ_TARGET");
    for (size_t i = 0; name && i < COUNT_OF(targets); i++) {
        if (strcmp(targets[i].name, name) == 0)
            return &targets[i];
    }
    fputs("FUZZ_TARGET names no target\n", stderr);
    exit(EXIT_FAILURE);
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed)
{
    if (text_ends_with(chosen_target()->file, ".rpr"))
        return mutate_recording(data, size, capacity, seed);
    return LLVMFuzzerMutate(data, size, capacity);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const struct target *chosen = chosen_target();
    const int descriptor = create(chosen->file);
    if (os_try_write(descriptor, data, size) != 0)
        abort();
    close(descriptor);
    chosen->run(chosen->file);
    return 0;
}
