picture_tests = \
	test/backends/pictures/calls_test.sh \
	test/backends/pictures/hooks_test.sh \
	test/backends/pictures/ignore_test.sh \
	test/backends/pictures/opengl_test.sh \
	test/backends/pictures/pixels_test.sh \
	test/backends/pictures/windows_test.sh
# The one uses both SDLs by itself, and the other is about release 1, which had no SDL3.
single_picture_tests = test/backends/pictures/port_test.sh test/backends/pictures/rules_test.sh
EXTRA_DIST += $(picture_tests) $(single_picture_tests) test/backends/pictures/gl_game.c \
	test/backends/pictures/lib.sh test/backends/pictures/release1

if WITH_SDL
shell_tests += $(picture_tests) $(single_picture_tests)
tests_for_both_sdls += $(picture_tests)
check_LTLIBRARIES += test/backends/pictures/libloader.la
check_PROGRAMS += test/backends/pictures/hooked test/backends/pictures/painter
endif
test_backends_pictures_libloader_la_LDFLAGS = -rpath /nowhere -avoid-version -shared
test_backends_pictures_libloader_la_LIBADD = $(SDL_LIBS)
test_backends_pictures_libloader_la_SOURCES = test/backends/pictures/loader.c
test_backends_pictures_hooked_LDADD = \
	test/backends/pictures/libloader.la libreprise-sdl.la libreprise.la $(SDL_LIBS)
test_backends_pictures_hooked_LDFLAGS = -no-install
test_backends_pictures_hooked_SOURCES = test/backends/pictures/hooked.c
test_backends_pictures_painter_LDADD = $(SDL_LIBS)
test_backends_pictures_painter_SOURCES = \
	$(either_sdl_sources) \
	test/backends/pictures/call_scenes.c \
	test/backends/pictures/painter.c \
	test/backends/pictures/painter.h \
	test/backends/pictures/texture_scenes.c \
	test/backends/pictures/window_scenes.c

if WITH_SDL3
check_LTLIBRARIES += test/backends/pictures/libloader-sdl3.la
check_PROGRAMS += test/backends/pictures/hooked-sdl3 test/backends/pictures/painter-sdl3
endif
test_backends_pictures_libloader_sdl3_la_CPPFLAGS = $(sdl3_cppflags)
test_backends_pictures_libloader_sdl3_la_LDFLAGS = $(test_backends_pictures_libloader_la_LDFLAGS)
test_backends_pictures_libloader_sdl3_la_LIBADD = $(SDL3_LIBS)
test_backends_pictures_libloader_sdl3_la_SOURCES = $(test_backends_pictures_libloader_la_SOURCES)
test_backends_pictures_hooked_sdl3_CPPFLAGS = $(sdl3_cppflags)
test_backends_pictures_hooked_sdl3_LDADD = \
	test/backends/pictures/libloader-sdl3.la libreprise-sdl3.la libreprise.la $(SDL3_LIBS)
test_backends_pictures_hooked_sdl3_LDFLAGS = -no-install
test_backends_pictures_hooked_sdl3_SOURCES = $(test_backends_pictures_hooked_SOURCES)
test_backends_pictures_painter_sdl3_CPPFLAGS = $(sdl3_cppflags)
test_backends_pictures_painter_sdl3_LDADD = $(SDL3_LIBS)
test_backends_pictures_painter_sdl3_SOURCES = $(test_backends_pictures_painter_SOURCES)
