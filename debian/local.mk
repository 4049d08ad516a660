EXTRA_DIST += \
	debian/changelog \
	debian/control \
	debian/copyright \
	debian/libreprise-dev.examples \
	debian/libreprise-dev.install \
	debian/libreprise-sdl1.install \
	debian/libreprise-sdl3-1.install \
	debian/libreprise1.install \
	debian/not-installed \
	debian/reprise.install \
	debian/reprise.lintian-overrides \
	debian/rules \
	debian/source/format
