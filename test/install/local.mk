# It builds the project twice. `make check INSTALL_TESTS=` leaves it out.
INSTALL_TESTS = test/install/install_test.sh
TESTS += $(INSTALL_TESTS)
EXTRA_DIST += test/install/install_test.sh test/install/installations.sh test/install/namesake.c
