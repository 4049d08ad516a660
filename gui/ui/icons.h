/* Icons as outlines, which are sharp at any size. */
#ifndef GUI_UI_ICONS_H
#define GUI_UI_ICONS_H

typedef enum icon {
    ICON_NONE,
    ICON_PLAY,
    ICON_PAUSE,
    ICON_STOP,
    ICON_RECORD,
    ICON_STEP_BACK,
    ICON_STEP_FORWARD,
    ICON_PREVIOUS,
    ICON_NEXT,
    ICON_MINUS,
    ICON_PLUS,
    ICON_CHECK,
    ICON_CROSS,
    ICON_WARNING,
    ICON_FLAG,
    ICON_SEARCH,
    ICON_PENCIL,
    ICON_BIN,
    ICON_KEYBOARD,
    ICON_FIELDS,
    ICON_FILM,
    ICON_FOLDER,
    ICON_TERMINAL,
    ICON_POINTER,
    ICON_COUNT
} icon;

/* How much of a pixel is covered, from 0 to 1, in the icon drawn `size` pixels wide and high. */
float icon_coverage(icon shown, int size, int x, int y);

#endif
