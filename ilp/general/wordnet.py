"""WordNet's predicates in the Prolog of a task that has `:- use_wordnet.`"""

from ilp.files import PROLOG_FOLDER
from ilp.logic.swipl import Prolog
from ilp.logic.terms import List, Term
from ilp.logic.writer import format_atom, format_term
from wordnet_bk import Lexicon
from wordnet_bk.feed import WORD_TABLES, FactFeed


def provide_wordnet(prolog: Prolog, lexicon: Lexicon) -> None:
    feed = FactFeed(lexicon)

    def facts(words: List) -> str:
        listed = ",".join(feed.facts_for(word for word in words.items if isinstance(word, str)))
        return f"wordnet_on_demand:add_words({format_term(words)}, [{listed}])"

    prolog.services["facts"] = facts
    prolog.run(f"use_module({format_atom(str(PROLOG_FOLDER / 'wordnet_on_demand.pl'))}, [])")
    prolog.run(f"load_files(user:{format_atom(str(PROLOG_FOLDER / 'wordnet.pl'))}, [])")
    prolog.run(f"wordnet_on_demand:on_demand([{','.join(WORD_TABLES)}])")


def task_words(prolog: Prolog) -> list[str]:
    words: Term = prolog.ask("wordnet_on_demand:task_words(Reply)")
    return list(map(str, words.items)) if isinstance(words, List) else []
