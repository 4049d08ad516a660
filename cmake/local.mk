# The CMake package. It names the other installed folders from its own, so the prefix can be moved.
cmakedir = $(libdir)/cmake/Reprise
cmake_generated = cmake/RepriseConfig.cmake cmake/RepriseConfigVersion.cmake
cmake_DATA = $(cmake_generated) cmake/RepriseAddTests.cmake cmake/RepriseFindTests.cmake
EXTRA_DIST += \
	cmake/RepriseAddTests.cmake \
	cmake/RepriseConfig.cmake.in \
	cmake/RepriseConfigVersion.cmake.in \
	cmake/RepriseFindTests.cmake
MOSTLYCLEANFILES += $(cmake_generated)

$(cmake_generated): cmake/%: cmake/%.in Makefile
	$(AM_V_GEN)$(MKDIR_P) cmake && sed \
		-e 's|[@]VERSION@|$(PACKAGE_VERSION)|' \
		-e 's|[@]WITH_SDL@|$(with_sdl)|' \
		-e 's|[@]WITH_SDL3@|$(have_sdl3)|' \
		-e 's|[@]BINDIR@|$(call relative_path,$(cmakedir),$(bindir))|' \
		-e 's|[@]LIBDIR@|$(call relative_path,$(cmakedir),$(libdir))|' \
		-e 's|[@]INCLUDEDIR@|$(call relative_path,$(cmakedir),$(includedir))|' \
		$< >$@.new && mv $@.new $@
