/* Chooses the frames that a user looks for, and has them named. */
#include "runner/backtrace/backtrace.h"

#include "common/os/path.h"
#include "common/text.h"
#include "runner/backtrace/code_file.h"

typedef enum code_owner { OWNER_GAME, OWNER_RUNTIME, OWNER_REPRISE } code_owner;

typedef struct sorted_stack {
    const code_place *places;
    code_owner owners[MAX_STACK_ADDRESSES];
    size_t count;
} sorted_stack;

static code_owner owner_of(const char *path)
{
    if (text_starts_with(path_name(path), "libreprise") || os_same_file(path, OWN_PROGRAM))
        return OWNER_REPRISE;
    return os_is_runtime_file(path) ? OWNER_RUNTIME : OWNER_GAME;
}

/* The count where there is none. */
static size_t first_of_game(const sorted_stack *stack)
{
    size_t first = 0;
    while (first < stack->count && stack->owners[first] != OWNER_GAME)
        first++;
    return first;
}

/* A built-in engine is part of this program. */
static void sort_places(sorted_stack *stack)
{
    for (size_t i = 0; i < stack->count; i++)
        stack->owners[i] = owner_of(stack->places[i].path);
    if (first_of_game(stack) < stack->count)
        return;
    for (size_t i = 0; i < stack->count; i++) {
        if (stack->owners[i] == OWNER_REPRISE)
            stack->owners[i] = OWNER_GAME;
    }
}

/* Of the C library's frames at the inner end, the function that the game has called is enough.
 * Those at the outer end only start the thread. */
static void trim(sorted_stack *stack, size_t *first)
{
    *first = first_of_game(stack);
    if (*first == stack->count) {
        *first = 0;
        return;
    }
    *first -= *first > 0;
    while (stack->owners[stack->count - 1] != OWNER_GAME)
        stack->count--;
}

static bool has_reached_main(const backtrace_list *out)
{
    return out->count > 0 && strcmp(out->frames[out->count - 1].function, "main") == 0;
}

static const code_file *open_once(code_file *opened, size_t *count, const char *path)
{
    for (size_t i = 0; i < *count; i++) {
        if (strcmp(opened[i].path, path) == 0)
            return &opened[i];
    }
    opened[*count] = code_file_open(path);
    return &opened[(*count)++];
}

static void name_places(backtrace_list *out, const sorted_stack *stack, size_t first)
{
    code_file opened[MAX_STACK_ADDRESSES];
    size_t opened_count = 0;
    for (size_t i = first; i < stack->count && !out->is_cut && !has_reached_main(out); i++) {
        if (stack->owners[i] == OWNER_REPRISE)
            continue;
        const code_file *file = open_once(opened, &opened_count, stack->places[i].path);
        if (stack->owners[i] == OWNER_RUNTIME)
            code_file_add_symbol(file, stack->places[i].offset, out);
        else
            code_file_add_frames(file, stack->places[i].offset, out);
    }
    while (opened_count > 0)
        code_file_close(&opened[--opened_count]);
}

static const char *what_is_missing(const backtrace_list *out)
{
    if (out->count == 0)
        return "the game's stack could not be read";
    for (size_t i = 0; i < out->count; i++) {
        if (out->frames[i].line > 0)
            return "";
    }
    return "build the game with -g, and do not strip it, to see files and lines";
}

void backtrace_from_record(backtrace_list *out, stack_record *record)
{
    sorted_stack stack = {.places = record->places};
    if (record->state == RECORD_DONE && record->count <= MAX_STACK_ADDRESSES)
        stack.count = record->count;
    for (size_t i = 0; i < stack.count; i++)
        record->places[i].path[CODE_PATH_SIZE - 1] = '\0';
    while (stack.count > 0 && !*record->places[stack.count - 1].path)
        stack.count--; /* what a corrupt stack has for a return address */

    size_t first;
    *out = (backtrace_list){0};
    sort_places(&stack);
    trim(&stack, &first);
    name_places(out, &stack, first);
    text_copy(out->note, sizeof out->note, what_is_missing(out));
}
