import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest


class Project:
    """A folder of documents, and the real command run in it."""

    # Under Wine the package is on the path but not installed, so there is no stylecheck.exe.
    command = shutil.which("stylecheck", path=Path(sys.executable).parent)
    slip = "同期は毎時始まります。対象は変更分だけです。転送には専用の回線を使う。\n"
    mended = slip.replace("使う", "使います")

    def __init__(self, folder, environment):
        self.folder = folder
        self.environment = environment

    def write(self, files):
        for name, content in files.items():
            path = self.folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content.encode() if isinstance(content, str) else content)

    def read(self, name):
        return (self.folder / name).read_bytes().decode()

    def start(self, *arguments, env=None, cwd=".", **options):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        return subprocess.Popen(
            [
                *([self.command] if self.command else [sys.executable, "-m", "stylecheck"]),
                *arguments,
            ],
            cwd=self.folder / cwd,
            env=self.environment | (env or {}),
            **pipes | options,
        )

    def run(self, *arguments, stdin=b"", **options):
        process = self.start(*arguments, **options)
        data = stdin.encode() if isinstance(stdin, str) else stdin
        stdout, stderr = process.communicate(data, timeout=120)
        assert b"Traceback" not in stderr
        done = subprocess.CompletedProcess(arguments, process.returncode, stdout, stderr)
        done.out, done.err = (s.decode(errors="replace") for s in (stdout or b"", stderr))
        return done

    def findings(self, *arguments, **options):
        done = self.run("lint", "--format", "json", *arguments, **options)
        assert done.returncode in (0, 1), done.err
        return json.loads(done.out)

    def flagged(self, *arguments, **options):
        return [f"{f['path']}:{f['line']}" for f in self.findings(*arguments, **options)]

    def error(self, *arguments, **options):
        """The one line of a run that could not go on."""
        done = self.run(*arguments, **options)
        assert (done.returncode, done.out) == (2, "")
        [line] = done.err.splitlines()
        return line


@pytest.fixture(scope="session")
def environment(tmp_path_factory):
    left_out = ("PYTHONDONTWRITEBYTECODE", "PYTHONUNBUFFERED", "GITHUB_WORKSPACE", "NO_COLOR")
    return {key: value for key, value in os.environ.items() if key not in left_out} | {
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        "HOME": str(tmp_path_factory.mktemp("home")),
    }


@pytest.fixture
def project(tmp_path, environment):
    return Project(tmp_path, environment)
