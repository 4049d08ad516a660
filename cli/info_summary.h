/* reprise info --summary: a recording as text that changes only where its behaviour does. */
#ifndef CLI_INFO_SUMMARY_H
#define CLI_INFO_SUMMARY_H

#include "cli/inspect.h"

inspector print_summary;

#endif
