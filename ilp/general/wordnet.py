"""WordNet's predicates in the Prolog of a task that has `:- use_wordnet.`"""

from ilp.files import PROLOG_FOLDER
from ilp.logic.swipl import Prolog
from ilp.logic.terms import List
from ilp.logic.writer import format_atom, format_term
from wordnet_bk import Lexicon
from wordnet_bk.feed import BACKGROUND_NAMES, ID_PREDICATES, WORD_TABLES, FactFeed

# So that a task's own clause for one of these adds to WordNet, and does not replace it.
OPEN_PREDICATES = ", ".join(f"multifile({name}/2)" for name in ID_PREDICATES)


def provide_wordnet(prolog: Prolog, lexicon: Lexicon) -> bool:
    """Whether the task adds clauses of its own to WordNet's."""
    feed, own = FactFeed(lexicon), prolog.items("questions:own_names(2, Reply)")

    def facts(words: List) -> str:
        listed = ",".join(feed.facts_for(word for word in words.items if isinstance(word, str)))
        return f"wordnet_on_demand:add_words({format_term(words)}, [{listed}])"

    prolog.services["facts"] = facts
    prolog.run(f"use_module({format_atom(str(PROLOG_FOLDER / 'wordnet_on_demand.pl'))}, [])")
    prolog.run(OPEN_PREDICATES)
    prolog.run(f"load_files(user:{format_atom(str(PROLOG_FOLDER / 'wordnet.pl'))}, [])")
    prolog.run(f"wordnet_on_demand:on_demand([{','.join(WORD_TABLES)}])")
    return not set(BACKGROUND_NAMES).isdisjoint(own)


def task_words(prolog: Prolog) -> list[str]:
    return list(map(str, prolog.items("wordnet_on_demand:task_words(Reply)")))
