/* Reads, writes and lists rectangles. */
#include "common/rectangles.h"

#include "common/text.h"

#include <inttypes.h>

#define BLANKS " \t"

enum { LARGEST_NUMBER = UINT16_MAX, NUMBER_COUNT = 4, NUMBER_TEXT_SIZE = 32 };

bool exclusion_list_add(exclusion_list *self, rectangle area)
{
    for (size_t i = 0; i < self->count; i++) {
        if (memcmp(&self->areas[i], &area, sizeof area) == 0)
            return true;
    }
    if (self->count == MAX_EXCLUSIONS)
        return false;
    self->areas[self->count++] = area;
    return true;
}

static bool split_numbers(const char *text, int64_t numbers[NUMBER_COUNT])
{
    for (size_t i = 0; i < NUMBER_COUNT; i++) {
        text += strspn(text, BLANKS);
        if (i > 0 && *text == ',')
            text += 1 + strspn(text + 1, BLANKS);
        const size_t length = strcspn(text, "," BLANKS);
        char digits[NUMBER_TEXT_SIZE];
        if (!text_format(digits, sizeof digits, "%.*s", (int)length, text) ||
            !text_to_i64(digits, &numbers[i]))
            return false;
        text += length;
    }
    return text[strspn(text, BLANKS)] == '\0';
}

/* NULL where nothing is wrong. */
static const char *fault_of(int64_t x, int64_t y, int64_t width, int64_t height)
{
    if (x < 0 || y < 0 || width < 0 || height < 0)
        return "a number is negative";
    if (x > LARGEST_NUMBER || y > LARGEST_NUMBER || width > LARGEST_NUMBER ||
        height > LARGEST_NUMBER)
        return "a number is too large";
    return width == 0 || height == 0 ? "the rectangle is empty" : NULL;
}

bool exclusion_list_parse(exclusion_list *self, const char *text, rp_error *error)
{
    int64_t numbers[NUMBER_COUNT];
    if (!split_numbers(text, numbers))
        return error_set(error, RP_BAD_USAGE,
                         "this is not a rectangle; expected X,Y,W,H in whole game pixels, such as "
                         "0,0,64,16");
    const char *fault = fault_of(numbers[0], numbers[1], numbers[2], numbers[3]);
    if (fault)
        return error_set(error, RP_BAD_USAGE,
                         "%s; expected X and Y from 0, and W and H from 1, each up to %d", fault,
                         LARGEST_NUMBER);
    return exclusion_list_add(self, (rectangle){(int32_t)numbers[0], (int32_t)numbers[1],
                                                (int32_t)numbers[2], (int32_t)numbers[3]}) ||
           error_set(error, RP_BAD_USAGE, "too many rectangles; expected at most %d in a file",
                     MAX_EXCLUSIONS);
}

bool exclusion_list_is_valid(const exclusion_list *self)
{
    for (const rectangle *area = self->areas; area < self->areas + self->count; area++) {
        if (fault_of(area->x, area->y, area->width, area->height))
            return false;
    }
    return true;
}

void exclusion_list_visit(exclusion_list *self, const char *name, rp_state *state)
{
    self->count = rp_state_begin_list(state, name, self->count, MAX_EXCLUSIONS);
    for (size_t i = 0; i < self->count; i++) {
        rp_state_i32(state, "x", &self->areas[i].x);
        rp_state_i32(state, "y", &self->areas[i].y);
        rp_state_i32(state, "width", &self->areas[i].width);
        rp_state_i32(state, "height", &self->areas[i].height);
    }
    rp_state_end(state);
}

static int32_t least(int32_t first, int32_t second)
{
    return first < second ? first : second;
}

static int32_t most(int32_t first, int32_t second)
{
    return first > second ? first : second;
}

rectangle rectangle_join(rectangle first, rectangle second)
{
    if (first.width == 0 || second.width == 0)
        return first.width == 0 ? second : first;
    const int32_t x = least(first.x, second.x);
    const int32_t y = least(first.y, second.y);
    return (rectangle){x, y, most(first.x + first.width, second.x + second.width) - x,
                       most(first.y + first.height, second.y + second.height) - y};
}

rectangle rectangle_overlap(rectangle first, rectangle second)
{
    const int32_t x = most(first.x, second.x);
    const int32_t y = most(first.y, second.y);
    const rectangle both = {x, y, least(first.x + first.width, second.x + second.width) - x,
                            least(first.y + first.height, second.y + second.height) - y};
    return both.width > 0 && both.height > 0 ? both : (rectangle){0};
}

const char *rectangle_text(char out[RECTANGLE_TEXT_SIZE], rectangle area)
{
    text_format(out, RECTANGLE_TEXT_SIZE, "%" PRId32 ",%" PRId32 ",%" PRId32 ",%" PRId32, area.x,
                area.y, area.width, area.height);
    return out;
}
