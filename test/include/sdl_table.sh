# shellcheck shell=bash
# Reads the table of intercepted functions as a compiler does.

# SDL's name for each row, sorted. Fails where there is none.
intercepted_functions() {
    cc -E -P '-DRP_SDL_FUNCTION(type, name, ...)=name' '-DRP_SDL_VOID(name, ...)=name' \
        "$SOURCE_DIR/include/reprise/sdl_functions.h" | tr -s ' ' '\n' | sort | grep .
}
