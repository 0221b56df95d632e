"""Word vectors from a pretrained sentence encoder. Only training needs it."""

from __future__ import annotations

from pathlib import Path

import numpy as np

ENCODER = "Xenova/all-MiniLM-L6-v2"


def word_vectors(words: list[str], cache: Path) -> np.ndarray:
    """A unit vector for each word. Each is encoded once, and kept in the folder `cache`."""
    file = cache / "vectors.npz"
    known: dict[str, np.ndarray] = {}
    if file.exists():
        with np.load(file) as saved:
            known = dict(zip(saved["words"].tolist(), saved["vectors"], strict=True))
    if missing := [word for word in words if word not in known]:
        known |= zip(missing, encode(missing), strict=True)
        cache.mkdir(parents=True, exist_ok=True)
        np.savez(file, words=list(known), vectors=np.array(list(known.values())))
    return np.array([known[word] for word in words])


def encode(texts: list[str]) -> np.ndarray:
    import onnxruntime
    from huggingface_hub import hf_hub_download
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_file(hf_hub_download(ENCODER, "tokenizer.json"))
    tokenizer.padding = None
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # so that sums are always taken in one order
    session = onnxruntime.InferenceSession(hf_hub_download(ENCODER, "onnx/model.onnx"), options)
    tokens = [encoding.ids for encoding in tokenizer.compile().encode_batch(texts)]
    vectors = np.zeros((len(texts), 384), np.float32)
    for length in sorted(set(map(len, tokens))):
        rows = [at for at, ids in enumerate(tokens) if len(ids) == length]
        for start in range(0, len(rows), 256):
            batch = rows[start : start + 256]
            ids = np.array([tokens[at] for at in batch])
            inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
            vectors[batch] = session.run(None, inputs)[0].mean(axis=1)
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
