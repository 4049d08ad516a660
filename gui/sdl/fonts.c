/* Asks fontconfig for fonts, splits text among them, and remembers how wide it is. */
#include "gui/sdl/fonts.h"

#include "common/hash.h"
#include "common/list.h"

#include <fontconfig/fontconfig.h>
#include <math.h>

enum { MAX_FACES = 12, REMEMBERED_WIDTHS = 4096, REMEMBERED_CHARACTERS = 1024 };
#define CAPITAL_HEIGHT 0.72f /* of the size, near enough in any sans-serif */

static const struct {
    float size;
    int weight;
} styles[STYLE_COUNT] = {
    [STYLE_BODY] = {14, FC_WEIGHT_REGULAR},
    [STYLE_STRONG] = {14, FC_WEIGHT_DEMIBOLD},
    [STYLE_SMALL] = {12, FC_WEIGHT_REGULAR},
    [STYLE_TITLE] = {19, FC_WEIGHT_DEMIBOLD},
};

struct font_set {
    FcConfig *config;
    float scale;
    TTF_Font *faces[STYLE_COUNT][MAX_FACES]; /* the first is the style's own */
    FcChar32 unshown[REMEMBERED_CHARACTERS]; /* those that no font has */
    struct {
        uint64_t key;
        int width;
    } widths[REMEMBERED_WIDTHS];
};

static int pixel_size(const font_set *self, text_style style)
{
    return (int)lroundf(styles[style].size * self->scale);
}

static TTF_Font *open_face(const font_set *self, text_style style, FcChar32 character)
{
    FcCharSet *needed = FcCharSetCreate();
    FcCharSetAddChar(needed, character);
    FcPattern *wanted = FcPatternBuild(NULL, FC_FAMILY, FcTypeString, "sans-serif", FC_WEIGHT,
                                       FcTypeInteger, styles[style].weight, FC_CHARSET,
                                       FcTypeCharSet, needed, FC_COLOR, FcTypeBool, FcFalse, NULL);
    FcCharSetDestroy(needed);
    if (!wanted)
        return NULL;
    FcConfigSubstitute(self->config, wanted, FcMatchPattern);
    FcDefaultSubstitute(wanted);

    FcResult result;
    FcPattern *found = FcFontMatch(self->config, wanted, &result);
    FcPatternDestroy(wanted);
    if (!found)
        return NULL;
    FcChar8 *path;
    int index = 0;
    TTF_Font *face = NULL;
    FcPatternGetInteger(found, FC_INDEX, 0, &index);
    if (FcPatternGetString(found, FC_FILE, 0, &path) == FcResultMatch)
        face = TTF_OpenFontIndex((const char *)path, pixel_size(self, style), index);
    FcPatternDestroy(found);
    if (face)
        TTF_SetFontHinting(face, TTF_HINTING_LIGHT_SUBPIXEL);
    return face;
}

font_set *fonts_open(rp_error *error)
{
    font_set *self = calloc(1, sizeof *self);
    if (!self) {
        error_no_memory(error);
        return NULL;
    }
    self->scale = 1;
    self->config = FcInitLoadConfigAndFonts();
    bool opened = TTF_Init() == 0 && self->config;
    for (text_style style = 0; opened && style < STYLE_COUNT; style++) {
        self->faces[style][0] = open_face(self, style, 'a');
        opened = self->faces[style][0] != NULL;
    }
    if (opened)
        return self;
    fonts_close(self);
    error_set(error, RP_BAD_USAGE, "fontconfig finds no font: install one, such as DejaVu Sans");
    return NULL;
}

void fonts_close(font_set *self)
{
    if (!self)
        return;
    for (text_style style = 0; style < STYLE_COUNT; style++) {
        for (size_t i = 0; i < MAX_FACES && self->faces[style][i]; i++)
            TTF_CloseFont(self->faces[style][i]);
    }
    TTF_Quit();
    if (self->config)
        FcConfigDestroy(self->config);
    free(self);
}

void fonts_set_scale(font_set *self, float scale)
{
    self->scale = scale;
    for (text_style style = 0; style < STYLE_COUNT; style++) {
        for (size_t i = 0; i < MAX_FACES && self->faces[style][i]; i++)
            TTF_SetFontSize(self->faces[style][i], pixel_size(self, style));
    }
}

static TTF_Font *face_for(font_set *self, text_style style, FcChar32 character)
{
    TTF_Font **faces = self->faces[style];
    FcChar32 *unshown = &self->unshown[character % REMEMBERED_CHARACTERS];
    if (character <= '~' || *unshown == character)
        return faces[0];
    size_t count = 0;
    for (; count < MAX_FACES && faces[count]; count++) {
        if (TTF_GlyphIsProvided32(faces[count], character))
            return faces[count];
    }
    TTF_Font *added = count < MAX_FACES ? open_face(self, style, character) : NULL;
    if (added && TTF_GlyphIsProvided32(added, character))
        return faces[count] = added;
    if (added)
        TTF_CloseFont(added);
    *unshown = character;
    return faces[0];
}

static void measure_run(font_set *self, text_style style, text_run *run)
{
    run->key = hash_pair(hash_text(run->text), (uint64_t)pixel_size(self, style) << 8 | style);
    const size_t slot = run->key % REMEMBERED_WIDTHS;
    if (self->widths[slot].key != run->key) {
        self->widths[slot].key = run->key;
        if (TTF_SizeUTF8(run->font, run->text, &self->widths[slot].width, NULL) != 0)
            self->widths[slot].width = 0;
    }
    run->width = self->widths[slot].width;
}

size_t fonts_take_run(font_set *self, text_style style, const char *text, size_t size,
                      text_run *run)
{
    size_t taken = 0;
    run->font = NULL;
    while (taken < size && taken + FC_UTF8_MAX_LEN < RUN_SIZE) {
        FcChar32 character = 0;
        const int length =
            FcUtf8ToUcs4((const FcChar8 *)text + taken, &character, (int)(size - taken));
        const bool printable = length > 0 && character >= ' ';
        TTF_Font *face = face_for(self, style, printable ? character : ' ');
        if (run->font && face != run->font)
            break;
        run->font = face;
        const size_t step = printable ? (size_t)length : 1;
        memcpy(run->text + taken, printable ? text + taken : length > 0 ? " " : "?", step);
        taken += step;
    }
    run->text[taken] = '\0';
    measure_run(self, style, run);
    return taken;
}

int fonts_baseline(const font_set *self, text_style style)
{
    return (int)lroundf((float)pixel_size(self, style) * CAPITAL_HEIGHT / 2);
}
