"""Gives the tests PoCL alone, and folders of their own."""

import os
from collections.abc import Iterator
from pathlib import Path

import pytest

import cldeck


@pytest.fixture(scope="session", autouse=True)
def _environment(tmp_path_factory: pytest.TempPathFactory) -> Iterator[None]:
    home = tmp_path_factory.mktemp("home")
    os.environ.update(XDG_DATA_HOME=str(home), XDG_CONFIG_HOME=str(home), XDG_CACHE_HOME=str(home))
    os.environ.update(OCL_ICD_VENDORS="/etc/OpenCL/vendors/pocl.icd", PYOPENCL_CTX="0")
    yield
    cldeck.release()


@pytest.fixture(autouse=True)
def _folder(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)
