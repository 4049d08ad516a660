shell_tests += test/recorder/seek/saves_test.sh
check_LTLIBRARIES += test/recorder/seek/hoarder.la
test_recorder_seek_hoarder_la_SOURCES = test/recorder/seek/hoarder.c
test_recorder_seek_hoarder_la_LDFLAGS = $(test_support_probe_la_LDFLAGS)
