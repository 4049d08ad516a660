/* Pins and recalls text. */
#include "backends/layer/answer.h"

#include "backends/layer/layer.h"

const char *answer_recall(const char *name)
{
    return (const char *)rp_pinned(layer.run.system, name).data;
}

void answer_keep(const char *name, const char *text)
{
    rp_pin(layer.run.system, name, text, strlen(text));
}

size_t answer_numbers(const char *text, uint32_t *numbers, size_t capacity, uint32_t highest)
{
    size_t count = 0;
    for (char *end; text && count < capacity; text = end) {
        const unsigned long number = strtoul(text, &end, 0);
        if (end == text || number > highest)
            break;
        numbers[count++] = (uint32_t)number;
    }
    return count;
}
