/* Follows a state function through its groups and lists, and finds the field behind each name. */
#include "common/state.h"

#include "common/text.h"

#include <assert.h>
#include <stdlib.h>

typedef enum node_role { ROLE_FIELD, ROLE_GROUP, ROLE_LIST } node_role;

static state_node *node_at(const rp_state *state, size_t number)
{
    return &state->nodes.items[number - 1];
}

static const state_scope *scope_of(const rp_state *state)
{
    return &state->scopes[state->depth];
}

static bool has_failed(const rp_state *state)
{
    return state->error.status != RP_OK;
}

void rp_state_fail(rp_state *state, const char *reason)
{
    if (!has_failed(state))
        error_set(&state->error, RP_BAD_FILE, "%s", reason);
}

/* Names are too short for a call of strcmp() to pay. */
static inline bool is_same_name(const char *first, const char *second)
{
    while (*first && *first == *second) {
        first++;
        second++;
    }
    return *first == *second;
}

static inline bool node_is(const rp_state *state, size_t number, const char *name, node_role role)
{
    const state_node *node = node_at(state, number);
    return node->parent == scope_of(state)->node && node->role == role &&
           is_same_name(node->name, name);
}

static size_t add_node(rp_state *state, const char *name, node_role role)
{
    const size_t parent = scope_of(state)->node;
    char path[FIELD_NAME_SIZE] = "";
    if (parent)
        text_format(path, sizeof path, "%s%s.", node_at(state, parent)->path,
                    node_at(state, parent)->role == ROLE_LIST ? "[]" : "");
    const size_t name_offset = strlen(path);
    if (!*name || !text_append(path, sizeof path, "%s", name)) {
        error_set(&state->error, RP_BAD_FILE, "the field name '%s' is empty or too long", path);
        return 0;
    }

    state_node node = {.path = strdup(path), .parent = parent, .role = (uint8_t)role};
    node.name = node.path ? node.path + name_offset : NULL;
    if (node.path && LIST_ADD(&state->nodes, node))
        return state->nodes.count;
    free(node.path);
    state->out_of_memory = true;
    error_no_memory(&state->error);
    return 0;
}

static size_t find_node(rp_state *state, const char *name, node_role role)
{
    if (has_failed(state))
        return 0;
    size_t found =
        state->last_node ? node_at(state, state->last_node)->follower : state->first_node;
    if (!found || !node_is(state, found, name, role)) {
        found = state->nodes.count;
        while (found && !node_is(state, found, name, role))
            found--;
        if (!found)
            found = add_node(state, name, role);
        if (state->last_node)
            node_at(state, state->last_node)->follower = found;
        else
            state->first_node = found;
    }
    state->last_node = found;
    return found;
}

static field *field_of(rp_state *state, state_node *node, field_kind kind)
{
    if (node->column)
        return &state->table.items[node->column - 1];

    field *column = fields_find(&state->table, node->path);
    if (!column && state->mode == STATE_LOAD)
        return NULL;
    if (!column)
        column = fields_add(&state->table, node->path, kind);
    if (column)
        node->column = (size_t)(column - state->table.items) + 1;
    else
        error_set(&state->error, RP_BAD_FILE, "the state has more than %d field names", MAX_FIELDS);
    state->out_of_memory |= !column && state->table.count < MAX_FIELDS;
    return column;
}

static bool is_integer(field_kind kind)
{
    return kind != FIELD_REAL && kind != FIELD_TEXT;
}

field *state_next_field(rp_state *state, const char *name, field_kind kind, cursor *source)
{
    const size_t number = find_node(state, name, ROLE_FIELD);
    field *column = number ? field_of(state, node_at(state, number), kind) : NULL;
    if (state->mode != STATE_LOAD) {
        if (column && column->is_watched) /* which was there first */
            return NULL;
        if (column && column->kind != kind) {
            error_set(&state->error, RP_BAD_FILE, "the field %s has two types", column->name);
            return NULL;
        }
        if (column)
            column->checked = !scope_of(state)->unchecked;
        return column;
    }

    if (!column || (column->kind != kind && !(is_integer(column->kind) && is_integer(kind)))) {
        state->lacking = true;
        return NULL;
    }
    *source = cursor_over(buffer_bytes(&column->data));
    take_bytes(source, node_at(state, number)->loaded);
    return column;
}

/* NULL unless it is the one that came next last time, and nothing about it has changed. */
static inline field *usual_field(rp_state *state, const char *name, field_kind kind)
{
    const size_t next = state->last_node ? node_at(state, state->last_node)->follower : 0;
    if (!next || has_failed(state) || !node_at(state, next)->column ||
        !node_is(state, next, name, ROLE_FIELD))
        return NULL;
    field *column = &state->table.items[node_at(state, next)->column - 1];
    if (column->is_watched || column->kind != kind || column->checked == scope_of(state)->unchecked)
        return NULL;
    state->last_node = next;
    return column;
}

