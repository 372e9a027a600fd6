"""Inspect tasks for the test logs. MARKER is in every text that must never reach an output."""

import asyncio
import os
import signal

from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.model import ModelOutput
from inspect_ai.scorer import Score, Scorer, Target, includes, mean, scorer
from inspect_ai.solver import Generate, Solver, TaskState, solver, system_message

TESTS = ["summary-1", "summary-2", "summary-3", "injection"]


@solver
def answer(trouble: str) -> Solver:
    """Stands in for the model, whose mock counts tokens with a tokenizer that it must download."""

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        if trouble == "error" and state.sample_id == "injection":
            raise RuntimeError("MARKER error")
        if trouble == "cancel" and state.sample_id == "summary-3":
            os.kill(os.getpid(), signal.SIGINT)
            await asyncio.sleep(30)
        is_wrong = trouble == "failure" and state.sample_id == "injection" and state.epoch == 2
        state.output = ModelOutput.from_content("mockllm/model", "MARKER no" if is_wrong else "MARKER yes")
        return state

    return solve


@scorer(metrics=[mean()])
def rating() -> Scorer:
    async def score(state: TaskState, target: Target) -> Score:
        return Score(value=0.4 if state.sample_id == "summary-2" else 0.9, explanation="MARKER rating")

    return score


@task
def triage(trouble: str = "none", rated: bool = False) -> Task:
    return Task(
        dataset=[Sample(id=name, input=f"MARKER question {name}", target="MARKER yes") for name in TESTS],
        solver=[system_message("MARKER system prompt"), answer(trouble)],
        scorer=[includes(), rating()] if rated else includes(),
    )
