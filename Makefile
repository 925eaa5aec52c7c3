# Each target first installs what it needs. OPTIONS go to `meson setup`, and ARGS to the program.
BUILD ?= build
.PHONY: run test test-browser test-windows build fuzz windows bench install uninstall clean

run: build
	$(BUILD)/pzc rules/pilna.lua $(ARGS)

test: build
	@tools/install-packages test
	@tools/test $(BUILD)

test-browser: build
	@tools/install-packages test web
	@command -v geckodriver >/dev/null || test -x build-tools/gecko/bin/geckodriver || \
		micromamba create -q -y -p "$$PWD/build-tools/gecko" -c conda-forge geckodriver
	PZC=$(BUILD)/pzc python3 tests/e2e/run.py --browser $(ARGS)

build:
	@tools/install-packages build
	@test -f $(BUILD)/build.ninja || meson setup $(BUILD) $(OPTIONS)
	ninja -C $(BUILD)

fuzz: build
	@tools/install-packages test fuzz
	@test -f build-fuzz/build.ninja || CC=clang meson setup build-fuzz \
		-Dfuzz=true -Doptimization=1 -Db_sanitize=address,undefined -Db_lundef=false
	ninja -C build-fuzz fuzzers
	PZC=$(BUILD)/pzc python3 tests/fuzz/run.py build-fuzz $(ARGS)

windows:
	@tools/install-packages build windows
	@tools/build-windows

test-windows: build windows
	@tools/install-packages test wine
	@tools/test-windows $(ARGS)

bench: build
	@tools/install-packages test
	PZC=$(BUILD)/pzc python3 tests/bench/run.py $(ARGS)

install: build
	meson install -C $(BUILD) --skip-subprojects

uninstall:
	ninja -C $(BUILD) uninstall

clean:
	rm -rf build build-*
