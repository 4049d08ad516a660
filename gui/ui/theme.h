/* The look: a calm dark palette with one accent, a spacing scale, and four styles of text. */
#ifndef GUI_UI_THEME_H
#define GUI_UI_THEME_H

#include <stdint.h>

typedef uint32_t colour; /* 0xAARRGGBB */

#define COLOUR_SUNKEN 0xFF111317u
#define COLOUR_BASE 0xFF181B20u
#define COLOUR_PANEL 0xFF1E2229u
#define COLOUR_RAISED 0xFF2B3039u
#define COLOUR_LINE 0xFF30353Fu
#define COLOUR_VEIL 0xB4080A0Cu
#define COLOUR_HOVER 0x14FFFFFFu
#define COLOUR_TEXT 0xFFE8EAEEu
#define COLOUR_MUTED 0xFF9BA3B0u
#define COLOUR_FAINT 0xFF666E7Bu
#define COLOUR_ACCENT 0xFF74AEFAu
#define COLOUR_SELECTED 0x3074AEFAu
#define COLOUR_GOOD 0xFF70CF97u
#define COLOUR_WARNING 0xFFE9BD68u
#define COLOUR_BAD 0xFFF4746Eu

/* In points. */
enum {
    SPACE_XS = 4,
    SPACE_S = 8,
    SPACE_M = 12,
    SPACE_L = 16,
    SPACE_XL = 24,
    RADIUS = 6,
    PANEL_RADIUS = 10,
    ICON_SIZE = 16,
    LINE_HEIGHT = 20,
    CONTROL_HEIGHT = 32
};

typedef enum text_style {
    STYLE_BODY,
    STYLE_STRONG,
    STYLE_SMALL,
    STYLE_TITLE,
    STYLE_COUNT
} text_style;

typedef struct ink {
    text_style style;
    colour colour;
} ink;

#define INK_BODY ((ink){STYLE_BODY, COLOUR_TEXT})
#define INK_MUTED ((ink){STYLE_BODY, COLOUR_MUTED})
#define INK_STRONG ((ink){STYLE_STRONG, COLOUR_TEXT})
#define INK_SMALL ((ink){STYLE_SMALL, COLOUR_MUTED})
#define INK_TITLE ((ink){STYLE_TITLE, COLOUR_TEXT})

#endif
