"""`rlconf explain`."""

import shlex
from collections.abc import Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from rlconf.cli.terminal import note, standard_output
from rlconf.errors import InputError
from rlconf.installation import WORKFLOW

if TYPE_CHECKING:
    from rlconf.paper.trails import Claim


def explain(
    claim: Annotated[
        str | None, Argument(metavar="[CLAIM]", help="A claim's id. Without one, lists them all.")
    ] = None,
    folder: Annotated[
        Path, Option("--in", metavar="DIR", help="Where the paper was built.")
    ] = Path(),
    files: Annotated[
        bool, Option("--files", help="Also list the checksum of each raw file.")
    ] = False,
) -> None:
    """Show where a number of the paper comes from, and how to rerun that step.

    \b
    Examples:
      rlconf explain | grep differs
      rlconf explain lebreton-exp1.confidence.valence.F
      rlconf explain lebreton-exp2.full.v.estimate --in paper
    """
    from rlconf.cli.explanation import build_command, explanation
    from rlconf.paper.provenance import read_rows
    from rlconf.paper.trails import CLAIMS

    built = (folder / CLAIMS).is_file()
    claims = (
        {row["id"]: row for row in read_rows(folder / CLAIMS)} if built else _published_claims()
    )
    how_to_build = (
        f"There is no {folder / CLAIMS} yet. Name a built folder with --in, or build it:\n"
        f"  {shlex.join(build_command(folder, CLAIMS, cores=8))}"
    )
    if claim is None:
        _list(claims)
        if not built:
            note(how_to_build)
    elif claim not in claims:
        raise InputError(_no_such_claim(claim, list(claims)))
    elif not built:
        raise InputError(how_to_build)
    else:
        text = explanation(claims[claim], folder, files)
        with standard_output() as out:
            print(text, file=out)


def _published_claims() -> dict[str, "Claim"]:
    from rlconf.paper.verdicts.published import read_claims

    return {
        claim.id: {"published": claim.printed.text, "ours": "", "verdict": "not built"}
        for claim in read_claims(*sorted((WORKFLOW / "config" / "claims").glob("*.yaml")))
    }


def _list(claims: Mapping[str, "Claim"]) -> None:
    from rlconf.paper.trails import shown_value

    rows = [("id", "published", "ours", "verdict")]
    rows += [
        (name, c["published"], shown_value(c, "ours", 4) or "-", c["verdict"])
        for name, c in claims.items()
    ]
    width = max(len(row[0]) for row in rows)
    lines = [
        f"{name:{width}}  {theirs:>10}  {ours:>10}  {verdict}"
        for name, theirs, ours, verdict in rows
    ]
    with standard_output() as out:
        print("\n".join(lines), file=out)


def _no_such_claim(claim: str, known: list[str]) -> str:
    containing = [name for name in known if claim.lower() in name.lower()]
    close = containing[:10] or get_close_matches(claim, known, n=5)
    hint = "\n  ".join([" Did you mean:", *close]) if close else ""
    return f"There is no claim '{claim}'.{hint}\n`rlconf explain` lists them all."
