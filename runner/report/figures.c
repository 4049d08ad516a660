/* Embeds pictures as PNG. */
#include "runner/report/figures.h"

#include "common/text.h"
#include "runner/report/difference.h"
#include "runner/report/markup.h"
#include "runner/report/png_encode.h"

#include <inttypes.h>

void put_figure(buffer *out, const rp_frame *frame, const char *caption)
{
    buffer png = {0};
    rp_error error;
    out->failed |= !png_encode(frame, &png, &error);
    put_format(out, "<figure tabindex=\"0\"><img alt=\"%s\" src=\"data:image/png;base64,", caption);
    put_base64(out, buffer_bytes(&png));
    put_format(out, "\"><figcaption>%s</figcaption></figure>\n", caption);
    buffer_clear(&png);
}

void put_empty_figure(buffer *out, const char *text, const char *caption)
{
    put_format(out,
               "<figure class=\"empty\"><div><p>%s</p></div><figcaption>%s</figcaption></figure>\n",
               text, caption);
}

void put_difference(buffer *out, const picture *before, const picture *now)
{
    char caption[CAPTION_SIZE];
    picture_difference found = {0};
    out->failed |= !difference_make(&found, before, now);
    text_format(caption, sizeof caption, "Difference: %zu pixel%s%s", found.count,
                text_plural(found.count), found.is_resized ? ", and the size" : "");
    if (found.marked.scale > 1)
        text_append(caption, sizeof caption, ", at the screenshot's scale of 1:%" PRId32,
                    found.marked.scale);
    if (found.count == 0 && !found.is_resized)
        put_empty_figure(out, "The pictures are the same.", caption);
    else if (!out->failed)
        put_figure(out, &found.marked.frame, caption);
    picture_clear(&found.marked);
}
