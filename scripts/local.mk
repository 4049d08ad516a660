EXTRA_DIST += \
	docs \
	scripts/check-includes \
	scripts/fuzz \
	scripts/games.txt \
	scripts/lint \
	scripts/packages.txt \
	scripts/run \
	scripts/setup.sh \
	scripts/survey \
	scripts/survey-game \
	scripts/test
