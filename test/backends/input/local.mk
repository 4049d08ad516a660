input_tests = test/backends/input/conformance_test.sh test/backends/input/input_test.sh
EXTRA_DIST += $(input_tests) test/backends/input/lib.sh

if WITH_SDL
shell_tests += $(input_tests)
check_PROGRAMS += test/backends/input/asker
endif
test_backends_input_asker_LDADD = $(SDL_LIBS)
test_backends_input_asker_SOURCES = \
	$(show_sources) \
	test/backends/input/asker.c \
	test/backends/input/asker.h \
	test/backends/input/call_scenes.c \
	test/backends/input/desktop_scenes.c \
	test/backends/input/device_scenes.c
