"""Make a `.deb` beside a bundle: `python deb.py BUNDLE WORK_FOLDER`."""

import shutil
import subprocess
import sys
import textwrap
from pathlib import Path

import desktop

from qtcards import __version__
from qtcards.bundled import APP_ID
from qtcards.words import about, translator

RECOMMENDS = "fonts-noto-cjk, speech-dispatcher, speech-dispatcher-espeak-ng, xdg-utils"
# Qt does without these plug-ins where their libraries are missing.
OPTIONAL = ("platformthemes", "wayland", "Wayland", "WlShell")


def output(*command: str | Path, cwd: Path | None = None) -> str:
    """Run a tool, which must succeed."""
    return subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout


def write_share(share: Path) -> None:
    """Write the desktop's files, and have the validators read them."""
    for name, data in desktop.files().items():
        (share / name).parent.mkdir(parents=True, exist_ok=True)
        (share / name).write_bytes(data)
    subprocess.run(["desktop-file-validate", *share.glob("applications/*")], check=True)
    subprocess.run(
        ["appstreamcli", "validate", "--no-net", share / f"metainfo/{APP_ID}.metainfo.xml"],
        check=True,
    )


def dependencies(bundle: Path, work: Path) -> str:
    """Name the packages whose libraries the bundle loads."""
    (work / "debian").mkdir()
    (work / "debian" / "control").touch()
    libraries = [path for path in bundle.rglob("*.so*") if not path.is_symlink()]
    needed = [
        path
        for path in libraries
        if not any(word in str(path.relative_to(bundle)) for word in OPTIONAL)
    ]
    own = [f"-l{folder}" for folder in {path.parent for path in libraries}]
    quiet = ["--warnings=0", "--ignore-missing-info"]
    found = output("dpkg-shlibdeps", "-O", *quiet, *own, bundle / "qtcards", *needed, cwd=work)
    return found.strip().removeprefix("shlibs:Depends=")


def build(bundle: Path, work: Path) -> Path:
    """Return the package's path."""
    shutil.rmtree(work, ignore_errors=True)
    root, words = work / "root", about.for_the_desktop()
    shutil.copytree(bundle, home := root / "usr/lib/qtcards", symlinks=True)
    write_share(root / "usr/share")
    for folder in ("usr/bin", "usr/share/doc/qtcards", "DEBIAN"):
        (root / folder).mkdir(parents=True)
    (root / "usr/bin/qtcards").symlink_to("../lib/qtcards/qtcards")
    (root / "usr/share/doc/qtcards/licences").symlink_to("../../../lib/qtcards/licences")
    notices = (home / "licences/qtcards/licenses/LICENSE", home / "licences/README.txt")
    (root / "usr/share/doc/qtcards/copyright").write_bytes(
        b"\n".join(map(Path.read_bytes, notices))
    )
    architecture = output("dpkg", "--print-architecture").strip()
    details = textwrap.fill(words["description"], initial_indent=" ", subsequent_indent=" ")
    fields = {
        "Package": "qtcards",
        "Version": __version__,
        "Architecture": architecture,
        "Maintainer": "The QtCards developers <none@qtcards.invalid>",
        "Installed-Size": output("du", "-sk", root).split()[0],
        "Depends": f"{dependencies(home, work)}, fonts-dejavu-core",
        "Recommends": RECOMMENDS,
        "Suggests": "orca",
        "Section": "games",
        "Priority": "optional",
        "Description": f"{words['summary']}\n{details}",
    }
    (root / "DEBIAN/control").write_text("".join(f"{k}: {v}\n" for k, v in fields.items()), "utf-8")
    output("chmod", "-R", "u=rwX,go=rX", root)
    package = bundle.with_name(f"qtcards_{__version__}_{architecture}.deb")
    output("dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, package)
    return package


if __name__ == "__main__":
    translator.use(translator.SOURCE_LANGUAGE)
    built = build(*map(Path, sys.argv[1:]))
    print(f"{built}: {built.stat().st_size / 1e6:.1f} MB")
