/* Prints lines, errors, JSON and verdicts. */
#include "cli/output.h"

#include "common/text.h"
#include "runner/report/backtrace_text.h"
#include "runner/report/failure_text.h"
#include "runner/report/json.h"
#include "runner/suite/suite.h"

#include <inttypes.h>
#include <stdlib.h>

void print_line(FILE *stream, const char *format, ...)
{
    char *line;
    va_list arguments;
    va_start(arguments, format);
    const int length = vasprintf(&line, format, arguments);
    va_end(arguments);
    if (length < 0)
        return;
    text_print(stream, line);
    fputc('\n', stream);
    free(line);
}

rp_status print_error(const rp_error *error)
{
    print_line(stderr, "reprise: %s", error->message);
    return error->status;
}

/* JSON escapes only the controls of ASCII, and a terminal obeys the others too. */
static void print_with_escapes(const char *text)
{
    for (size_t left = strlen(text); left > 0;) {
        const text_character next = text_first_character(text, left);
        if (next.code != '\n' && text_is_control(next.code))
            printf("\\u%04" PRIx32, next.code);
        else
            fwrite(text, 1, next.size, stdout);
        text += next.size;
        left -= next.size;
    }
}

rp_status print_json(json_t *value)
{
    rp_error error;
    char *text = json_dumps(value, JSON_INDENT(2));
    json_decref(value);
    if (!text) {
        error_no_memory(&error);
        return print_error(&error);
    }
    print_with_escapes(text);
    fputc('\n', stdout);
    free(text);
    return RP_OK;
}

rp_status print_verdict(const request *asked, const char *file, const verdict *judged)
{
    char message[VERDICT_MESSAGE_SIZE];
    char line[RESULT_LINE_SIZE];
    verdict_text(judged, message);
    if (judged->result == RESULT_ERROR)
        print_line(stderr, "%s", message);
    else if (!asked->json)
        print_line(stdout, "%s: %s: %s", file, result_name(judged->result),
                   result_line(judged, message, line));
    if (!asked->json)
        backtrace_print(stdout, &judged->backtrace);

    const rp_status printed = asked->json ? print_json(report_json(file, judged)) : RP_OK;
    return graver_status(verdict_status(judged), printed);
}
