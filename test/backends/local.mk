if WITH_SDL
unit_tests += test/backends/unit
shell_tests += test/backends/live_window_test.sh
else
shell_tests += test/backends/without_sdl_test.sh
endif
EXTRA_DIST += test/backends/live_window_test.sh test/backends/without_sdl_test.sh
test_backends_unit_LDFLAGS = -no-install
test_backends_unit_CPPFLAGS = $(AM_CPPFLAGS)
test_backends_unit_SOURCES = \
	backends/sound/mixer.c \
	test/backends/main.c \
	test/backends/audio_buffer_test.c \
	test/backends/devices_test.c \
	test/backends/mixer_test.c \
	test/backends/speaker_test.c \
	test/backends/translate_test.c \
	test/backends/viewport_test.c \
	test/backends/window_test.c

# Without -rpath, libtool makes no shared object of what is not installed.
check_LTLIBRARIES += test/backends/echo.la
test_backends_echo_la_SOURCES = test/backends/echo_engine.c
test_backends_echo_la_LDFLAGS = -module -avoid-version -shared -rpath /nowhere

include test/backends/input/local.mk
include test/backends/sdl2/local.mk
include test/backends/sdl3/local.mk
include test/backends/machine/local.mk
include test/backends/pictures/local.mk
include test/backends/preload/local.mk
include test/backends/reach/local.mk
include test/backends/threads/local.mk
