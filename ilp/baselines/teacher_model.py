"""A pretrained encoder, fine-tuned to attach quadruples or asked for words. Only this module needs torch."""

import random
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Self

import numpy as np
import torch
import transformers
from numpy.typing import NDArray
from transformers import AutoModelForMaskedLM, AutoModelForSequenceClassification, AutoTokenizer

from ilp.attachment.quadruple import ATTACHMENTS, Quadruple
from ilp.baselines.teacher_candidates import Gap, doubt_by_preposition
from ilp.errors import InputError
from ilp.progress import progress

LABELS = dict(enumerate(ATTACHMENTS))
LEARNING_RATE = 4e-5
WARM_UP_SHARE = 0.06
TRAINING_BATCH = 64
LABELLING_BATCH = 256
MAX_TOKENS = 64
LIKELY_WORDS = 200
ENCODER_REMEDY = "Name a Hugging Face encoder with safetensors weights, or its folder."

transformers.logging.set_verbosity_error()
transformers.logging.disable_progress_bar()


@dataclass(frozen=True, slots=True)
class Teacher:
    tokenizer: Any
    network: Any

    @classmethod
    def fine_tuned(
        cls,
        encoder: str,
        quadruples: Sequence[Quadruple],
        attachments: Sequence[str],
        weights: Sequence[float],
        *,
        epochs: int = 2,
        bfloat16: bool = False,
        seed: int = 0,
    ) -> Self:
        torch.manual_seed(seed)
        teacher = cls(*_read(AutoModelForSequenceClassification, encoder, ENCODER_REMEDY, id2label=LABELS))
        network, tokens = teacher.network.train(), teacher._tokens(quadruples)
        targets = torch.tensor([ATTACHMENTS.index(attachment) for attachment in attachments])
        shares = torch.tensor(weights) * len(weights) / sum(weights) / TRAINING_BATCH
        doubt = doubt_by_preposition(quadruples, attachments)
        batches = _training_batches(tokens, [doubt[each.prep] for each in quadruples], epochs, seed)

        # Training sees few rows of the embedding table, which is a third of the optimiser's work.
        network.get_input_embeddings().requires_grad_(False)
        optimiser = torch.optim.AdamW(network.parameters(), lr=LEARNING_RATE, fused=True)
        schedule = transformers.get_linear_schedule_with_warmup(
            optimiser, int(WARM_UP_SHARE * len(batches)), len(batches)
        )
        with progress("Fine-tuning the teacher", len(batches)) as advance:
            for rows in batches:
                with torch.autocast("cpu", torch.bfloat16, enabled=bfloat16):
                    logits = network(torch.tensor([tokens[row] for row in rows])).logits
                losses = torch.nn.functional.cross_entropy(logits.float(), targets[rows], reduction="none")
                (losses @ shares[rows]).backward()
                torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
                optimiser.step()
                schedule.step()
                optimiser.zero_grad()
                advance(1)
        _set_to_answer(teacher.network, bfloat16)
        return teacher

    @classmethod
    def load(cls, folder: Path, *, bfloat16: bool = False) -> Self:
        remedy = "Name a folder that --save-teacher wrote."
        if not folder.is_dir():
            raise InputError("is not a folder", str(folder), remedy=remedy)
        teacher = cls(*_read(AutoModelForSequenceClassification, str(folder), remedy))
        if teacher.network.config.id2label != LABELS:
            raise InputError("holds a model that was not taught to attach", str(folder), remedy=remedy)
        _set_to_answer(teacher.network, bfloat16)
        return teacher

    def save(self, folder: Path) -> None:
        """Write the new `folder` whole or not at all."""
        with TemporaryDirectory(dir=folder.parent, prefix=f".{folder.name}.") as scratch:
            draft = Path(scratch, "teacher")
            self.network.save_pretrained(draft)
            self.tokenizer.save_pretrained(draft)
            draft.rename(folder)

    def noun_probability(self, quadruples: Sequence[Quadruple]) -> NDArray[np.float64]:
        tokens = self._tokens(quadruples)
        probability = np.empty(len(tokens))
        with torch.inference_mode():
            for rows in _batches(tokens, range(len(tokens)), LABELLING_BATCH):
                logits = self.network(torch.tensor([tokens[row] for row in rows])).logits
                probability[rows] = logits.float().softmax(1)[:, ATTACHMENTS.index("N")].numpy()
        return probability

    def _tokens(self, quadruples: Sequence[Quadruple]) -> list[list[int]]:
        # The leading space makes the verb the token that it is inside a sentence.
        texts = [f" {quadruple}".replace("_", " ") for quadruple in quadruples]
        rows = self.tokenizer(texts, truncation=True, max_length=MAX_TOKENS)["input_ids"]
        return [
            tokens[:-1] for tokens in rows
        ]  # the closing token says nothing and costs a sixth of the work


