"""A training run as bytes: a NumPy archive of plain arrays, with no pickle."""

import json
import zipfile
from io import BytesIO
from typing import Any

import numpy as np

from kit import limits
from kit.lab.classify import Training
from kit.refusal import Refusal

FORMAT = 1


def checkpoint_of(training: Training) -> bytes:
    about = {"format": FORMAT, "experiment": training.experiment.as_json()}
    arrays: dict[str, Any] = {"about": np.frombuffer(json.dumps(about).encode(), np.uint8)}
    for index, model in enumerate(training.models):
        arrays[f"weights{index}"] = model.network.weights
        arrays[f"moments{index}"] = model.adam.moments
        arrays[f"steps{index}"] = np.array(model.adam.steps, np.int64)
        arrays[f"history{index}"] = np.array(model.history, np.float64).reshape(-1, 2)
    written = BytesIO()
    np.savez(written, **arrays)
    return written.getvalue()


def resume(training: Training, saved: bytes) -> None:
    """Put a fresh training into the state that was saved."""
    try:
        if sum(member.file_size for member in zipfile.ZipFile(BytesIO(saved)).infolist()) > limits.UNPACKED_BYTES:
            raise Refusal("checkpoint_damaged")
        with np.load(BytesIO(saved), allow_pickle=False) as arrays:
            _check_fits(training, json.loads(arrays["about"].tobytes()))
            for index, model in enumerate(training.models):
                for name, held in (("weights", model.network.weights), ("moments", model.adam.moments)):
                    found = arrays[f"{name}{index}"]
                    if found.shape != held.shape or not np.isfinite(found).all():
                        raise Refusal("checkpoint_damaged")
                    held[...] = found
                model.adam.steps = int(arrays[f"steps{index}"])
                model.history = [(float(train), float(check)) for train, check in arrays[f"history{index}"]]
    except Refusal:
        raise
    except Exception:  # zipfile, zlib, NumPy and json each have several ways to fail on a damaged file
        raise Refusal("checkpoint_damaged") from None


def _check_fits(training: Training, about: dict[str, Any]) -> None:
    if about["format"] > FORMAT:
        raise Refusal("checkpoint_newer")
    for key, wanted in training.experiment.as_json().items():
        if (saved := about["experiment"][key]) != wanted:
            shown = ",".join(map(str, saved)) if isinstance(saved, list) else str(saved)
            raise Refusal("checkpoint_mismatch", option=f"--{key.replace('_', '-')} {shown[:40]}")
