"""The man page and the shells' completion, which are both made from the --help texts."""

import os
import re
import select
import shutil
import subprocess
import sys
import unittest

from support import PZC, ROOT, Case

PACKAGING = ROOT / "packaging"

# A later pzc, with a command and options that nothing in packaging/ has heard of.
LATER_PZC = r"""#!/bin/sh
case $1 in
--version) echo 'pzc 9' ;;
flood) echo 'Usage: pzc flood WORLD.gpkg

.gpkg files get wet.

  --tide ebb|neap       which [of the two]: either
  --depth-below-the-surface N
                        in metres,
                        roughly' ;;
*) echo 'Usage: pzc RULES.lua
       pzc flood WORLD.gpkg             add water

Builds.

  --dry                 no water' ;;
esac
"""


def needs(program):
    return unittest.skipUnless(shutil.which(program), f"{program} is not installed")


class ManualCase(Case):
    def later_pzc(self):
        program = self.write("later/pzc", LATER_PZC)
        program.chmod(0o755)
        return program


@needs("mandoc")
class ManPage(ManualCase):
    def rendered(self, page):
        lint = subprocess.run(["mandoc", "-T", "lint", "-W", "warning"], input=page, capture_output=True)
        self.assertEqual((lint.returncode, lint.stdout + lint.stderr), (0, b""))
        text = subprocess.check_output(["mandoc", "-T", "ascii", "-O", "width=500"], input=page).decode()
        return " ".join(re.sub(".\b", "", text).split())

    def test_it_holds_every_help_text(self):
        page = self.rendered((PZC.parent / "packaging/pzc.1").read_bytes())
        usage, _, rest = self.pzc("--help").stdout.partition("\n\n")
        commands = re.findall(r"^ +pzc ([a-z-]+)", usage, re.M)
        self.assertIn("check", commands)
        for text in [rest, *(self.pzc(command, "--help").stdout for command in commands)]:
            for line in re.sub("Usage:|Exit status:", "", text).splitlines():
                self.assertIn(" ".join(line.split()), page)

    def test_new_commands_appear(self):
        page = self.rendered(subprocess.check_output(
            [sys.executable, PACKAGING / "man_page.py", PACKAGING / "pzc.1.in", self.later_pzc()]))
        self.assertIn("pzc flood WORLD.gpkg .gpkg files get wet.", page)
        self.assertIn("--depth-below-the-surface N in metres, roughly", page)


class Completion:
    """Types at a real shell. Each subclass says how to start its own."""

    def setUp(self):
        super().setUp()
        for name in ("work/my village.lua", "work/map.osm", "work/maps/a"):
            self.write(name, "")
        (self.folder / "bin").mkdir()
        (self.folder / "bin/pzc").symlink_to(PZC)
        self.environment = {"PATH": f"{self.folder}/bin:{os.environ['PATH']}", "HOME": self.folder, "TERM": "vt100"}

    def completed(self, typed):
        """The words of the line after Tab, as the shell would pass them on."""
        screen, terminal = os.openpty()
        with subprocess.Popen(self.shell(), stdin=terminal, stdout=terminal, stderr=terminal,
                              cwd=self.folder / "work", env=self.environment, start_new_session=True) as shell:
            os.close(terminal)
            try:
                self.await_text(screen, "ready>")
                os.write(screen, f"{typed}\t\x01printf '<%s>' \x05; echo ' end'ed\n".encode())
                return re.findall(r"<([^%<>]*)>", self.await_text(screen, " ended"))
            finally:
                shell.kill()
                os.close(screen)

    def await_text(self, screen, text):
        shown = ""
        while text not in shown:
            self.assertTrue(select.select([screen], [], [], 60)[0], f"the shell hangs after {shown!r}")
            shown += os.read(screen, 4096).decode()
        return shown

    def assert_completes(self, typed, word):
        self.assertEqual(self.completed(typed)[-1].rstrip("=/"), word)

    def test_commands_and_rule_files(self):
        self.assert_completes("pzc cyc", "cyclopedia")
        self.assert_completes("pzc my", "my village.lua")

    def test_each_command_has_its_own_options(self):
        self.assert_completes("pzc a.lua --met", "--metres-per-tile")
        self.assert_completes("pzc fetch --rep", "--replace")
        self.assert_completes("pzc check --rota", "--rota")

    def test_values(self):
        self.assert_completes("pzc a.lua --source map.", "map.osm")
        self.assert_completes("pzc cyclopedia --only h", "houses")
        self.assert_completes("pzc check map.", "map.osm")

    def test_new_commands_appear(self):
        self.later_pzc()
        self.assert_completes("../later/pzc fl", "flood")
        self.assert_completes("~/later/pzc flood --dep", "--depth-below-the-surface")
        self.assert_completes("../later/pzc flood --tide n", "neap")


class ExactCompletion(Completion):
    def test_values_are_of_the_right_kind(self):
        self.assert_completes("pzc a.lua --out ma", "maps")
        self.assert_completes("pzc a.lua --seed my", "my")
        self.assert_completes("pzc a.lua --rotation=", "--rotation=auto")
        self.assert_completes("pzc a.lua --rotation=a", "--rotation=auto")


class Bash(ExactCompletion, ManualCase):
    def shell(self):
        return ["bash", "--rcfile", self.write("bashrc", f"source '{PACKAGING}/pzc.bash'; PS1='ready>'")]


@needs("zsh")
class Zsh(ExactCompletion, ManualCase):
    def shell(self):
        self.write("functions/_pzc", (PACKAGING / "pzc.zsh").read_text())
        self.write(".zshrc", "fpath+=~/functions; autoload compinit; compinit -u; bindkey -e; PS1='ready>'")
        return ["zsh", "--no-globalrcs"]


@needs("fish")
class Fish(Completion, ManualCase):
    def completed(self, typed):
        """Fish can be asked what it would offer. Its loose matches are left out."""
        offers = subprocess.check_output(
            ["fish", "--no-config", "-c", "source $argv[1]; complete -C $argv[2]", PACKAGING / "pzc.fish", typed],
            cwd=self.folder / "work", env=self.environment, text=True).splitlines()
        offers = [offer for offer in offers if offer.startswith(typed.split()[-1])]
        return [offers[0].partition("\t")[0]] if len(offers) == 1 else typed.split()
