"""Upcard installs on every platform, and plays on the oldest libraries and the newest Python.

These need the package index and a minute, so `scripts/platforms` runs them and `scripts/test` not.
"""

import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from hatch_build import NODE_FROM_PYPI

ROOT = Path(__file__).parents[1]
OLDEST_PYTHON, NEWEST_PYTHON = "3.11", "3.15"
PYTHON_FOR_NUMBA = "3.13"  # The last for which it has wheels for Intel Macs.
PLATFORMS = (
    *("x86_64-manylinux_2_28", "aarch64-manylinux_2_28", "x86_64-unknown-linux-musl"),
    *("x86_64-apple-darwin", "aarch64-apple-darwin"),
    *("x86_64-pc-windows-msvc", "aarch64-pc-windows-msvc"),
)


def uv(*arguments, given=None):
    command = [sys.executable, "-m", "uv", "--quiet", *map(str, arguments)]
    result = subprocess.run(command, input=given, cwd=ROOT, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    return result.stdout


def resolve(platform, python, *wanted, given=None):
    """Fails unless everything wanted has a wheel there, since a host may have no compiler."""
    where = ("--python-platform", platform, "--python-version", python)
    return uv("pip", "compile", "--only-binary=:all:", *where, *wanted, given=given)


@pytest.mark.parametrize("platform", PLATFORMS)
@pytest.mark.parametrize("python", [OLDEST_PYTHON, NEWEST_PYTHON])
def test_the_servers_pins_and_the_pages_build_have_wheels(platform, python):
    build = tomllib.loads((ROOT / "pyproject.toml").read_text())["build-system"]["requires"]
    resolve(platform, python, "-", given="\n".join([*build, NODE_FROM_PYPI]))
    pins = ("requirements/serve.txt", "pyproject.toml", "--extra=postgres")
    assert "psycopg==" in resolve(platform, python, *pins)


@pytest.mark.parametrize("platform", [each for each in PLATFORMS if "musl" not in each])
def test_the_simulators_and_developers_pins_have_wheels(platform):
    assert "numba==" in resolve(platform, PYTHON_FOR_NUMBA, "requirements/check.txt")


def test_the_source_uses_nothing_that_windows_lacks():
    mypy = [sys.executable, "-m", "mypy", "--platform", "win32", "--cache-dir", ".mypy_cache/win32"]
    sources = ("src", "scripts/bootstrap.py", "hatch_build.py")
    result = subprocess.run([*mypy, *sources], cwd=ROOT, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout


@pytest.fixture(scope="module", params=["lowest versions", "newest Python"])
def installed(request, tmp_path_factory):
    """A new environment's folder of programs. Upcard itself is the checkout's, with its page."""
    home = tmp_path_factory.mktemp("environment")
    if request.param == "lowest versions":
        python = version = OLDEST_PYTHON
        wanted = ("pyproject.toml", "--all-extras", "--resolution=lowest-direct")
    else:
        python, version = os.environ.get("NEWEST_PYTHON", NEWEST_PYTHON), NEWEST_PYTHON
        wanted = ("requirements/serve.txt",)
    uv("venv", "--python", python, home)
    assert f"version_info = {version}" in (home / "pyvenv.cfg").read_text()
    uv("pip", "install", "--python", home, "--only-binary=:all:", "--requirement", *wanted)
    (site,) = home.glob("lib/*/site-packages")
    (site / "upcard.pth").write_text(str(ROOT / "src"))
    return [home / "bin/python", "-m", "upcard"]


def test_a_signed_in_hand_is_played_coached_and_recorded(installed, launch, database_url):
    server = launch(database_url, "--metrics", "--public-url", "Straße.test", command=installed)
    (script,) = re.findall(r'type="module"[^>]* src="([^"]+)"', server.get("/").text)
    assert server.get(script).status_code == 200
    token = server.register("Łukasz")
    player = server.connect().join(game="classic", token=token)
    while player.act("deal")["phase"] != "playing":
        pass
    while player.view["phase"] == "playing":
        player.act(player.ok("advise")["best"])
    assert sum(server.stats(token).values()) == player.view["round"]
    assert "<svg" in server.get(f"/api/tables/{player.code}/qr.svg").text
    assert "upcard_database_up 1.0" in server.get("/metrics").text
    listed = subprocess.check_output([*installed, "accounts", "list", "--database", database_url])
    assert "Łukasz" in listed.decode()
    assert server.stop() == 0
    assert not re.search("Traceback|Warning", server.output)


@pytest.mark.parametrize("installed", ["lowest versions"], indirect=True)
def test_the_simulator_runs_on_the_lowest_versions(installed):
    arguments = ("simulate", "casino", "--play", "chart", "--hands", "1000", "--json")
    assert b'"by_true_count"' in subprocess.check_output([*installed, *arguments])
