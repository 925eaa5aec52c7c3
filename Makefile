# Each target first installs what it needs. OPTIONS go to `meson setup`, and ARGS to the program.
BUILD ?= build
.PHONY: run test build bench install clean

run: build
	$(BUILD)/pzc rules/pilna.lua $(ARGS)

test: build
	@tools/install-packages test
	@tools/test $(BUILD)

build:
	@tools/install-packages build
	@test -f $(BUILD)/build.ninja || meson setup $(BUILD) $(OPTIONS)
	ninja -C $(BUILD)

bench: build
	@tools/install-packages test
	PZC=$(BUILD)/pzc python3 tests/bench/run.py $(ARGS)

install: build
	meson install -C $(BUILD) --skip-subprojects

clean:
	rm -rf build build-*
