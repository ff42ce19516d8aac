"""The raw files of each source, and whether this run can have them."""

import os
from collections.abc import Callable
from functools import cache
from pathlib import Path

from rlconf.data.datasets import Availability
from rlconf.data.sources import Fetcher, source_files
from rlconf.errors import InputError
from rlconf.installation import WORKFLOW
from rlconf.paper.plan.paths import ARCHIVE, DOWNLOADS
from rlconf.paper.settings import Config
from rlconf.sources import Sources, sources

# The reason that a source cannot be had, or None if it can.
WhyUnavailable = Callable[[str], str | None]


def link(config: Config, source: str) -> dict[str, str] | None:
    """A dataset's own `url` and `sha256`, or None if its files are listed in config/checksums."""
    dataset = config.datasets.get(source)
    if dataset and dataset.url and dataset.sha256:
        return {"url": dataset.url, "sha256": dataset.sha256.lower()}
    return None


def download_sources(config: Config, source: str) -> Sources:
    return sources("download", *([] if link(config, source) else [_checksum_list(source)]))


def look_for_sources(config: Config, may_download: bool) -> WhyUnavailable:
    """With `data: auto`, asking for a source that is not at hand downloads it."""
    # Set in the environment too, where the download jobs look for it.
    mirror = os.environ.setdefault("RLCONF_MIRROR", str(WORKFLOW.parent / "shared" / "data"))
    availability = Availability(config.data, Fetcher(Path(mirror), Path(DOWNLOADS)), may_download)

    @cache
    def why_unavailable(source: str) -> str | None:
        if Path(ARCHIVE.format(source=source)).is_file():
            return None
        try:
            listed = link(config, source) or WORKFLOW / _checksum_list(source)
            return availability.why_not(source_files(listed, config.data_url))
        except (InputError, OSError) as error:
            raise SystemExit(f"Error in source '{source}': {error}") from None

    return why_unavailable


def _checksum_list(source: str) -> str:
    return f"config/checksums/{source}.sha256"
