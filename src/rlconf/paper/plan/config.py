"""Checks a config against its schema, and types it."""

import json
from collections.abc import Mapping
from functools import cache
from typing import Any

import yaml
from jsonschema import Draft202012Validator, ValidationError
from jsonschema.exceptions import best_match

from rlconf.errors import InputError
from rlconf.installation import WORKFLOW
from rlconf.paper.settings import Config, from_plain

DEFAULT_FILES = ("config", "datasets", "simulation")


@cache
def _read(name: str) -> dict[str, Any]:
    return yaml.load((WORKFLOW / "config" / f"{name}.yaml").read_bytes(), yaml.CSafeLoader)


def default_config() -> dict[str, Any]:
    return {key: value for name in DEFAULT_FILES for key, value in _read(name).items()}


def forks() -> dict[str, tuple[Any, ...]]:
    """The values of each method setting, with the default first."""
    methods = _read("schema")["$defs"]["methods"]["properties"]
    return {name: tuple(rule["enum"]) for name, rule in methods.items()}


def parse_config(config: Mapping[str, Any]) -> Config:
    if problem := best_match(Draft202012Validator(_read("schema")).iter_errors(config)):
        where = ".".join(map(str, ["config", *problem.absolute_path]))
        raise InputError(f"{where}: {_explain(problem)}")
    parsed = from_plain(Config, config)
    folders: dict[str, str] = {}
    for name in parsed.datasets:
        if (twin := folders.setdefault(name.casefold(), name)) != name:
            raise InputError(
                f"config.datasets: '{name}' and '{twin}' would share a folder on Windows and macOS."
            )
    for study, size in parsed.recovery.items():
        if unknown := [name for name in size.fits_from if name not in parsed.datasets]:
            raise InputError(f"config.recovery.{study}: there is no dataset '{unknown[0]}'.")
    return parsed


def with_numbers(value: Any) -> Any:
    """Snakemake leaves the numbers in `--config "methods={surprise_floor: 0.1}"` as text."""
    if isinstance(value, dict):
        return {key: with_numbers(item) for key, item in value.items()}
    if isinstance(value, list):
        return list(map(with_numbers, value))
    try:
        return json.loads(value)
    except (TypeError, ValueError):
        return value


def _explain(problem: ValidationError) -> str:
    if problem.validator == "additionalProperties":
        allowed = problem.schema.get("properties", {})
        unknown = next(key for key in problem.instance if key not in allowed)
        return f"unknown key '{unknown}'. The keys here are: {', '.join(allowed)}."
    if problem.validator == "pattern" and "description" in problem.schema:
        return f"'{problem.instance}' is not allowed: {problem.schema['description']}"
    return f"{problem.message}."
