# Helpers that the tests of more than one folder use.
check_LTLIBRARIES = libtest.la
libtest_la_SOURCES =

if !HAVE_GREATEST
AM_CPPFLAGS += -I$(srcdir)/test/support/greatest
libtest_la_SOURCES += test/support/greatest/greatest.c test/support/greatest/greatest.h
endif

EXTRA_DIST += test/support/lib.sh test/support/probe.sh test/support/run-unit-tests test/support/sandbox.sh
EXTRA_DIST += test/support/review.sh

show_sources = test/support/show.c test/support/show.h
either_sdl_sources = test/support/either_sdl.h test/support/either_sound.h

check_PROGRAMS += test/support/sample
test_support_sample_LDADD = libtest.la
test_support_sample_LDFLAGS = -no-install
shell_tests += test/support/harness_test.sh

if HAVE_X11
check_PROGRAMS += test/support/tell-window
endif
test_support_tell_window_SOURCES = test/support/tell_window.c
test_support_tell_window_CFLAGS = $(AM_CFLAGS) $(X11_CFLAGS)
test_support_tell_window_LDADD = $(X11_LIBS)
# The plug-in engine `probe`, which tests find as $PROBE.
check_LTLIBRARIES += test/support/probe.la
test_support_probe_la_SOURCES = test/support/probe.c
test_support_probe_la_LDFLAGS = -module -avoid-version -shared -rpath /nowhere
