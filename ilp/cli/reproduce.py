"""`ilp reproduce`"""

import json
from pathlib import Path
from typing import Annotated

from typer import Option

from ilp.cli.options import Json, WordNet

Folder = Annotated[Path, Option("--output", "-o", metavar="DIR", file_okay=False, help="For the theories.")]


def command(folder: Folder = Path("theories"), wordnet: WordNet = None, as_json: Json = False) -> None:
    """Run the paper's experiments, and print its tables beside ours."""
    from ilp.report.paper import format_reproduction
    from ilp.reproduction import reproduce
    from wordnet_bk import load_lexicon

    figures = reproduce(folder, load_lexicon(wordnet))
    print(json.dumps(figures) if as_json else format_reproduction(figures))
