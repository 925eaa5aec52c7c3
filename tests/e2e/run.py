#!/usr/bin/env python3
"""Runs the end-to-end tests: PZC=build/pzc python3 tests/e2e/run.py [-v] [NAME...]

A test runs if any NAME is part of its full name, such as test_rules.Mixes.test_weights_set_the_shares.
"""

import sys
import unittest
from pathlib import Path

sys.dont_write_bytecode = True


def flatten(suite):
    for item in suite:
        yield from flatten(item) if isinstance(item, unittest.TestSuite) else [item]


def main(arguments):
    names = [argument for argument in arguments if argument != "-v"]
    loader = unittest.TestLoader()
    found = list(flatten(loader.discover(str(Path(__file__).parent))))
    if loader.errors:
        sys.exit("\n".join(loader.errors))
    tests = [test for test in found if not names or any(name in test.id() for name in names)]
    if not tests:
        sys.exit(f"no test has {' or '.join(names)} in its name")

    result = unittest.TextTestRunner(verbosity=2 if "-v" in arguments else 1).run(unittest.TestSuite(tests))
    # A test counts once, however many of its subtests fail or are skipped.
    failed = {getattr(test, "test_case", test).id() for test, _ in result.failures + result.errors}
    skipped = {getattr(test, "test_case", test).id() for test, _ in result.skipped} - failed
    # A class whose set-up fails or skips is reported once, as "setUpClass (module.Class)".
    passed = [
        test for test in tests
        if not {test.id(), f"setUpClass ({test.id().rpartition('.')[0]})"} & (failed | skipped)
    ]
    print(f"{len(passed)} passed, {len(failed)} failed, {len(skipped)} skipped")
    return 0 if result.wasSuccessful() else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
