"""Times pretrained transformers in this library and in its peers, on one thread, one process per engine.

Usage: python_transformers.py [--tasks TASK...] [--engines ENGINE...] [--encoder ID] [--decoder ID] TAGGED_FILE
Needs dynet, torch, transformers, onnxruntime and ctranslate2. Exits 1 if an engine fails or dynet is inaccurate.
TAGGED_FILE has a word, a tab and a tag on each line, and a blank line after each sentence.
"""

import argparse
import json
import random
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from huggingface_hub import hf_hub_download, snapshot_download
from tokenizers import Tokenizer

DEFAULT_ENCODER, ONNX_ENCODER = "sentence-transformers/all-MiniLM-L6-v2", "Xenova/all-MiniLM-L6-v2"
GENERATED_TOKEN_COUNT = 48
ENGINES = [name + suffix for suffix in ("", "_int8") for name in ("torch", "onnx", "ct2", "dynet")]
TASKS = ["encode_1", "encode_32", "encode_long", "decode"]
Batch = list[list[int]]
Runner = Callable[[Batch], list[Any]]


def create_dynet_runner(directory: str, is_decoder: bool, is_int8: bool) -> Runner:
    import dynet as dy

    dy.set_num_threads(1)
    model = dy.ParameterCollection()
    transformer = dy.TransformerBuilder.from_pretrained(directory, model)
    if is_int8:
        model.quantize(dy.I8)

    @dy.inference_mode()
    def encode_batch(batch: Batch) -> list[Any]:
        dy.renew_cg()
        outputs = [transformer.encode(token_ids) for token_ids in batch]  # Each is {hidden size, length}.
        dy.forward(outputs)
        return [output.npvalue().T for output in outputs]

    @dy.inference_mode()
    def generate_tokens(batch: Batch) -> list[Any]:
        dy.renew_cg()
        state, pending, generated = transformer.initial_state(), batch[0], []
        for _ in range(GENERATED_TOKEN_COUNT):
            state = state.add_tokens(pending)
            pending = [int(state.logits().npvalue().argmax())]
            generated += pending
        return [generated]

    return generate_tokens if is_decoder else encode_batch


def pad_batch(batch: Batch) -> tuple[np.ndarray, np.ndarray]:
    token_ids = np.zeros((len(batch), max(map(len, batch))), np.int64)
    mask = np.zeros_like(token_ids)
    for row, sentence in enumerate(batch):
        token_ids[row, : len(sentence)], mask[row, : len(sentence)] = sentence, 1
    return token_ids, mask


def strip_padding(states: np.ndarray, batch: Batch) -> list[Any]:
    return [state[: len(sentence)] for state, sentence in zip(states, batch, strict=True)]


def create_torch_runner(directory: str, is_decoder: bool, _is_int8: bool) -> Runner:
    import torch
    from transformers import AutoModel, AutoModelForCausalLM

    torch.set_num_threads(1)
    torch.set_grad_enabled(False)
    model = (AutoModelForCausalLM if is_decoder else AutoModel).from_pretrained(directory).eval()

    def encode_batch(batch: Batch) -> list[Any]:
        return strip_padding(model(*map(torch.from_numpy, pad_batch(batch))).last_hidden_state.numpy(), batch)

    def generate_tokens(batch: Batch) -> list[Any]:
        cache, pending, generated = None, batch[0], []
        for _ in range(GENERATED_TOKEN_COUNT):
            output = model(torch.tensor([pending]), past_key_values=cache, use_cache=True, logits_to_keep=1)
            cache, pending = output.past_key_values, [int(output.logits[0, -1].argmax())]
            generated += pending
        return [generated]

    return generate_tokens if is_decoder else encode_batch


def create_onnx_runner(_directory: str, _is_decoder: bool, is_int8: bool) -> Runner:
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    path = hf_hub_download(ONNX_ENCODER, "onnx/model_quantized.onnx" if is_int8 else "onnx/model.onnx")
    session = onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])

    def encode_batch(batch: Batch) -> list[Any]:
        token_ids, mask = pad_batch(batch)
        inputs = {"input_ids": token_ids, "attention_mask": mask, "token_type_ids": np.zeros_like(mask)}
        return strip_padding(session.run(None, inputs)[0], batch)

    return encode_batch


def get_ct2_directory(directory: str) -> Path:
    return Path(tempfile.gettempdir()) / f"ct2-{Path(directory).name}"


def create_ct2_runner(directory: str, is_decoder: bool, is_int8: bool) -> Runner:
    import ctranslate2

    model_class = ctranslate2.Generator if is_decoder else ctranslate2.Encoder
    compute_type = "int8" if is_int8 else "float32"
    model = model_class(str(get_ct2_directory(directory)), compute_type=compute_type, intra_threads=1)
    tokenizer = Tokenizer.from_file(f"{directory}/tokenizer.json")

    def encode_batch(batch: Batch) -> list[Any]:
        return strip_padding(np.array(model.forward_batch(batch).last_hidden_state), batch)

    def generate_tokens(batch: Batch) -> list[Any]:
        prompt = [tokenizer.id_to_token(token_id) for token_id in batch[0]]
        limits = {"min_length": GENERATED_TOKEN_COUNT, "max_length": GENERATED_TOKEN_COUNT}
        return list(model.generate_batch([prompt], include_prompt_in_result=False, **limits)[0].sequences_ids)

    return generate_tokens if is_decoder else encode_batch


