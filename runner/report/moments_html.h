/* The moments of a review, as a part of an HTML page. */
#ifndef RUNNER_REPORT_MOMENTS_HTML_H
#define RUNNER_REPORT_MOMENTS_HTML_H

#include "runner/suite/moments.h"

/* Without a known-good build, it says where --against would show more. */
void put_moments(buffer *out, const moments *chosen, bool has_good_build);

#endif