class WordProposer:
    """Samples words for a gap from the encoder as it was pretrained."""

    def __init__(self, encoder: str, *, bfloat16: bool = False, seed: int = 0) -> None:
        self._tokenizer, self._network = _read(AutoModelForMaskedLM, encoder, ENCODER_REMEDY)
        _set_to_answer(self._network, bfloat16)
        self._chance = torch.Generator().manual_seed(seed)
        self._texts = self._tokenizer.batch_decode([[token] for token in range(len(self._tokenizer))])
        # After another word a token that opens a word decodes with a space, whatever the tokenizer.
        opener = self._tokenizer("a", add_special_tokens=False)["input_ids"]
        pairs = self._tokenizer.batch_decode([[*opener, token] for token in range(len(self._texts))])
        self._words = torch.tensor([n for n, text in enumerate(pairs) if re.fullmatch("a [a-z]{3,}", text)])

    def __call__(self, gaps: Sequence[Gap], count: int) -> list[list[str]]:
        mask = self._tokenizer.mask_token
        frames = ([mask if at == slot else word for at, word in enumerate(words)] for words, slot in gaps)
        # The articles keep a gap for a noun from being filled with one.
        texts = ["They {} the {} {} the {}.".format(*words).replace("_", " ") for words in frames]
        tokens = self._tokenizer(texts, truncation=True, max_length=MAX_TOKENS)["input_ids"]
        usable = [row for row, each in enumerate(tokens) if each.count(self._tokenizer.mask_token_id) == 1]
        proposals: list[list[str]] = [[] for _ in gaps]
        for rows in _batches(tokens, usable, LABELLING_BATCH):
            likely = self._logits(torch.tensor([tokens[row] for row in rows])).topk(LIKELY_WORDS)
            picks = torch.multinomial(likely.values.softmax(1), count, generator=self._chance)
            for row, words in zip(rows, self._words[likely.indices.gather(1, picks)].tolist(), strict=True):
                proposals[row] = [self._texts[word].strip() for word in words]
        return proposals

    def _logits(self, batch: torch.Tensor) -> torch.Tensor:
        # Scoring the vocabulary is dear, so the last layer is shown the gaps alone.
        at_gap = batch == self._tokenizer.mask_token_id
        last_layer = self._network.get_output_embeddings()
        with last_layer.register_forward_pre_hook(lambda _, inputs: inputs[0][at_gap]), torch.no_grad():
            return self._network(batch).logits[:, self._words].float()


def _read(kind: Any, name: str, remedy: str, **settings: Any) -> tuple[Any, Any]:
    try:
        network = kind.from_pretrained(name, use_safetensors=True, trust_remote_code=False, **settings)
        return AutoTokenizer.from_pretrained(name, trust_remote_code=False), network.float()
    except (OSError, ValueError) as error:
        cause = str(error).strip().splitlines()[0].rstrip(".")
        raise InputError(f"cannot be loaded ({cause})", name, remedy=remedy) from None


def _set_to_answer(network: Any, bfloat16: bool) -> None:
    network.eval().to(torch.bfloat16 if bfloat16 else torch.float32)


def _batches(tokens: Sequence[list[int]], order: Sequence[int], size: int) -> list[list[int]]:
    """Rows grouped by their exact length, so that no time goes on padding."""
    by_length = defaultdict(list)
    for row in order:
        by_length[len(tokens[row])].append(row)
    return [rows[start : start + size] for rows in by_length.values() for start in range(0, len(rows), size)]


def _training_batches(
    tokens: Sequence[list[int]], doubts: Sequence[float], epochs: int, seed: int
) -> list[list[int]]:
    """Each epoch takes a row with the probability of its doubt: a few hundred teach `of` as well as all."""
    chance, batches = random.Random(seed), []
    for _ in range(epochs):
        rows = [row for row, doubt in enumerate(doubts) if chance.random() < doubt]
        epoch = _batches(tokens, chance.sample(rows, len(rows)), TRAINING_BATCH)
        batches += chance.sample(epoch, len(epoch))
    return batches
