/* Spreads each event over the iterations in which an answer to it is likely. */
#include "runner/explore/prompts.h"

#include "common/hash.h"

#include <stdlib.h>

enum { ANSWER_ITERATIONS = 4 }; /* a picture may lag by a frame, and sound by a buffer */

prompt *prompts_at(const prompt_list *self, uint64_t iteration)
{
    const bool is_inside =
        iteration >= self->first && iteration - self->first < self->iterations.count;
    return is_inside ? &self->iterations.items[iteration - self->first] : NULL;
}

/* 0 for an event that presses nothing. */
static uint8_t control_of(const rp_event *event)
{
    if (event->type != RP_EVENT_KEY_DOWN && event->type != RP_EVENT_MOUSE_DOWN &&
        event->type != RP_EVENT_PAD_DOWN)
        return 0;
    return (uint8_t)(1 + hash_pair(event->type, (uint64_t)event->code) % UINT8_MAX);
}

/* The latest event comes first. */
static void add_event(prompt_list *self, const input_entry *entry)
{
    const input_kind kind = input_kind_of(&entry->event);
    const uint8_t control = control_of(&entry->event);
    for (uint64_t later = 0; kind != INPUT_KIND_COUNT && later < ANSWER_ITERATIONS; later++) {
        prompt *recent = prompts_at(self, entry->iteration + later);
        if (!recent)
            continue;
        recent->kinds |= 1U << kind;
        if (control && recent->presses++ == 0)
            recent->control = control;
    }
}

static void find_shares(prompt_list *self)
{
    double shares[UINT8_MAX + 1] = {0};
    self->quiet_share = 0;
    for (size_t i = 0; i < self->iterations.count; i++) {
        const double each = 1 / (double)self->iterations.count;
        shares[self->iterations.items[i].control] += each;
        self->quiet_share += self->iterations.items[i].kinds ? 0 : each;
    }
    for (size_t i = 0; i < self->iterations.count; i++)
        self->iterations.items[i].control_share = shares[self->iterations.items[i].control];
}

bool prompts_find(prompt_list *self, const draft *input, uint64_t first, uint64_t end)
{
    self->first = first;
    self->iterations.count = 0;
    for (uint64_t iteration = first; iteration < end; iteration++) {
        if (!LIST_ADD(&self->iterations, (prompt){0}))
            return false;
    }
    for (size_t i = input->entries.count;
         i-- > 0 && input->entries.items[i].iteration + ANSWER_ITERATIONS > first;)
        add_event(self, &input->entries.items[i]);
    find_shares(self);
    return true;
}

void prompts_clear(prompt_list *self)
{
    free(self->iterations.items);
}
