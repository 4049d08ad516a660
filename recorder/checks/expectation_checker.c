/* Finds the field that an expectation names, and puts a failure into words. */
#include "recorder/checks/expectation_checker.h"

#include "common/text.h"
#include "recorder/checks/compare.h"

#include <inttypes.h>

static const field *locate(expectation_checker *self, const char *name, size_t *index)
{
    const rp_system *system = self->system;
    const field *column = fields_locate(&self->sampled->state.table, name, index);
    if (column || !system->describe)
        return column;
    state_visit(&self->whole_state, STATE_WHOLE, system->describe, system->describe_user);
    return fields_locate(&self->whole_state.table, name, index);
}

bool expectation_check(expectation_checker *self, rp_bytes payload)
{
    expectation expected;
    expectation_decode(&expected, payload);
    if (self->judged->expect_failed)
        return false;
    self->judged->compared.expectations++;

    size_t index;
    char actual[FIELD_VALUE_SIZE] = "not a field of the game";
    const field *column = locate(self, expected.field, &index);
    if (column && compare_expected(&expected, column, index, actual))
        return false;

    const char *quote = expected.quoted ? "\"" : "";
    text_format(self->judged->unmet, sizeof self->judged->unmet,
                "expected %s %s %s%s%s, but it is %s", expected.field,
                comparison_symbol(expected.relation), quote, expected.value, quote, actual);
    verdict_note(self->judged, RESULT_FAILED, "after iteration %" PRIu64 ", %s",
                 self->system->iteration, self->judged->unmet);
    self->judged->expect_failed = true;
    self->judged->expect_iteration = self->system->iteration;
    return true;
}

void expectation_checker_clear(expectation_checker *self)
{
    state_clear(&self->whole_state);
}
