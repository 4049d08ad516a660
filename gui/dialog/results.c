/* The reverse of runner/report/json.c, as far as the dialog shows a verdict. */
#include "gui/dialog/results.h"

#include "common/text.h"

#include <stdlib.h>

#define UNMET_START "after iteration "

static uint64_t number_in(const json_t *object, const char *member)
{
    return (uint64_t)json_integer_value(json_object_get(object, member));
}

static const char *text_of(const json_t *value)
{
    return json_is_string(value) ? json_string_value(value) : "";
}

static const char *text_in(const json_t *object, const char *member)
{
    return text_of(json_object_get(object, member));
}

static size_t read_fields(field_difference *out, size_t most, const json_t *holder)
{
    const json_t *fields = json_object_get(holder, "fields");
    size_t count = 0;
    for (; count < most && count < json_array_size(fields); count++, out++) {
        const json_t *field = json_array_get(fields, count);
        text_copy(out->name, sizeof out->name, text_in(field, "name"));
        text_copy(out->recorded, sizeof out->recorded, text_in(field, "recorded"));
        text_copy(out->now, sizeof out->now, text_in(field, "now"));
    }
    return count;
}

static void read_divergence(divergence *first, const json_t *object)
{
    const json_t *names = json_object_get(object, "channels");
    const json_t *watched = json_object_get(object, "watched");
    for (size_t i = 0; i < json_array_size(names); i++) {
        uint32_t named;
        rp_error error;
        if (channels_parse(text_of(json_array_get(names, i)), &named, &error))
            first->channels |= named;
    }
    first->iteration = number_in(object, "iteration");
    first->has_fields = json_is_integer(json_object_get(object, "fields_iteration"));
    first->fields_iteration = number_in(object, "fields_iteration");
    first->field_count = read_fields(first->fields, MAX_FIELD_DIFFERENCES, object);
    first->watched.iteration = number_in(watched, "iteration");
    first->watched.count = read_fields(first->watched.fields, MAX_FIRST_DIFFERENCES, watched);
}

static void read_differences(run_differences *differing, const json_t *object)
{
    for (channel number = 0; number < CHANNEL_COUNT; number++) {
        const json_t *spans = json_object_get(object, channel_name(number));
        channel_differences *track = &differing->of[number];
        for (size_t i = 0; i < json_array_size(spans) && i < MAX_SPANS; i++) {
            const json_t *ends = json_array_get(spans, i);
            track->spans[track->span_count++] =
                (span){(uint64_t)json_integer_value(json_array_get(ends, 0)),
                       (uint64_t)json_integer_value(json_array_get(ends, 1))};
            differing->channels |= CHANNEL_BIT(number);
        }
    }
}

static void read_comparisons(comparisons *compared, const json_t *result)
{
    for (channel number = 0; number < SAMPLED_CHANNEL_COUNT; number++) {
        const uint64_t count = number_in(json_object_get(result, "checked"), channel_name(number));
        compared->iterations[number] = count;
        compared->used |= count > 0 ? CHANNEL_BIT(number) : 0;
    }
    while (comparisons_screen_method(compared) && compared->screen_by < SCREEN_BY_LIKENESS &&
           strcmp(comparisons_screen_method(compared), text_in(result, "screen_by")) != 0)
        compared->screen_by++;
}

static void read_backtrace(backtrace_list *stack, const json_t *result)
{
    const json_t *frames = json_object_get(result, "backtrace");
    for (size_t i = 0; i < json_array_size(frames); i++) {
        const json_t *object = json_array_get(frames, i);
        backtrace_frame frame = {.line = (uint32_t)number_in(object, "line")};
        text_copy(frame.function, sizeof frame.function, text_in(object, "function"));
        text_copy(frame.file, sizeof frame.file, text_in(object, "file"));
        backtrace_add(stack, &frame);
    }
    text_copy(stack->note, sizeof stack->note, text_in(result, "backtrace_note"));
}

void verdict_of_task(verdict *judged, const task *ended)
{
    const json_t *replayed = json_object_get(ended->result, "verification");
    const json_t *result = replayed ? replayed : ended->result;
    *judged = (verdict){.iterations = number_in(result, "iterations")};
    while (judged->result < RESULT_ERROR &&
           strcmp(result_name(judged->result), text_in(result, "result")) != 0)
        judged->result++;
    text_copy(judged->message, sizeof judged->message,
              result ? text_in(result, "message") : ended->trouble.message);
    read_divergence(&judged->first, json_object_get(result, "first_divergence"));
    read_differences(&judged->differing, json_object_get(result, "differences"));
    read_comparisons(&judged->compared, result);
    read_backtrace(&judged->backtrace, result);
    const json_t *warnings = json_object_get(result, "warnings");
    for (size_t i = 0; i < json_array_size(warnings); i++)
        warnings_add(&judged->warnings, text_of(json_array_get(warnings, i)));

    /* Only the message says where an expectation failed. */
    const char *unmet = strstr(judged->message, UNMET_START);
    judged->expect_failed = judged->result == RESULT_FAILED && unmet;
    if (judged->expect_failed)
        judged->expect_iteration = strtoull(unmet + strlen(UNMET_START), NULL, 10);
}
