/* Encodes and frees a layout. */
#include "recorder/watch/layout.h"

#include "common/state.h"

#include <stdlib.h>

void watch_layout_visit(void *user, rp_state *state)
{
    watch_layout *layout = user;
    int32_t status = (int32_t)layout->error.status;
    rp_state_i32(state, "status", &status);
    layout->error.status = (rp_status)status;
    rp_state_text(state, "message", layout->error.message, sizeof layout->error.message);
    state_strings(state, "warnings", &layout->warnings);
    state_strings(state, "waiting", &layout->waiting);
    STATE_PLAIN_LIST(state, "fields", &layout->fields);
    STATE_PLAIN_LIST(state, "steps", &layout->steps);
    STATE_PLAIN_LIST(state, "enumerators", &layout->enumerators);
    STATE_PLAIN_LIST(state, "copies", &layout->copies);
    state_buffer(state, "names", &layout->names);
    state_buffer(state, "constants", &layout->constants);
    rp_state_u64(state, "image_size", &layout->image_size);
}

void watch_layout_clear(watch_layout *layout)
{
    free(layout->fields.items);
    free(layout->steps.items);
    free(layout->enumerators.items);
    free(layout->copies.items);
    buffer_clear(&layout->names);
    buffer_clear(&layout->constants);
    string_list_clear(&layout->warnings);
    string_list_clear(&layout->waiting);
    *layout = (watch_layout){0};
}
