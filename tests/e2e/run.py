#!/usr/bin/env python3
"""Runs the end-to-end tests: PZC=build/pzc python3 tests/e2e/run.py [-v] [--browser] [NAME...]

With --browser it runs those of browser_*.py, which drive the page, and not those of test_*.py.
A test runs if any NAME is part of its full name, such as test_rules.Mixes.test_weights_set_the_shares.
Files run side by side, each in a process of its own.
"""

import io
import os
import re
import signal
import sys
import unittest
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

sys.dont_write_bytecode = True

MOST_PROCESSES = 4


def words_not_under_wine(leave_out_slow):
    always, _, slow = Path(__file__).with_name("not-under-wine.txt").read_text().partition("# slow:")
    listed = always + "#" + slow * leave_out_slow if os.environ.get("PZC", "").endswith(".exe") else ""
    return re.sub("#.*", "", listed).split()


class ImpatientResult(unittest.TextTestResult):
    """Fails a test that hangs."""

    def startTest(self, test):
        def give_up(*_):
            signal.alarm(5)  # its clean-up may hang too
            raise TimeoutError("it seems to have hung")
        signal.signal(signal.SIGALRM, give_up)
        signal.alarm(int(os.environ.get("PZC_HUNG_SECONDS", 600)))
        super().startTest(test)

    def stopTest(self, test):
        signal.alarm(0)
        super().stopTest(test)


def flatten(suite):
    for item in suite:
        yield from flatten(item) if isinstance(item, unittest.TestSuite) else [item]


def count_outcomes(tests, result):
    """A test counts once, however many of its subtests fail. It shares the fate of its class's set-up."""
    def names(entries):
        return {getattr(test, "test_case", test).id() for test, _ in entries}

    failed, skipped = names(result.failures + result.errors), names(result.skipped)
    counts, explained = Counter(), set()
    for test in tests:
        own = {test.id(), f"setUpClass ({test.id().rpartition('.')[0]})"}
        counts["failed" if own & failed else "skipped" if own & skipped else "passed"] += 1
        explained |= own
    return counts + Counter(failed=len(failed - explained))


def run_module(module, names, unwanted, verbose):
    """Returns the counts of outcomes, and the text to show."""
    suite = unittest.defaultTestLoader.loadTestsFromModule(__import__(module))
    tests = [test for test in flatten(suite) if not names or any(name in test.id() for name in names)]
    left_out = [test for test in tests if any(name in test.id() for name in unwanted)]
    tests = [test for test in tests if test not in left_out]
    log = io.StringIO()
    result = unittest.TextTestRunner(log, verbosity=2 if verbose else 0, resultclass=ImpatientResult).run(unittest.TestSuite(tests))
    counts = count_outcomes(tests, result) + Counter(skipped=len(left_out))
    return counts, log.getvalue() if tests and (verbose or not result.wasSuccessful()) else ""


def main(arguments):
    names = [argument for argument in arguments if not argument.startswith("-")]
    pattern = "browser_*.py" if "--browser" in arguments else "test_*.py"
    modules = sorted(path.stem for path in Path(__file__).parent.glob(pattern))
    totals = Counter()
    with ProcessPoolExecutor(min(os.cpu_count() or 1, MOST_PROCESSES)) as pool:
        run = partial(run_module, names=names, unwanted=words_not_under_wine("--all" not in arguments), verbose="-v" in arguments)
        for counts, log in pool.map(run, modules):
            totals += counts
            print(log, end="", file=sys.stderr, flush=True)
    if not totals:
        sys.exit(f"no test has {' or '.join(names)} in its name")
    print(f"{totals['passed']} passed, {totals['failed']} failed, {totals['skipped']} skipped")
    return 1 if totals["failed"] else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
