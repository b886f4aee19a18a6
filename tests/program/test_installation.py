"""What `cmake --install` and the Debian package hold, used from outside the build."""

import os
import re
import shlex
import subprocess
from pathlib import Path

import pytest
from helpers import BUILD, QUICK, draw_svg, needs_plain_build, options_in_help, vitral

pytestmark = needs_plain_build
PROGRAMS = [name for name in ("vitral", "vitral-gui", "vitral-mpi") if (BUILD / name).exists()]


def output_of(*command, **options):
    return subprocess.check_output(command, text=True, **options)


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    folder = tmp_path_factory.mktemp("prefix")
    output_of("cmake", "--install", BUILD, "--prefix", folder)
    return folder


def completions(prefix, line):
    words = line.split(" ")
    script = f"""
        source /usr/share/bash-completion/bash_completion
        source {prefix}/share/bash-completion/completions/{words[0]}
        COMP_WORDS=({shlex.join(words)}) COMP_CWORD={len(words) - 1}
        COMP_LINE={shlex.quote(line)} COMP_POINT={len(line)}
        _vitral {words[0]}
        echo "${{COMPREPLY[@]}}"
    """
    environment = os.environ | {"PATH": f"{prefix}/bin:{os.environ['PATH']}"}
    return set(output_of("bash", "-c", script, env=environment).split())


def test_the_installed_program_draws_the_installed_example(prefix):
    example = prefix / "share/doc/vitral/examples/astronaut.jpg"
    vitral(example, *QUICK, program=prefix / "bin/vitral")
    assert len(draw_svg("astronaut.vitral.svg", (64, 64)).getcolors(4096)) > 20
    assert sorted(os.listdir(prefix / "bin")) == PROGRAMS


@pytest.mark.parametrize("program", PROGRAMS)
def test_the_manual_gives_each_option_a_paragraph(prefix, program):
    page = (prefix / f"share/man/man1/{program}.1").read_text().replace("\\-", "-")
    tags = re.findall(r"^\.TP\n.*?(--[\w-]+)", page, re.MULTILINE)
    assert f".SH SYNOPSIS\n.B {program}\n" in page
    assert set(tags) == set(options_in_help(BUILD / program))


def test_completion_offers_every_option_and_only_to_its_commands(prefix):
    evolve, profile = (completions(prefix, line) for line in ("vitral --", "vitral profile --"))
    assert evolve | profile == set(options_in_help())
    assert "--sweep" in profile - evolve
    assert completions(prefix, "vitral render --s") >= {"--save-target"}
    assert completions(prefix, "vitral render --se") == set()


@pytest.mark.parametrize(
    "line, expected",
    [
        ("vitral re", {"resume", "render", "red.png"}),
        ("vitral --json re", {"red.png"}),
        ("vitral a.png --weights re", {"red.png"}),
        ("vitral a.png -m line,tri", {"line,triangle"}),
        ("vitral a.png --mutation=r", {"random"}),
        ("vitral a.png -n ", set()),
        ("vitral profile --engine cpu,g", {"cpu,gl"}),
    ],
)
def test_completion_knows_the_values(prefix, line, expected):
    Path("red.png").touch()
    assert completions(prefix, line) == expected


@pytest.mark.skipif("vitral-gui" not in PROGRAMS, reason="built without GLFW or Dear ImGui")
def test_the_app_has_a_menu_entry_an_icon_and_its_own_completion(prefix):
    assert output_of("desktop-file-validate", prefix / "share/applications/vitral.desktop") == ""
    assert draw_svg(prefix / "share/icons/hicolor/scalable/apps/vitral.svg", (16, 16)).getbbox()
    assert completions(prefix, "vitral-gui --out") == {"--output-size"}


def test_the_package_depends_on_the_libraries_that_are_linked_or_loaded():
    output_of("cpack", "--config", BUILD / "CPackConfig.cmake")
    (package,) = Path().glob("*.deb")
    depends = {entry.split()[0] for entry in output_of("dpkg", "-f", package, "Depends").split(",")}
    assert depends >= {"libjansson4", "libegl1", "libheif1"}
    assert "./usr/bin/vitral\n" in output_of("dpkg", "-c", package)
