/* The table of parts. */
#include "engines/demo/part.h"

#include <stdio.h>
#include <strings.h>

const part *const demo_parts[PART_COUNT] = {&plasma_part, &tunnel_part, &knot_part, &walk_part};

int32_t part_find(const char *name)
{
    for (int32_t i = 0; i < PART_COUNT; i++) {
        if (strcasecmp(demo_parts[i]->name, name) == 0)
            return i;
    }
    return -1;
}

const parameter_info *parameter_at(int32_t number)
{
    static const parameter_info visible = {"visible", FIXED_ONE, 0, FIXED_ONE};
    const int32_t index = number % PARAMETERS_PER_PART;
    if (index == PARAMETER_VISIBLE)
        return &visible;
    return &demo_parts[number / PARAMETERS_PER_PART]->parameters[index - FIRST_OWN_PARAMETER];
}

const char *parameter_name(char out[PARAMETER_NAME_SIZE], int32_t number)
{
    snprintf(out, PARAMETER_NAME_SIZE, "%s:%s", demo_parts[number / PARAMETERS_PER_PART]->name,
             parameter_at(number)->name);
    return out;
}

int32_t parameter_find(const char *name)
{
    char known[PARAMETER_NAME_SIZE];
    for (int32_t i = 0; i < PARAMETER_COUNT; i++) {
        if (strcasecmp(parameter_name(known, i), name) == 0)
            return i;
    }
    return -1;
}
