/* The style sheet of the HTML reports. */
#ifndef RUNNER_REPORT_STYLE_H
#define RUNNER_REPORT_STYLE_H

extern const char report_style[];

#endif
