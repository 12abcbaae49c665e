"""The README and the manual must be true, and with the completions they must cover everything."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from program import KAVADE, ROOT, SAMPLES, commands, run, write

PAGES = [ROOT / "README.md", *sorted((ROOT / "man").glob("*.md"))]


def examples_in(page):
    """Each command in a console block, with the output shown for it."""
    blocks = re.findall(r"^```console\n(.*?)^```", page.read_text(), re.M | re.S)
    return [example for block in blocks for example in
            re.findall(r"^\$ ((?:.*[\\|]\n)*.*)\n((?:(?!\$ ).*\n)*)", block, re.M)]


def shell_output(command):
    path = f"{Path(KAVADE).parent}:{os.environ['PATH']}"
    return subprocess.run(["bash", "-c", command], stdin=subprocess.DEVNULL, text=True,
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT, timeout=300,
                          env={**os.environ, "PATH": path}).stdout


def flags_of(command):
    rows = re.findall(r"^  (?:-\w, )?(--[\w-]+)(?:, (--[\w-]+))?", run(command, "--help").stdout,
                      re.M)
    return {name for row in rows for name in row if name}


@pytest.mark.optimised_only
@pytest.mark.parametrize("page", [page for page in PAGES if examples_in(page)],
                         ids=lambda page: page.name)
def test_the_commands_shown_give_the_output_shown(page):
    shutil.copytree(SAMPLES, "samples")
    for command, shown in examples_in(page):
        pattern = "".join(r"(?:.*\n)*" if line == "..." else re.escape(line) + "\n"
                          for line in shown.splitlines())
        output = shell_output(command)
        assert re.fullmatch(pattern, output), f"$ {command}\n{output}"


def test_the_manual_has_every_command_with_exactly_its_flags():
    manual = (ROOT / "man/kavade.1.md").read_text()
    common = set(re.findall(r"`(--[\w-]+)", manual.split("# COMMON FLAGS")[1].split("\n# ")[0]))
    for command in commands():
        section = re.search(rf"^## {command}\b.*?(?=^#)", manual, re.M | re.S)[0]
        assert flags_of(command) <= common | set(re.findall(r"--[\w-]+", section)), command
        assert set(re.findall(r"^`(?:-\w`, `)?(--[\w-]+)", section, re.M)) <= flags_of(command)


def test_the_manual_has_every_finding_code():
    codes = re.findall(r'^KAVADE_CODE\(\w+, "(.*)"',
                       (ROOT / "src/core/findings/codes.def").read_text(), re.M)
    manual = (ROOT / "man/kavade-kgn.5.md").read_text()
    assert len(codes) > 50 and [code for code in codes if f"`{code}`" not in manual] == []


def bash_offers(line):
    words = " ".join(f"'{word}'" for word in line.split(" "))
    offers = shell_output(f"source kavade.bash; COMP_WORDS=({words}); "
                          f"COMP_CWORD={line.count(' ')}; _kavade; echo ${{COMPREPLY[*]}}")
    return set(offers.split())


def fish_offers(line):
    offers = shell_output(f"fish --no-config -c \"source kavade.fish; complete -C '{line}'\"")
    return {offer.split("\t")[0] for offer in offers.splitlines()}


@pytest.mark.parametrize("shell, offers", [("bash", bash_offers), ("fish", fish_offers)])
def test_a_shell_completes_every_command_and_flag(shell, offers):
    write(f"kavade.{shell}", run("completions", shell).stdout)
    assert offers("kavade ") == set(commands())
    for command in commands():
        assert offers(f"kavade {command} --") == flags_of(command)
    assert offers("kavade moves --game t") == {"teen-goti", "talluka"}
    assert offers("kavade convert --to b") == {"booklet"}


def test_zsh_is_told_every_flag():
    write("_kavade", run("completions", "zsh").stdout)
    for command in commands():
        told = shell_output(f"zsh -f -c '_arguments() print -rl -- $@; words=(kavade {command} -);"
                            " CURRENT=3; source ./_kavade'")
        assert set(re.findall(r"^\*?(--[\w-]+)\[", told, re.M)) == flags_of(command)


def test_vim_knows_each_kind_of_token():
    write("g.kgn", '[Game "x"]\n12. 4,2: Cx7=DP/LC! (c1-e1) {a {b} c} 1/2-1/2\n{[#]}\n')
    places = "[[1,2],[1,8],[2,1],[2,5],[2,10],[2,19],[2,21],[2,22],[2,36],[2,39],[3,3]]"
    write("probe.vim", f"""set runtimepath^={ROOT}/grammar/vim encoding=utf-8
        filetype on | syntax on | edit g.kgn
        call writefile(map({places}, 'synIDattr(synID(v:val[0], v:val[1], 1), "name")'), 'found')
        quit""")
    shell_output("vim -u NONE -i NONE -N -es -S probe.vim")
    assert Path("found").read_text().split() == [
        "kgn" + name for name in
        "Tag Value Number Throw Move Mark Variation Move Braces Result Embedded".split()]
