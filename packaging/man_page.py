"""Prints the man page: a template, filled in from the program's own --help texts.

usage: man_page.py TEMPLATE PROGRAM

A help text is paragraphs. The first has a line for each form of the command, and names the other
commands. One that is indented lists options. In both, two spaces or more start an explanation.
"""

import os
import re
import subprocess
import sys
import time
from pathlib import Path
from string import Template
from typing import Iterator, List, Tuple

EXIT_STATUS = "Exit status: "


def ask(program: str, *arguments: str) -> str:
    return subprocess.check_output([os.path.abspath(program), *arguments], encoding="utf-8").strip()


def escaped(text: str) -> str:
    text = text.replace("\\", r"\e").replace("-", r"\-")
    text = re.sub(r"[^\0-\x7f]", lambda letter: rf"\[u{ord(letter[0]):04X}]", text)
    return re.sub(r"^(?=[.'])", r"\\&", text, flags=re.M)


def styled(syntax: str) -> str:
    """What is typed as it stands is bold, and what the user supplies is italic."""
    def word(match: "re.Match[str]") -> str:
        font = "I" if match[0][0].isupper() else "B"
        return match[0] if match[0] == "options" else rf"\f{font}{escaped(match[0])}\fR"

    return re.sub(r"[\w-]+(\.\w+)?", word, syntax)


def entries(paragraph: str, start: str) -> Iterator[Tuple[str, str]]:
    """The term and explanation of each entry of a table. Lines that match `start` begin one."""
    for entry in re.split(rf"\n(?={start})", paragraph):
        term, *explanation = re.split(r"\s{2,}", entry.strip())
        yield term, " ".join(explanation)


def forms(usage: str) -> List[str]:
    return [term for term, _ in entries(usage.replace("Usage:", "", 1), " {7}pzc ")]


def body(paragraphs: List[str]) -> Iterator[str]:
    for number, paragraph in enumerate(paragraphs):
        if paragraph.startswith("  -"):
            for option, explanation in entries(paragraph, "  -"):
                yield from (".TP", styled(option), escaped(explanation))
        elif paragraph.startswith(EXIT_STATUS):
            yield from (".SH EXIT STATUS", escaped(paragraph[len(EXIT_STATUS):]))
        else:
            yield from (".PP" if number else "", escaped(paragraph))


def synopsis(usages: List[str]) -> str:
    return "\n.br\n".join(map(styled, usages))


def sections(program: str) -> Iterator[str]:
    usage, *paragraphs = ask(program, "--help").split("\n\n")
    names = re.findall(r"^(?:Usage:| {6}) pzc ([a-z][a-z-]*)", usage, re.M)
    commands = {name: ask(program, name, "--help").split("\n\n") for name in names}
    usages = forms(usage)[:1] + [form for text in commands.values() for form in forms(text[0])]
    yield from (".SH SYNOPSIS", synopsis(usages), ".SH DESCRIPTION")
    yield from body([text for text in paragraphs if not text.startswith(EXIT_STATUS)])
    yield ".SH COMMANDS"
    for name, (own_usage, *own_paragraphs) in commands.items():
        yield from (f".SS pzc {escaped(name)}", synopsis(forms(own_usage)), ".PP")
        yield from body(own_paragraphs)
    yield from body([text for text in paragraphs if text.startswith(EXIT_STATUS)])


def main(template: str, program: str) -> None:
    built = time.gmtime(int(os.environ.get("SOURCE_DATE_EPOCH", time.time())))
    print(Template(Path(template).read_text("utf-8")).substitute(
        date=time.strftime("%Y-%m-%d", built),
        version=ask(program, "--version"),
        help="\n".join(filter(None, sections(program)))), end="")


if __name__ == "__main__":
    main(*sys.argv[1:])
