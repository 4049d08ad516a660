/* A recording may name any of the user's files as its game data, and an engine that refuses a file
 * tends to quote from it. Users pass such messages on, so those must not show the contents. */
#ifndef RECORDER_SESSION_PRIVATE_DATA_H
#define RECORDER_SESSION_PRIVATE_DATA_H

#include "common/system.h"

/* For a replay whose game the user has not named. Replaces a message that quotes from game data,
 * unless the recording holds the hash of that file, or the file has one of the endings, which may
 * be NULL: see data_endings in rp_engine. */
void private_data_withhold(const rp_system *system, const char *endings, rp_error *error);

#endif
