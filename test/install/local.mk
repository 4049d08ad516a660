# It builds the project twice.
slow_tests += test/install/install_test.sh
EXTRA_DIST += \
	test/install/build_systems.sh \
	test/install/cmake_package.sh \
	test/install/install_test.sh \
	test/install/installations.sh \
	test/install/namesake.c
