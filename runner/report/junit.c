/* A suite's results as JUnit XML. */
#include "common/units.h"
#include "runner/report/failure_text.h"
#include "runner/report/markup.h"
#include "runner/report/reports.h"

#include <inttypes.h>

static double seconds(uint64_t duration_us)
{
    return (double)duration_us / US_PER_SECOND;
}

static void put_line(void *out, const char *line)
{
    put_between(out, "", line, "\n");
}

static void put_property(buffer *out, const char *name, const char *value)
{
    put_between(out, "        <property name=\"", name, "\"");
    put_between(out, " value=\"", value, "\"/>\n");
}

static void put_properties(buffer *out, const verdict *judged)
{
    put_format(out, "      <properties>\n");
    for (channel number = 0; number < SAMPLED_CHANNEL_COUNT; number++)
        put_format(out, "        <property name=\"checked.%s\" value=\"%" PRIu64 "\"/>\n",
                   channel_name(number), comparisons_checked(&judged->compared, number));
    if (comparisons_screen_method(&judged->compared))
        put_property(out, "screen_by", comparisons_screen_method(&judged->compared));
    for (uint32_t i = 0; i < warnings_count(&judged->warnings); i++)
        put_property(out, "warning", judged->warnings.texts[i]);
    put_format(out, "      </properties>\n");
}

/* What is said of a pass goes where every viewer shows it. */
static void put_case(buffer *out, const file_result *done)
{
    const verdict *judged = &done->judged;
    put_between(out, "    <testcase classname=\"reprise\" name=\"", done->file->path, "\"");
    put_format(out, " time=\"%.3f\">\n", seconds(judged->wall_us));
    put_properties(out, judged);

    const char *element = "system-out";
    if (file_status(done) != RP_OK)
        element = file_status(done) == RP_FAILED ? "failure" : "error";
    put_format(out, "      <%s", element);
    if (file_status(done) != RP_OK) {
        char message[VERDICT_MESSAGE_SIZE];
        put_format(out, " type=\"%s\"", result_name(judged->result));
        put_between(out, " message=\"", verdict_text(judged, message), "\"");
    }
    char line[RESULT_LINE_SIZE];
    put_between(out, ">", result_line(judged, judged->message, line), "\n");
    failure_text_each_line(done, put_line, out);
    put_format(out, "</%s>\n    </testcase>\n", element);
}

bool report_junit(const suite *results, const char *path, rp_error *error)
{
    size_t failures = 0;
    size_t errors = 0;
    for (size_t i = 0; i < results->files->count; i++) {
        const rp_status status = file_status(&results->results[i]);
        failures += status == RP_FAILED;
        errors += status != RP_FAILED && status != RP_OK;
    }
    buffer out = {0};
    put_format(&out,
               "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n  <testsuite "
               "name=\"reprise\" tests=\"%zu\" failures=\"%zu\" errors=\"%zu\" time=\"%.3f\">\n",
               results->files->count, failures, errors, seconds(results->wall_us));
    for (size_t i = 0; i < results->files->count; i++)
        put_case(&out, &results->results[i]);
    put_format(&out, "  </testsuite>\n</testsuites>\n");
    return markup_save(&out, path, error);
}