void state_capture(rp_state *state, const char *name, field_kind kind, uint64_t bits)
{
    field *column = usual_field(state, name, kind);
    if (column || (column = state_next_field(state, name, kind, &(cursor){0})))
        put_u64(&column->data, bits);
}

void state_note_loaded(rp_state *state, const field *column, const cursor *source)
{
    assert(state->mode == STATE_LOAD);
    node_at(state, state->last_node)->loaded = column->data.size - source->left;
    state->lacking |= source->failed;
}

static void push_scope(rp_state *state, state_scope scope)
{
    if (state->depth + 1 < MAX_STATE_DEPTH)
        state->scopes[++state->depth] = scope;
    else
        rp_state_fail(state, "the state's groups are nested too deeply");
}

void rp_state_begin_group(rp_state *state, const char *name)
{
    state_scope scope = *scope_of(state);
    scope.node = find_node(state, name, ROLE_GROUP);
    push_scope(state, scope);
}

void state_enter_list(rp_state *state, const char *name)
{
    state_scope scope = *scope_of(state);
    scope.node = find_node(state, name, ROLE_LIST);
    scope.in_list = true;
    push_scope(state, scope);
}

bool rp_state_begin_unchecked(rp_state *state)
{
    if (state->mode == STATE_CHECKED)
        return false;
    state_scope scope = *scope_of(state);
    scope.unchecked = true;
    push_scope(state, scope);
    return true;
}

void rp_state_end(rp_state *state)
{
    if (state->depth > 0)
        state->depth--;
    else
        rp_state_fail(state, "the state function ends a group that it did not begin");
}

bool rp_state_loading(const rp_state *state)
{
    return state->mode == STATE_LOAD;
}

bool rp_state_defer(rp_state *state, rp_state_function *rest, void *user)
{
    const state_scope *scope = scope_of(state);
    if (!state->may_defer || state->deferred.function || !scope->unchecked || scope->in_list)
        return false;
    state->deferred = (deferred_visit){rest, user, *scope};
    return true;
}

static bool end_visit(rp_state *state)
{
    if (state->depth > 0)
        rp_state_fail(state, "the state function begins a group that it does not end");
    for (size_t i = 0; i < state->table.count; i++) {
        if (state->table.items[i].data.failed) {
            state->out_of_memory = true;
            return error_no_memory(&state->error);
        }
    }
    return !has_failed(state);
}

bool state_visit(rp_state *state, state_mode mode, rp_state_function *function, void *user)
{
    state->mode = mode;
    state->error.status = RP_OK;
    state->out_of_memory = false;
    state->lacking = false;
    state->last_node = 0;
    state->depth = 0;
    for (size_t i = 0; mode == STATE_LOAD && i < state->nodes.count; i++)
        state->nodes.items[i].loaded = 0;
    for (size_t i = 0; mode != STATE_LOAD && i < state->table.count; i++) {
        if (!state->table.items[i].is_watched)
            buffer_rewind(&state->table.items[i].data);
    }

    function(user, state);
    return end_visit(state);
}

bool state_visit_deferred(rp_state *state)
{
    state->may_defer = false;
    state->depth = 0;
    push_scope(state, state->deferred.scope);
    state->deferred.function(state->deferred.user, state);
    state->deferred.function = NULL;
    rp_state_end(state);
    return end_visit(state);
}

bool state_load(rp_state *state, rp_state_function *function, void *user, cursor *in)
{
    assert(state->nodes.count == 0);
    if (fields_decode(&state->table, in))
        return state_visit(state, STATE_LOAD, function, user);
    state->out_of_memory = !in->failed;
    return error_set(&state->error, RP_BAD_FILE, "a table of fields is malformed");
}

void state_clear(rp_state *state)
{
    for (size_t i = 0; i < state->nodes.count; i++)
        free(state->nodes.items[i].path);
    free(state->nodes.items);
    fields_clear(&state->table);
    *state = (rp_state){0};
}

bool state_encode(rp_state_function *function, void *user, buffer *out, rp_error *error)
{
    rp_state state = {0};
    const bool visited = state_visit(&state, STATE_WHOLE, function, user);
    if (visited)
        fields_encode(&state.table, out);
    else
        *error = state.error;
    out->failed |= state.out_of_memory;
    state_clear(&state);
    return visited && (!out->failed || error_no_memory(error));
}

bool state_decode(rp_state_function *function, void *user, cursor *in, bool *lacking,
                  rp_error *error)
{
    rp_state state = {0};
    const bool loaded = state_load(&state, function, user, in);
    if (!loaded)
        *error = state.error;
    if (lacking)
        *lacking = state.lacking;
    state_clear(&state);
    return loaded;
}
