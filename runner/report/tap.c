/* A suite's results in the Test Anything Protocol. */
#include "common/text.h"
#include "runner/report/failure_text.h"
#include "runner/report/reports.h"

static void print_text_line(FILE *stream, const char *line)
{
    text_print(stream, line);
    fputc('\n', stream);
}

static void print_comment(void *stream, const char *line)
{
    fputs("# ", stream);
    print_text_line(stream, line);
}

/* A bare # would start a directive, with which a file's name could excuse its failure. */
static void print_description(FILE *stream, const char *path)
{
    buffer escaped = {0};
    for (; *path; path++)
        put_format(&escaped, "%s%c", *path == '#' || *path == '\\' ? "\\" : "", *path);
    text_print(stream, buffer_text(&escaped));
    buffer_clear(&escaped);
}

void report_tap(const suite *results, FILE *stream)
{
    const size_t count = results->files->count;
    fprintf(stream, "1..%zu%s\n", count, count ? "" : " # SKIP no files in this shard");
    for (size_t i = 0; i < count; i++) {
        const file_result *done = &results->results[i];
        fprintf(stream, "%s %zu - ", file_status(done) == RP_OK ? "ok" : "not ok", i + 1);
        print_description(stream, done->file->path);
        fputc('\n', stream);
        char line[RESULT_LINE_SIZE];
        fprintf(stream, "# %s: ", result_name(done->judged.result));
        print_text_line(stream, result_line(&done->judged, done->judged.message, line));
        failure_text_each_line(done, print_comment, stream);
    }
}
