/* Measures how many typing mistakes lie between two names. */
#include "common/spelling.h"

#include "common/text.h"

#include <ctype.h>

enum { COMPARED_LENGTH = 64, SHORTEST_PART = 3 };

static size_t least(size_t first, size_t second)
{
    return first < second ? first : second;
}

static bool is_same_letter(char first, char second)
{
    return tolower((unsigned char)first) == tolower((unsigned char)second);
}

/* A mistake is a letter that is added, left out, changed or swapped with the next. */
static size_t count_mistakes(const char *typed, const char *known)
{
    const size_t rows = strnlen(typed, COMPARED_LENGTH);
    const size_t columns = strnlen(known, COMPARED_LENGTH);
    size_t costs[COMPARED_LENGTH + 1][COMPARED_LENGTH + 1];
    for (size_t row = 0; row <= rows; row++) {
        for (size_t column = 0; column <= columns; column++) {
            size_t cost = row + column;
            if (row > 0 && column > 0)
                cost = least(least(costs[row - 1][column], costs[row][column - 1]) + 1,
                             costs[row - 1][column - 1] +
                                 !is_same_letter(typed[row - 1], known[column - 1]));
            if (row > 1 && column > 1 && is_same_letter(typed[row - 1], known[column - 2]) &&
                is_same_letter(typed[row - 2], known[column - 1]))
                cost = least(cost, costs[row - 2][column - 2] + 1);
            costs[row][column] = cost;
        }
    }
    return costs[rows][columns];
}

/* A name in which every letter is a mistake could be any. */
static size_t most_mistakes(const near_names *near)
{
    const size_t length = strnlen(near->typed, COMPARED_LENGTH);
    return length > 1 ? 1 + length / 4 : 0;
}

void near_names_offer(near_names *near, const char *known)
{
    size_t distance = count_mistakes(near->typed, known);
    if (strlen(near->typed) >= SHORTEST_PART && strcasestr(known, near->typed))
        distance = least(distance, most_mistakes(near));

    size_t place = 0;
    for (; place < near->count && near->best[place].distance <= distance; place++) {
        if (strcmp(near->best[place].name, known) == 0)
            return;
    }
    if (place == MAX_NEAR_NAMES)
        return;
    near->count = least(near->count + 1, MAX_NEAR_NAMES);
    memmove(near->best + place + 1, near->best + place,
            (near->count - place - 1) * sizeof near->best[0]);
    near->best[place].name = known;
    near->best[place].distance = distance;
}

void near_names_suggest(const near_names *near, char *out, size_t capacity)
{
    size_t count = 0;
    while (count < near->count && near->best[count].distance <= most_mistakes(near))
        count++;
    for (size_t i = 0; i < count; i++) {
        const char *joint = i + 1 < count ? "," : " or";
        text_append(out, capacity, "%s '%s'%s", i == 0 ? "; did you mean" : joint,
                    near->best[i].name, i + 1 == count ? "?" : "");
    }
}
