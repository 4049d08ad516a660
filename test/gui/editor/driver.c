/* driver FILE STEP... [-- PROGRAM...]: works the editor by keys, with $PLUGIN, $SAVES and $TIMEOUT
 * for --plugin, --home and --timeout. A step is a key such as Return or ctrl+S, or one of these:
 *
 *   type=TEXT     types the text
 *   write=FILE    appends to a file, as another program would
 *   begin         waits until a save has replayed an iteration
 *   wait          waits for the end of a save's replay
 *   look          prints all that the panel says, and whether the draft differs from the file
 *
 * It prints the path of each file that has been saved. */
#include "common/os/time.h"
#include "common/text.h"
#include "test/gui/editor/scene.h"
#include "vm/vm.h"

#include <stdlib.h>

enum { PAUSE_US = 2000 };

static editor_scene scene;

static bool work(void)
{
    const bool is_busy = input_editor_work(scene.editor);
    stage_send(&scene.stage, (ui_event){.kind = UI_NOTHING});
    os_sleep_until_us(os_now_us() + PAUSE_US);
    return is_busy;
}

static bool append_to(const char *path)
{
    FILE *file = fopen(path, "a");
    if (!file)
        return false;
    fputs("more", file);
    return fclose(file) == 0;
}

static bool take_step(const char *step)
{
    if (text_starts_with(step, "type=")) {
        stage_type(&scene.stage, strchr(step, '=') + 1);
    } else if (text_starts_with(step, "write=")) {
        return append_to(strchr(step, '=') + 1);
    } else if (strcmp(step, "begin") == 0) {
        while (work() && strstr(editor_scene_texts(&scene), "checks 0 of"))
            continue;
    } else if (strcmp(step, "wait") == 0) {
        while (work())
            continue;
    } else if (strcmp(step, "look") == 0) {
        printf("%s\ndraft is %s\n", editor_scene_texts(&scene),
               input_editor_is_changed(scene.editor) ? "changed" : "as saved");
    } else {
        const bool has_ctrl = text_starts_with(step, "ctrl+");
        const int32_t key = rp_key_from_name(has_ctrl ? strchr(step, '+') + 1 : step);
        if (key < 0)
            return false;
        stage_key(&scene.stage, (has_ctrl ? CTRL : 0) + key);
    }
    for (const char *path; (path = input_editor_take_saved(scene.editor));)
        printf("saved as %s\n", path);
    return true;
}

static bool drive(char **words, rp_error *error)
{
    job replay = {.options = {.replay = words[0],
                              .plugin = getenv("PLUGIN"),
                              .home = getenv("SAVES"),
                              .fast = true,
                              .disable_display = true}};
    if (getenv("TIMEOUT"))
        text_to_u64(getenv("TIMEOUT"), &replay.timeout_seconds);
    char **end = words + 1;
    while (*end && strcmp(*end, "--") != 0)
        end++;
    replay.program = *end ? end + 1 : NULL;
    if (!editor_scene_open(&scene, &replay, error))
        return false;
    for (char **step = words + 1; step < end; step++) {
        if (!take_step(*step))
            return error_set(error, RP_BAD_USAGE, "the step %s has failed", *step);
    }
    return true;
}

/* The replay of an engine is a new start of this program. */
int main(int argc, char **argv)
{
    run_options options = {0};
    rp_error error = {RP_BAD_USAGE, "the file is missing"};
    bool is_done = options_from_environment(&options, &error);
    if (is_done && options.link.report_descriptor.given)
        vm_run(&options, &(verdict){0});
    else
        is_done = is_done && argc > 1 && drive(argv + 1, &error);
    if (!is_done)
        fprintf(stderr, "%s\n", error.message);
    editor_scene_close(&scene);
    options_clear(&options);
    return is_done ? EXIT_SUCCESS : EXIT_FAILURE;
}
