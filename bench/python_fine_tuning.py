"""Times a fine-tuning step of an encoder against PyTorch, on one thread, one process per engine.

A step is the forward and backward pass of a token classifier on 32 sentences, with dropout, then AdamW with clipping.
The arguments and the packages are those of python_transformers.py.
"""

import argparse
import json
import subprocess
import sys
import time
from collections.abc import Callable

from huggingface_hub import snapshot_download
from python_transformers import DEFAULT_ENCODER, Batch, load_sentences, pad_batch, read_memory_megabytes

BATCH_SIZE, BATCH_COUNT, CLASS_COUNT, DROPOUT, LEARNING_RATE = 32, 6, 17, 0.1, 3e-5


def create_dynet_step(directory: str) -> Callable[[Batch], None]:
    import dynet as dy

    dy.set_num_threads(1)
    model = dy.ParameterCollection()
    encoder = dy.TransformerBuilder.from_pretrained(directory, model)
    encoder.set_dropout(DROPOUT)
    matrix, trainer = model.add_parameters((CLASS_COUNT, encoder.hidden_size)), dy.AdamWTrainer(model, LEARNING_RATE)

    def compute_loss(token_ids: list[int]) -> dy.Expression:
        logits = dy.reshape(matrix * encoder.encode(token_ids), (CLASS_COUNT,), len(token_ids))
        return dy.sum_batches(dy.pickneglogsoftmax_batch(logits, [i % CLASS_COUNT for i in token_ids]))

    def run_step(batch: Batch) -> None:
        dy.esum([compute_loss(token_ids) for token_ids in batch]).backward()
        dy.renew_cg()
        trainer.update()

    return run_step


def create_torch_step(directory: str) -> Callable[[Batch], None]:
    import torch
    from transformers import AutoModel

    torch.set_num_threads(1)
    encoder = AutoModel.from_pretrained(directory).train()
    classifier = torch.nn.Linear(encoder.config.hidden_size, CLASS_COUNT, bias=False)
    parameters = [*encoder.parameters(), *classifier.parameters()]
    optimizer = torch.optim.AdamW(parameters, LEARNING_RATE, fused=True)

    def run_step(batch: Batch) -> None:
        token_ids, mask = map(torch.from_numpy, pad_batch(batch))
        logits = classifier(encoder(token_ids, mask).last_hidden_state[mask > 0])
        torch.nn.functional.cross_entropy(logits, token_ids[mask > 0] % CLASS_COUNT, reduction="sum").backward()
        torch.nn.utils.clip_grad_norm_(parameters, 5)
        optimizer.step()
        optimizer.zero_grad()

    return run_step


def measure_engine(engine: str, order: str, directory: str, text_path: str) -> None:
    """Prints tokens per second, and the peak memory above that of the loaded model, as JSON."""
    sentences = load_sentences(directory, text_path)[: BATCH_SIZE * BATCH_COUNT]
    if order == "sorted":
        sentences.sort(key=len)
    run_step = create_dynet_step(directory) if engine == "dynet" else create_torch_step(directory)
    loaded_megabytes = read_memory_megabytes("VmRSS")
    run_step(sentences[:BATCH_SIZE])
    start = time.process_time()
    for first in range(0, len(sentences), BATCH_SIZE):
        run_step(sentences[first : first + BATCH_SIZE])
    speed = sum(map(len, sentences)) / (time.process_time() - start)
    print(json.dumps([speed, read_memory_megabytes("VmHWM") - loaded_megabytes]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("text_path", metavar="TAGGED_FILE")
    parser.add_argument("--encoder", default=DEFAULT_ENCODER)
    parser.add_argument("--measure", nargs=3, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.measure:
        engine, order, directory = options.measure
        return measure_engine(engine, order, directory, options.text_path)
    directory = snapshot_download(options.encoder, allow_patterns=["*.json", "*.txt", "model.safetensors"])
    for order in "sorted", "random":
        speeds = {}
        for engine in "torch", "dynet":
            command = [sys.executable, __file__, options.text_path, "--measure", engine, order, directory]
            speeds[engine], megabytes = json.loads(subprocess.check_output(command).splitlines()[-1])
            print(f"{order:8}{engine:7}{speeds[engine]:8.0f} tokens/s{megabytes:6} MB", flush=True)
        print(f"{order:8}{speeds['dynet'] / speeds['torch']:.2f}x PyTorch")


if __name__ == "__main__":
    main()
