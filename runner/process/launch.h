/* What a child does once it is forked: run the VM, or become the job's program. */
#ifndef RUNNER_PROCESS_LAUNCH_H
#define RUNNER_PROCESS_LAUNCH_H

#include "runner/process/job.h"

/* The job's options must hold the link's descriptors. A failure goes down the link. */
void launch(job *work);

#endif
