# autoreconf -i && mkdir build && cd build && ../configure && make check
AC_INIT([catch], [1.0])
AC_CONFIG_AUX_DIR([build-aux])
AM_INIT_AUTOMAKE([foreign -Wall])
AC_REQUIRE_AUX_FILE([tap-driver.sh])

AC_PROG_CC
PKG_CHECK_MODULES([SDL], [sdl2])
PKG_CHECK_MODULES([REPRISE_SDL], [reprise-sdl])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
