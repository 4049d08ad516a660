EXTRA_DIST += \
	docs \
	scripts/check-includes \
	scripts/check-packages \
	scripts/fuzz \
	scripts/games.txt \
	scripts/lint \
	scripts/packages.txt \
	scripts/run \
	scripts/setup.sh \
	scripts/survey \
	scripts/survey-game \
	scripts/test
