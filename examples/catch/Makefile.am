bin_PROGRAMS = catch-plain catch-hooked

# The unmodified game links nothing of Reprise.
catch_plain_SOURCES = plain.c rules.c rules.h
catch_plain_CFLAGS = $(SDL_CFLAGS)
catch_plain_LDADD = $(SDL_LIBS)

catch_hooked_SOURCES = hooked.c rules.c rules.h
catch_hooked_CFLAGS = $(REPRISE_SDL_CFLAGS)
catch_hooked_LDADD = $(REPRISE_SDL_LIBS)

# Each script reports every file of its folder as a test. The exit status would count once more.
TESTS = tests/plain.test tests/hooked.test
TEST_LOG_COMPILER = $(SHELL)
TEST_LOG_DRIVER = env AM_TAP_AWK='$(AWK)' $(SHELL) $(top_srcdir)/build-aux/tap-driver.sh
AM_TEST_LOG_DRIVER_FLAGS = --ignore-exit --comments
EXTRA_DIST = $(TESTS) tests/plain tests/hooked
