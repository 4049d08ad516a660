/* Keeps the observers of a session. */
#include "recorder/session/observer.h"

#include <stdlib.h>

bool observers_add(observer_list *list, const observer *type, observation seen)
{
    if (type->state_size && !(seen.state = calloc(1, type->state_size)))
        return false;
    const attached_observer added = {type, seen};
    if (LIST_ADD(list, added))
        return true;
    if (type->state_size)
        free(seen.state);
    return false;
}

void observers_clear(observer_list *list)
{
    for (size_t i = 0; i < list->count; i++) {
        const attached_observer *attached = &list->items[i];
        if (attached->type->clear)
            attached->type->clear(attached->seen.state);
        if (attached->type->state_size)
            free(attached->seen.state);
    }
    free(list->items);
}
