/* Recognizes a recording whose line endings were converted, as Git does to what it takes for text.
 */
#ifndef RECORDER_FORMAT_LINE_ENDINGS_H
#define RECORDER_FORMAT_LINE_ENDINGS_H

#include "common/bytes.h"

#define LINE_ENDINGS_CURE "put '*.rpr binary' in .gitattributes, and restore the original file"

/* Whether LF has become CRLF. The first two pages of the file are enough to tell. */
bool line_endings_gained_cr(rp_bytes start);

/* Whether CRLF has become LF, in bytes that start with a damaged page. It is true only where a page
 * passes its checksum once CRs are put back, so other damage is never taken for it. */
bool line_endings_lost_cr(rp_bytes pages);

#endif
