# -rpath makes libtool build a shared library, although it is never installed.
check_LTLIBRARIES += test/engines/libretro/test_libretro.la
test_engines_libretro_test_libretro_la_SOURCES = \
	test/engines/libretro/core.c \
	test/engines/libretro/machine.c \
	test/engines/libretro/machine.h
test_engines_libretro_test_libretro_la_LDFLAGS = -module -avoid-version -shared \
	-export-symbols-regex '^retro_' -rpath $(abs_builddir)

EXTRA_DIST += test/engines/libretro/lib.sh
shell_tests += test/engines/libretro/emulators_test.sh test/engines/libretro/host_test.sh
shell_tests += test/engines/libretro/power_on_test.sh
shell_tests += test/engines/libretro/gun_test.sh
shell_tests += test/engines/libretro/aspect_ratio_test.sh
shell_tests += test/engines/libretro/quirks_test.sh
shell_tests += test/engines/libretro/archive_test.sh
