/* Gives a command's options the plan that a trial has found. */
#include "cli/shifts.h"

#include "common/os/file.h"
#include "common/os/process.h"
#include "runner/suite/shift_trial.h"

rp_status run_with_shifts(const request *asked, rp_status (*run)(const request *asked))
{
    const char *file = asked->operands.items[0];
    if (!asked->run.allow_shift || os_is_stream(file))
        return run(asked);

    const job replay = request_job(asked, file);
    const job first = shift_trial_job(&replay);
    verdict plain;
    shift_trial trial = {0};
    os_defer_interruptions();
    pool_run_one(&first, &plain);
    shift_trial_run(&trial, &replay, &plain);

    request shifted = *asked;
    shifted.run.shifts.plan = trial.explains_all ? trial.plan : NULL;
    const rp_status status = run(&shifted);
    shift_trial_clear(&trial);
    return status;
}
