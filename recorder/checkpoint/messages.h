/* What a parent and its checkpoints say to each other, over channels. A run offers each checkpoint
 * that it leaves, and passes the channel to that with the offer. The parent sends an order there,
 * and gets the id of the run that follows it. Each message is a table of fields, so it can grow. */
#ifndef RECORDER_CHECKPOINT_MESSAGES_H
#define RECORDER_CHECKPOINT_MESSAGES_H

#include "common/os/channel.h"
#include "recorder/session/options.h"

/* The descriptors that come with an order. Only a run that records gets the last. */
enum { ORDER_REPORT, ORDER_PROGRESS, ORDER_OFFERS, ORDER_OUTPUT, ORDER_SINK };

typedef struct checkpoint_offer {
    process_id id;       /* or 0 */
    rp_error refusal;    /* its message says why there is none, or why that one has ended */
    uint64_t position;   /* the iterations that have finished */
    uint64_t elapsed_us; /* that it takes to get there from the start */
    uint64_t files_size;
} checkpoint_offer;

/* Loads or saves a checkpoint_offer. */
void checkpoint_offer_visit(void *offer, rp_state *state);

/* A checkpoint's files are in a folder beside the scratch folder of the run that has left it. */
bool checkpoint_folder(char out[PATH_SIZE], const char *scratch, process_id id);

/* The options in which a run may differ from its checkpoint. A zeroed one is empty. */
typedef struct checkpoint_order {
    char replay[PATH_SIZE], scratch[PATH_SIZE];
    char record[PATH_SIZE]; /* or "" */
    optional_number iterations, from;
    bool fast, take_over;
    buffer name, author, notes; /* each with its NUL, or empty where it is not given */
    optional_number screenshot_period_ms, keyframe_period_ms;
    checkpoint_options checkpoints;
    optional_number observers[MAX_OBSERVERS];
    string_list observer_arguments;

    /* The checkpoint sets these. */
    uint64_t taken_at_us;
    int sink; /* the descriptor of `record`, or -1 */
} checkpoint_order;

/* Loads or saves a checkpoint_order. */
void checkpoint_order_visit(void *order, rp_state *state);

/* The order shares the list and the labels of the options, and the options point into the order. */
bool checkpoint_order_from(checkpoint_order *order, const run_options *options);
void checkpoint_order_apply(const checkpoint_order *order, run_options *options);

/* For one that has been loaded. */
void checkpoint_order_clear(checkpoint_order *order);

/* Loads or saves a process_id. */
void checkpoint_answer_visit(void *id, rp_state *state);

/* `passed` may be NULL in both. */
bool checkpoint_send(int channel, rp_state_function *visit, void *message,
                     const passed_descriptors *passed);
bool checkpoint_receive(int channel, int patience_ms, rp_state_function *visit, void *message,
                        passed_descriptors *passed);

#endif
