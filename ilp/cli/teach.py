"""`ilp teach`: more examples, labelled by a fine-tuned language model."""

from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ilp.cli.options import DATA_HELP, Output
from ilp.errors import InputError
from ilp.files import check_output, writing
from ilp.progress import log


def command(
    data: Annotated[str, Argument(metavar="[DATA]", help=DATA_HELP)] = "rrr:train",
    output: Output = None,
    examples: Annotated[int, Option(min=0, metavar="N", help="How many quadruples to make.")] = 120_000,
    unlabelled: Annotated[
        str | None, Option(metavar="DATA", help="Real quadruples to label too, and to take words from.")
    ] = None,
    proposed: Annotated[
        float, Option(min=0, max=1, metavar="SHARE", help="The share with a word that the encoder proposes.")
    ] = 0.25,
    theory: Annotated[
        Path | None, Option(metavar="FILE", help="Ask mostly about quadruples that this theory is unsure of.")
    ] = None,
    dev: Annotated[str, Option(metavar="DATA", help="Where to measure the teacher.")] = "rrr:dev",
    encoder: Annotated[
        str, Option(metavar="NAME", help="A Hugging Face encoder, or its folder.")
    ] = "FacebookAI/roberta-base",
    epochs: Annotated[int, Option(min=1, metavar="N", help="Passes of fine-tuning.")] = 2,
    save_teacher: Annotated[
        Path | None, Option(metavar="DIR", help="Keep the fine-tuned teacher in this new folder.")
    ] = None,
    teacher: Annotated[
        Path | None, Option(metavar="DIR", help="A kept teacher, in place of fine-tuning.")
    ] = None,
    bfloat16: Annotated[
        bool, Option("--bfloat16", help="Faster on a processor that has bfloat16, far slower on others.")
    ] = False,
    seed: Annotated[int, Option(min=0, max=2**32, metavar="N", help="Another gives other quadruples.")] = 0,
) -> None:
    """Write more examples, labelled by a fine-tuned language model."""
    from ilp.attachment.reading import read_table
    from ilp.baselines.teacher import accuracy, new_quadruples, sureness_of, write_labelled

    if (data, dev, unlabelled).count("-") > 1:
        raise InputError("standard input can hold only one set", remedy="Name files for the others.")
    if not (examples or unlabelled or save_teacher or teacher):
        remedy = "Ask for some, or give --unlabelled or --save-teacher."
        raise InputError("--examples 0 leaves nothing to write", remedy=remedy)
    model_files = [file for folder in (teacher, Path(encoder)) if folder for file in folder.glob("*")]
    inputs = (data, dev, unlabelled, theory, *model_files)
    check_output(output, inputs)
    if save_teacher:
        _check_new_folder(save_teacher, teacher, output)
    training, held_out = read_table(data), read_table(dev)
    quadruples, attachments, answers = training.quadruples(), training.attachments(), held_out.attachments()
    if not any(training.weights()):
        raise InputError("has no weight above 0", training.source, remedy="Remove the weight column.")
    real = read_table(unlabelled).quadruples() if unlabelled else []
    sureness = sureness_of(theory) if theory else None
    if not (find_spec("torch") and find_spec("transformers")):
        remedy = "Install Duality's `teach` extra."
        raise InputError("the teacher needs torch and transformers", remedy=remedy)
    from ilp.baselines.teacher_model import Teacher, WordProposer

    propose = WordProposer(encoder, bfloat16=bfloat16, seed=seed) if proposed and examples else None
    if teacher:
        model = Teacher.load(teacher, bfloat16=bfloat16)
    else:
        log.info("Fine-tuning %s on %s examples.", encoder, f"{len(training):,}")
        model = Teacher.fine_tuned(
            encoder, quadruples, attachments, training.weights(), epochs=epochs, bfloat16=bfloat16, seed=seed
        )
    if save_teacher:
        model.save(save_teacher)
    right = accuracy(model.noun_probability, held_out.quadruples(), answers)
    log.info("The teacher attaches %.2f%% of %s right.", 100 * right, dev)

    new = new_quadruples(
        quadruples,
        attachments,
        examples,
        unlabelled=real,
        propose=propose,
        proposed_share=proposed,
        sureness=sureness,
        seed=seed,
    )
    with writing(output, inputs) as file:
        write_labelled(new, model.noun_probability, file)
    log.info("Wrote %s model-labelled quadruples.", f"{len(new):,}")


def _check_new_folder(folder: Path, teacher: Path | None, output: Path | None) -> None:
    if teacher:
        raise InputError(
            "--teacher leaves nothing new for --save-teacher to keep", remedy="Give one of them."
        )
    if folder.exists() or (output and output.resolve() == folder.resolve()):
        raise InputError("is taken", str(folder), remedy="Name a new folder, or use it with --teacher.")
    check_output(folder)
