/* The user's sans-serif font in each style, and others for the characters that it lacks. */
#ifndef GUI_SDL_FONTS_H
#define GUI_SDL_FONTS_H

#include "common/error.h"
#include "gui/ui/theme.h"

#include <SDL_ttf.h>

typedef struct font_set font_set;

/* NULL with an error where the machine has no font. */
font_set *fonts_open(rp_error *error);
void fonts_close(font_set *self);

/* Pixels to a point. */
void fonts_set_scale(font_set *self, float scale);

enum { RUN_SIZE = 256 };

/* A piece of text that one font can show. Control characters have become spaces. */
typedef struct text_run {
    TTF_Font *font;
    char text[RUN_SIZE];
    uint64_t key; /* the same for runs that look the same */
    int width;    /* in pixels */
} text_run;

/* Takes the first run from a text, and returns the number of its bytes. */
size_t fonts_take_run(font_set *self, text_style style, const char *text, size_t size,
                      text_run *run);

/* How far below the middle of a line its baseline lies, in pixels. */
int fonts_baseline(const font_set *self, text_style style);

#endif
