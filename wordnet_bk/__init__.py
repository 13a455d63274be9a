"""WordNet's nouns and verbs as arrays, as predicates of words, and as Prolog facts."""

from wordnet_bk.lexicon import Lexicon, load_lexicon

__all__ = ["Lexicon", "load_lexicon"]
