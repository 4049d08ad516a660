libprogram_la_SOURCES += backends/backend.h backends/null/null.c

if WITH_SDL
libprogram_la_LIBADD += $(SDL_LIBS)
libprogram_la_SOURCES += \
	backends/sdl/backend.c \
	backends/sdl/cushion.c backends/sdl/cushion.h \
	backends/sdl/devices.c backends/sdl/devices.h \
	backends/sdl/speaker.c backends/sdl/speaker.h \
	backends/sdl/translate.c backends/sdl/translate.h \
	backends/sdl/viewport.c backends/sdl/viewport.h \
	backends/sdl/window.c backends/sdl/window.h
else
libprogram_la_SOURCES += backends/null/no_window.c
endif
