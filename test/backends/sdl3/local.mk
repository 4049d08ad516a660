EXTRA_DIST += test/backends/sdl3/sdl3_test.sh

if WITH_SDL
shell_tests += test/backends/sdl3/sdl3_test.sh
endif
if WITH_SDL3
check_PROGRAMS += \
	test/backends/sdl3/callbacks test/backends/sdl3/callbacks-hooked \
	test/backends/sdl3/game test/backends/sdl3/game-hooked
endif
test_backends_sdl3_callbacks_CPPFLAGS = $(sdl3_cppflags)
test_backends_sdl3_callbacks_LDADD = $(SDL3_LIBS)
test_backends_sdl3_callbacks_SOURCES = $(show_sources) test/backends/sdl3/callbacks.c
test_backends_sdl3_callbacks_hooked_CPPFLAGS = $(sdl3_cppflags) -DHOOKED
test_backends_sdl3_callbacks_hooked_LDADD = libreprise-sdl3.la libreprise.la $(SDL3_LIBS)
test_backends_sdl3_callbacks_hooked_LDFLAGS = -no-install
test_backends_sdl3_callbacks_hooked_SOURCES = $(test_backends_sdl3_callbacks_SOURCES)
test_backends_sdl3_game_CPPFLAGS = $(sdl3_cppflags)
test_backends_sdl3_game_LDADD = $(SDL3_LIBS)
test_backends_sdl3_game_SOURCES = \
	$(show_sources) \
	test/backends/sdl3/drawing_scenes.c \
	test/backends/sdl3/game.c \
	test/backends/sdl3/game.h \
	test/backends/sdl3/machine_scenes.c \
	test/backends/sdl3/window_scenes.c
test_backends_sdl3_game_hooked_CPPFLAGS = $(sdl3_cppflags) -DHOOKED
test_backends_sdl3_game_hooked_LDADD = libreprise-sdl3.la libreprise.la $(SDL3_LIBS)
test_backends_sdl3_game_hooked_LDFLAGS = -no-install
test_backends_sdl3_game_hooked_SOURCES = $(test_backends_sdl3_game_SOURCES)
