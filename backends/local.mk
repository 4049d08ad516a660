libprogram_la_SOURCES += backends/backend.h backends/null/null.c

if WITH_SDL
libprogram_la_LIBADD += $(SDL_LIBS)
libprogram_la_SOURCES += \
	backends/sdl/backend.c backends/sdl/backend.h \
	backends/sdl/cushion.c backends/sdl/cushion.h \
	backends/sdl/devices.c backends/sdl/devices.h \
	backends/sdl/hush.c backends/sdl/hush.h \
	backends/sdl/speaker.c backends/sdl/speaker.h \
	backends/sdl/translate.c backends/sdl/translate.h \
	backends/sdl/viewport.c backends/sdl/viewport.h \
	backends/sdl/window.c backends/sdl/window.h

pkginclude_HEADERS += \
	include/reprise/disabled_sdl.h \
	include/reprise/replace_sdl.h \
	include/reprise/sdl.h

# The drop-in calls stand on the public interface of libreprise alone.
lib_LTLIBRARIES += libreprise-sdl.la
pkgconfig_DATA += reprise-sdl.pc
libreprise_sdl_la_LIBADD = libreprise.la $(SDL_LIBS)
libreprise_sdl_la_LDFLAGS = $(libreprise_la_LDFLAGS)
libreprise_sdl_la_SOURCES = \
	backends/hooks/audio.c backends/hooks/audio.h \
	backends/hooks/canvas.c backends/hooks/canvas.h \
	backends/hooks/capture.c backends/hooks/capture.h \
	backends/hooks/controls.c backends/hooks/controls.h \
	backends/hooks/desktop.c \
	backends/hooks/events.c \
	backends/hooks/filters.c backends/hooks/filters.h \
	backends/hooks/joysticks.c \
	backends/hooks/live.c backends/hooks/live.h \
	backends/hooks/opengl.c backends/hooks/opengl.h \
	backends/hooks/pads.c backends/hooks/pads.h \
	backends/hooks/placement.c \
	backends/hooks/present.c \
	backends/hooks/queue.c backends/hooks/queue.h \
	backends/hooks/restore.c backends/hooks/restore.h \
	backends/hooks/run.c backends/hooks/run.h \
	backends/hooks/samples.c backends/hooks/samples.h \
	backends/hooks/time.c \
	backends/hooks/timers.c backends/hooks/timers.h \
	backends/hooks/waits.c \
	backends/hooks/window.c backends/hooks/window.h \
	backends/hooks/window_events.c backends/hooks/window_events.h \
	backends/sdl/cushion.c \
	backends/sdl/devices.c \
	backends/sdl/speaker.c \
	backends/sdl/translate.c \
	backends/sdl/viewport.c
else
libprogram_la_SOURCES += backends/null/no_window.c
endif

include backends/preload/local.mk
