/* Visits the messages, and sends and receives them. */
#include "recorder/checkpoint/messages.h"

#include "common/state.h"
#include "common/text.h"

enum { FOLDER_NAME_SIZE = 32 };

void checkpoint_offer_visit(void *offer, rp_state *state)
{
    checkpoint_offer *self = offer;
    rp_state_i32(state, "id", &self->id);
    rp_state_text(state, "refusal", self->refusal.message, sizeof self->refusal.message);
    rp_state_u64(state, "position", &self->position);
    rp_state_u64(state, "elapsed_us", &self->elapsed_us);
    rp_state_u64(state, "files_size", &self->files_size);
}

bool checkpoint_folder(char out[PATH_SIZE], const char *scratch, process_id id)
{
    char name[FOLDER_NAME_SIZE];
    text_format(name, sizeof name, "checkpoint-%d", id);
    return path_beside(out, scratch, name);
}

static void visit_optional(rp_state *state, const char *name, optional_number *number)
{
    uint64_t both[] = {number->given, number->value};
    rp_state_array(state, name, RP_U64, both, COUNT_OF(both));
    *number = (optional_number){both[0] != 0, both[1]};
}

void checkpoint_order_visit(void *order, rp_state *state)
{
    checkpoint_order *self = order;
    rp_state_text(state, "replay", self->replay, sizeof self->replay);
    rp_state_text(state, "scratch", self->scratch, sizeof self->scratch);
    visit_optional(state, "iterations", &self->iterations);
    rp_state_text(state, "record", self->record, sizeof self->record);
    visit_optional(state, "from", &self->from);
    rp_state_bool(state, "fast", &self->fast);
    rp_state_bool(state, "take_over", &self->take_over);
    state_buffer(state, "name", &self->name);
    state_buffer(state, "author", &self->author);
    state_buffer(state, "notes", &self->notes);
    visit_optional(state, "screenshot_period_ms", &self->screenshot_period_ms);
    visit_optional(state, "keyframe_period_ms", &self->keyframe_period_ms);
    visit_optional(state, "until", &self->checkpoints.until);
    rp_state_bool(state, "leaves_last", &self->checkpoints.leaves_last);
    for (size_t i = 0; i < MAX_OBSERVERS && observer_table[i]; i++)
        visit_optional(state, observer_table[i]->name, &self->observers[i]);
    state_strings(state, "observer_arguments", &self->observer_arguments);
}

static buffer share_label(const char *text)
{
    return (buffer){(uint8_t *)text, .size = text ? strlen(text) + 1 : 0};
}

static const char *label_text(const buffer *label)
{
    return label->size > 0 ? (const char *)label->data : NULL;
}

bool checkpoint_order_from(checkpoint_order *order, const run_options *options)
{
    *order = (checkpoint_order){.iterations = options->iterations,
                                .from = options->from,
                                .fast = options->fast,
                                .take_over = options->take_over,
                                .name = share_label(options->labels.name),
                                .author = share_label(options->labels.author),
                                .notes = share_label(options->labels.notes),
                                .screenshot_period_ms = options->sink.screenshot_period_ms,
                                .keyframe_period_ms = options->sink.keyframe_period_ms,
                                .checkpoints = options->checkpoints};
    memcpy(order->observers, options->observers, sizeof order->observers);
    order->observer_arguments = options->observer_arguments;
    return os_absolute_path(order->replay, options->replay) &&
           (!options->record || os_absolute_path(order->record, options->record)) &&
           text_copy(order->scratch, sizeof order->scratch, options->scratch);
}

/* The channel for offers keeps its number. */
void checkpoint_order_apply(const checkpoint_order *order, run_options *options)
{
    options->replay = order->replay;
    options->scratch = order->scratch;
    options->record = *order->record ? order->record : NULL;
    options->iterations = order->iterations;
    options->from = order->from;
    options->fast = order->fast;
    options->take_over = order->take_over;
    options->labels = (recording_labels){label_text(&order->name), label_text(&order->author),
                                         label_text(&order->notes)};
    options->sink.screenshot_period_ms = order->screenshot_period_ms;
    options->sink.keyframe_period_ms = order->keyframe_period_ms;
    options->sink.descriptor = (optional_number){order->sink >= 0, (uint64_t)order->sink};
    options->checkpoints.until = order->checkpoints.until;
    options->checkpoints.leaves_last = order->checkpoints.leaves_last;
    memcpy(options->observers, order->observers, sizeof options->observers);
    options->observer_arguments = order->observer_arguments;
}

void checkpoint_order_clear(checkpoint_order *order)
{
    buffer_clear(&order->name);
    buffer_clear(&order->author);
    buffer_clear(&order->notes);
    string_list_clear(&order->observer_arguments);
}

void checkpoint_answer_visit(void *id, rp_state *state)
{
    rp_state_i32(state, "id", id);
}

bool checkpoint_send(int channel, rp_state_function *visit, void *message,
                     const passed_descriptors *passed)
{
    buffer table = {0};
    rp_error error;
    const bool is_sent =
        state_encode(visit, message, &table, &error) && channel_send(channel, &table, passed);
    buffer_clear(&table);
    return is_sent;
}

bool checkpoint_receive(int channel, int patience_ms, rp_state_function *visit, void *message,
                        passed_descriptors *passed)
{
    buffer table = {0};
    passed_descriptors received;
    rp_error error;
    bool is_received = channel_receive(channel, patience_ms, &table, &received);
    cursor in = cursor_over(buffer_bytes(&table));
    is_received = is_received && state_decode(visit, message, &in, NULL, &error);
    buffer_clear(&table);
    if (is_received && passed)
        *passed = received;
    else
        passed_descriptors_close(&received);
    return is_received;
}
