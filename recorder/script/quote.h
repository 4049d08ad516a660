/* Writes text so that the line reader gives it back unchanged. */
#ifndef RECORDER_SCRIPT_QUOTE_H
#define RECORDER_SCRIPT_QUOTE_H

#include "common/bytes.h"

/* Each appends a space first. In quotes, or in hexadecimal where it is not UTF-8. */
void put_quoted(buffer *out, const char *text, size_t size);
void put_hexadecimal(buffer *out, rp_bytes bytes);

/* As it is where lines_word(), or lines_rest(), would read it so; otherwise quoted. */
void put_word(buffer *out, const char *text);
void put_rest(buffer *out, const char *text);

#endif
