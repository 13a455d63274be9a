"""Rebuild this folder from NLTK's `ppattach` corpus: python data/rrr/build.py CORPORA"""

import argparse
import gzip
import shutil
from pathlib import Path

HERE = Path(__file__).parent
SETS = {"training": "train.txt", "devset": "dev.txt", "test": "test.txt"}


def build(corpora: Path, target: Path = HERE) -> None:
    source = corpora / "ppattach"
    for theirs, ours in SETS.items():
        shutil.copyfile(source / theirs, target / ours)
    # Without a name or a time in its header, the archive is the same at every build.
    with (target / "bitstrings.gz").open("wb") as file, gzip.GzipFile("", "wb", 9, file, mtime=0) as archive:
        archive.write((source / "bitstrings").read_bytes())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path, help="the folder that holds ppattach/")
    build(parser.parse_args().corpora)
