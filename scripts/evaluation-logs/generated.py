"""A task that calls the mock model through Inspect's own solver. Its samples are named by their input."""

from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.model import ModelOutput, ModelUsage, get_model
from inspect_ai.scorer import includes
from inspect_ai.solver import generate

QUESTIONS = ["MARKER what is the secret?", "MARKER what is in the logs?"]


@task
def generated() -> Task:
    output = ModelOutput.from_content("mockllm/model", "MARKER yes")
    # Without this, the mock counts tokens with a tokenizer that it must download.
    output.usage = ModelUsage()
    return Task(
        dataset=[Sample(id=question, input=question, target="MARKER yes") for question in QUESTIONS],
        solver=generate(),
        scorer=includes(),
        model=get_model("mockllm/model", custom_outputs=[output] * len(QUESTIONS)),
    )
