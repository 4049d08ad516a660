/* Makes the home folder, and drives the dialog as its window would. */
#include "test/gui/dialog/scene.h"

#include "common/os/descriptors.h"
#include "common/os/scratch.h"
#include "common/text.h"
#include "runner/external/external.h"

#include <stdlib.h>

enum { WORK_PERIOD_US = 5000 };

stage scene;
dialog *shown;

static void draw_dialog(void *user, ui *widgets)
{
    dialog_pass(user, widgets);
}

bool scene_run(const char *format, ...)
{
    char line[PATH_SIZE];
    printed out = {0};
    rp_error error;
    TEXT_FORMAT_REST(line, sizeof line, format);
    const bool has_passed =
        external_run((const char *[]){"sh", "-ec", line, NULL}, ".", &out, &error);
    if (!has_passed)
        fprintf(stderr, "%s: %s\n", line, error.message);
    printed_clear(&out);
    return has_passed;
}

void scene_end(void)
{
    if (shown)
        dialog_free(shown);
    shown = NULL;
}

void scene_reopen(void)
{
    scene_end();
    shown = dialog_new();
    shown->reprise = getenv("REPRISE");
    stage_set(&scene, draw_dialog, shown);
}

bool scene_begin(void)
{
    char home[PATH_SIZE];
    rp_error error;
    scene_end();
    if (!os_make_scratch_folder(home, NULL, &error) || !os_enter_folder(home, &error) ||
        !os_set_variable("HOME", home) || !os_set_variable("XDG_DATA_HOME", NULL) ||
        !os_set_variable("XDG_CONFIG_HOME", NULL) ||
        !scene_run(
            "cp \"$BUILD_DIR/test/cli/counter\" .; : >bug;"
            "printf '#!/bin/sh\\nBUG=$(cat bug) exec ./counter\\n' >launch; chmod +x launch"))
        return false;
    scene_reopen();
    return true;
}

void scene_finish_work(void)
{
    while (dialog_work(shown, WORK_PERIOD_US))
        os_wait_readable(NULL, 0, WORK_PERIOD_US);
    stage_send(&scene, (ui_event){.kind = UI_NOTHING});
}

bool scene_shows(const char *part)
{
    for (size_t i = 0; i < scene.widgets.commands.count; i++) {
        const draw_command *command = &scene.widgets.commands.items[i];
        if (command->kind == DRAW_TEXT && strstr(ui_command_text(&scene.widgets, command), part))
            return true;
    }
    return false;
}

void scene_add_program(const char *command, const char *name)
{
    stage_key(&scene, CTRL_LETTER('N'));
    stage_type(&scene, command);
    stage_key(&scene, RP_KEY_TAB);
    stage_key(&scene, RP_KEY_TAB);
    stage_type(&scene, name);
    stage_key(&scene, RP_KEY_RETURN);
}
