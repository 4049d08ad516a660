/* expect-value FILE ITERATION NAME: types the name of one of the values of the engine `values` into
 * the watch, presses Ctrl+Return, and adds the expectation as the player does. */
#include "common/state.h"
#include "common/text.h"
#include "recorder/checks/expected_value.h"
#include "recorder/edit.h"
#include "test/gui/watch/every_kind.h"
#include "test/gui/watch/scene.h"

int main(int argc, char **argv)
{
    uint64_t iteration;
    if (argc != 4 || !text_to_u64(argv[2], &iteration))
        return RP_BAD_USAGE;
    rp_state state = {0};
    state_visit(&state, STATE_CHECKED, visit_every_kind, &(bool){false});
    put_u64(&fields_add(&state.table, "map[][?].kind", FIELD_SIGNED)->data, 0);

    static watch_scene scene;
    scene_open(&scene);
    scene.view.fields = &state.table;
    scene_filter(&scene, argv[3]);
    stage_key(&scene.stage, CTRL + RP_KEY_RETURN);

    rp_error error = {RP_BAD_USAGE, "the watch has asked for nothing"};
    buffer payload = {0};
    const watched_value wanted = scene.wanted;
    const bool done =
        wanted.of &&
        expected_value_encode(&state.table, wanted.of, wanted.index, &payload, &error) &&
        edit_add_expectation(argv[1], iteration, buffer_bytes(&payload), &error);
    if (!done)
        fprintf(stderr, "%s\n", error.message);
    buffer_clear(&payload);
    scene_close(&scene);
    state_clear(&state);
    return done ? RP_OK : (int)error.status;
}
