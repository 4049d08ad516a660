EXTRA_DIST += \
	docs \
	scripts/check-includes \
	scripts/lint \
	scripts/packages.txt \
	scripts/run \
	scripts/setup.sh \
	scripts/test
