picture_tests = \
	test/backends/pictures/calls_test.sh \
	test/backends/pictures/hooks_test.sh \
	test/backends/pictures/ignore_test.sh \
	test/backends/pictures/opengl_test.sh \
	test/backends/pictures/pixels_test.sh \
	test/backends/pictures/rules_test.sh \
	test/backends/pictures/windows_test.sh
EXTRA_DIST += $(picture_tests) test/backends/pictures/gl_game.c test/backends/pictures/lib.sh \
	test/backends/pictures/release1

if WITH_SDL
shell_tests += $(picture_tests)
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
	test/backends/pictures/call_scenes.c \
	test/backends/pictures/painter.c \
	test/backends/pictures/painter.h \
	test/backends/pictures/texture_scenes.c \
	test/backends/pictures/window_scenes.c
