/* Prints lines, errors, JSON and verdicts. */
#include "cli/output.h"

#include "common/text.h"
#include "runner/report/failure_text.h"
#include "runner/report/json.h"
#include "runner/suite/suite.h"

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

rp_status print_json(json_t *value)
{
    rp_error error;
    if (!value) {
        error_no_memory(&error);
        return print_error(&error);
    }
    json_dumpf(value, stdout, JSON_INDENT(2));
    fputc('\n', stdout);
    json_decref(value);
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

    const rp_status printed = asked->json ? print_json(report_json(file, judged)) : RP_OK;
    return graver_status(verdict_status(judged), printed);
}
