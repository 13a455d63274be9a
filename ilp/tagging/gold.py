"""The right senses, as a table's sense columns give them."""

from ilp.attachment.table import Table
from ilp.tagging.candidates import FIELDS, PARTS_OF_SPEECH, numbered
from wordnet_bk import Lexicon
from wordnet_bk.ragged import Ragged

NO_SENSES = "Give them in columns named verb_sense, noun1_sense and noun2_sense."


def gold_senses(lexicon: Lexicon, table: Table) -> list[Ragged]:
    """For each slot, the synsets that are right in each row; none where the cell is empty."""
    slots = []
    for field, pos in zip(FIELDS, PARTS_OF_SPEECH.values(), strict=True):
        column = table.column(f"{field}_sense")
        cells, codes = numbered(column)
        found: list[list[int]] = []
        for cell in cells:
            found.append([])
            for sense in filter(None, map(str.strip, cell.split(";"))):
                synset = lexicon.find(sense)
                if synset is None or lexicon.pos(synset) != pos:
                    cause = f"{sense} is not a {field.rstrip('12')} sense of WordNet {lexicon.version}"
                    remedy = "Write a sense key (fund%1:21:00::), a name (fund.n.01) or an id (113358549)."
                    raise table.error(column.index(cell), cause, remedy)
                found[-1].append(synset)
        slots.append(Ragged.from_pairs(*Ragged.from_rows(found).gather(codes), len(table)))
    return slots
