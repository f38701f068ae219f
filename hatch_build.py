"""The build hook: puts the browser bundle in the wheel, which then needs no Node."""

import runpy
from functools import cached_property
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BundleHook(BuildHookInterface):
    @cached_property
    def bundle(self) -> dict[str, Any]:
        return runpy.run_path(str(Path(self.root, "scripts", "bundle.py")))

    def dependencies(self) -> list[str]:
        if self.bundle["is_fresh"]() or self.bundle["system_npm"]():
            return []
        return [self.bundle["NODE_WHEEL"]]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.bundle["build"]()