def load_sentences(directory: str, text_path: str) -> Batch:
    """The token ids of 512 random sentences."""
    tokenizer = Tokenizer.from_file(f"{directory}/tokenizer.json")
    tokenizer.no_padding()
    blocks = random.Random(0).sample(Path(text_path).read_text().strip().split("\n\n"), 512)
    return [tokenizer.encode(" ".join(line.split("\t")[0] for line in b.split("\n"))).ids for b in blocks]


def make_batches(sentences: Batch, task: str) -> list[Batch]:
    """Batches are sorted by length, which minimizes the padding of the peers."""
    stream = [token_id for sentence in sentences for token_id in sentence]
    if task == "decode":
        return [[stream[:16]]]
    if task == "encode_long":
        return [[stream[start : start + 256] for start in range(0, 16 * 256, 256)]]
    batch_size, sentences = int(task.removeprefix("encode_")), sorted(sentences[:256], key=len)
    return [sentences[start : start + batch_size] for start in range(0, len(sentences), batch_size)]


def read_memory_megabytes(field: str) -> int:
    return int(re.findall(rf"{field}:\s+(\d+)", Path("/proc/self/status").read_text())[0]) // 1024


def measure_engine(engine: str, task: str, directory: str, output_path: str, text_path: str) -> None:
    """Prints the best of three passes as JSON, and saves the outputs to `output_path`."""
    batches = make_batches(load_sentences(directory, text_path), task)
    create_runner = globals()[f"create_{engine.removesuffix('_int8')}_runner"]
    run_batch = create_runner(directory, task == "decode", engine.endswith("_int8"))
    run_batch([batches[0][0][:4]])
    loaded_megabytes = read_memory_megabytes("VmRSS")
    Path("/proc/self/clear_refs").write_text("5")  # Resets VmHWM.
    durations = []
    for _ in range(3):
        start = time.perf_counter()
        outputs = [output for batch in batches for output in run_batch(batch)]
        durations.append(time.perf_counter() - start)
    working_megabytes = read_memory_megabytes("VmHWM") - loaded_megabytes
    np.save(output_path, np.concatenate(outputs))
    print(json.dumps({"speed": sum(map(len, outputs)) / min(durations), "working_megabytes": working_megabytes}))


def compute_agreement(actual: np.ndarray, expected: np.ndarray) -> float:
    """The mean cosine similarity of token states, or the share of equal generated tokens."""
    if expected.ndim == 1:
        return float(np.mean(actual == expected))
    norms = np.linalg.norm(actual, axis=1) * np.linalg.norm(expected, axis=1)
    return float(np.mean((actual * expected).sum(1) / norms))


def compare_engines(task: str, model_id: str, engines: list[str], output_directory: str, text_path: str) -> bool:
    directory = snapshot_download(model_id, allow_patterns=["*.json", "*.txt", "model.safetensors"])
    if any(engine.startswith("ct2") for engine in engines) and not get_ct2_directory(directory).exists():
        from ctranslate2.converters import TransformersConverter

        TransformersConverter(directory).convert(str(get_ct2_directory(directory)))
    best_peer_speed, is_correct = {False: 0.0, True: 0.0}, True
    for engine in engines:
        if engine == "torch_int8" or (engine.startswith("onnx") and model_id != DEFAULT_ENCODER):
            continue
        is_int8, output_path = engine.endswith("_int8"), f"{output_directory}/{engine}.npy"
        command = [sys.executable, __file__, "--measure", engine, task, directory, output_path, text_path]
        process = subprocess.run(command, capture_output=True, text=True)
        if process.returncode != 0:
            print(f"{task:12}{engine:11} failed: {process.stderr.strip().splitlines()[-1]}")
            is_correct = False
            continue
        result = json.loads(process.stdout.splitlines()[-1])
        agreement = compute_agreement(np.load(output_path), np.load(f"{output_directory}/torch.npy"))
        line = f"{task:12}{engine:11}{result['speed']:9.1f} tokens/s{result['working_megabytes']:6} MB  {agreement:.5f}"
        if engine.startswith("dynet"):
            ratio = result["speed"] / (best_peer_speed[is_int8] or best_peer_speed[False])
            # With int8, one different token changes all later ones, so decoding is not checked here.
            min_agreement = 0.9999 if not is_int8 else 0 if task == "decode" else 0.995
            is_wrong = agreement < min_agreement
            line += f"  {ratio:.2f}x the best peer" + "  wrong output" * is_wrong
            is_correct &= not is_wrong
        else:
            best_peer_speed[is_int8] = max(best_peer_speed[is_int8], result["speed"])
        print(line, flush=True)
    return is_correct


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("text_path", metavar="TAGGED_FILE")
    parser.add_argument("--tasks", nargs="+", choices=TASKS, default=TASKS)
    parser.add_argument("--engines", nargs="+", choices=ENGINES, default=ENGINES, help="torch always runs")
    parser.add_argument("--encoder", default=DEFAULT_ENCODER)
    parser.add_argument("--decoder", default="distilbert/distilgpt2")
    parser.add_argument("--measure", nargs=4, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.measure:
        engine, task, directory, output_path = options.measure
        measure_engine(engine, task, directory, output_path, options.text_path)
        return 0
    engines = [engine for engine in ENGINES if engine == "torch" or engine in options.engines]
    with tempfile.TemporaryDirectory() as output_directory:
        results = [
            compare_engines(
                task,
                options.decoder if task == "decode" else options.encoder,
                engines,
                output_directory,
                options.text_path,
            )
            for task in options.tasks
        ]
    return 0 if all(results) else 1


if __name__ == "__main__":
    raise SystemExit(main())
