if WITH_SDL
shell_tests += \
	test/runner/watch/builds_test.sh \
	test/runner/watch/commands_test.sh \
	test/runner/watch/kinds_test.sh
endif
EXTRA_DIST += \
	test/runner/watch/classes.cc \
	test/runner/watch/game.c \
	test/runner/watch/hooked.c \
	test/runner/watch/host.c \
	test/runner/watch/lib.sh \
	test/runner/watch/library.c \
	test/runner/watch/lock.c \
	test/runner/watch/loop.h \
	test/runner/watch/other.c
