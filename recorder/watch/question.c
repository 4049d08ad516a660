/* Encodes and frees a question. */
#include "recorder/watch/question.h"

#include "common/state.h"

void watch_question_visit(void *user, rp_state *state)
{
    watch_question *question = user;
    rp_state_u32(state, "version", &question->version);
    state_strings(state, "names", &question->names);
    rp_state_u64(state, "stored_count", &question->stored_count);
    state_strings(state, "paths", &question->loaded.paths);
    STATE_PLAIN_LIST(state, "biases", &question->loaded.biases);
    rp_state_bool(state, "is_vm", &question->is_vm);
    rp_state_bool(state, "is_first", &question->is_first);
    rp_state_bool(state, "is_storing", &question->is_storing);
    rp_state_bool(state, "may_lose", &question->may_lose);
    if (question->loaded.biases.count != question->loaded.paths.count)
        rp_state_fail(state, "the list of libraries is malformed");
}

void watch_question_clear(watch_question *question)
{
    string_list_clear(&question->names);
    loaded_files_clear(&question->loaded);
}
