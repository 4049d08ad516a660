EXTRA_DIST += \
	docs \
	scripts/check-includes \
	scripts/fuzz \
	scripts/lint \
	scripts/packages.txt \
	scripts/run \
	scripts/setup.sh \
	scripts/test
