"""Writes a small random model of each type beside this file, with what `transformers` computes from it.

`expected.json` has the inputs and the output. `gradients.safetensors` has the gradient of the sum of
cos(i) * output[i] over the flat output, under the names of the weights. Needs torch, transformers and safetensors.
"""

import json
import shutil
from pathlib import Path
from typing import Any

import torch
import transformers
from safetensors.torch import save_file

TOKEN_IDS, TYPE_IDS, TARGET_IDS = [3, 9, 4, 4, 10, 2], [0, 0, 0, 1, 1, 1], [5, 2, 8, 5, 7]
BERT = {
    "hidden_size": 8,
    "num_hidden_layers": 2,
    "num_attention_heads": 2,
    "intermediate_size": 6,
    "max_position_embeddings": 10,
}
MARIAN = {
    "d_model": 8,
    "encoder_layers": 1,
    "decoder_layers": 2,
    "encoder_attention_heads": 4,
    "decoder_attention_heads": 2,
    "encoder_ffn_dim": 5,
    "decoder_ffn_dim": 6,
    "activation_function": "swish",
    "scale_embedding": True,
    "decoder_start_token_id": 0,
}
#: The class that is saved, which has a task head for some types, and its settings.
MODELS: dict[str, tuple[str, dict[str, Any]]] = {
    "bert": ("BertModel", BERT),
    "distilbert": (
        "DistilBertForTokenClassification",
        {"dim": 8, "n_layers": 2, "n_heads": 2, "hidden_dim": 6, "max_position_embeddings": 8, "activation": "relu"},
    ),
    "roberta": ("RobertaForTokenClassification", BERT | {"pad_token_id": 1, "layer_norm_eps": 1e-2}),
    "xlm-roberta": ("XLMRobertaModel", BERT | {"pad_token_id": 1, "hidden_act": "gelu_pytorch_tanh"}),
    "gpt2": ("GPT2LMHeadModel", {"n_embd": 8, "n_layer": 2, "n_head": 2, "n_inner": 6, "n_positions": 8}),
    "marian": ("MarianMTModel", MARIAN),
}


def compute_output(model_type: str, model: Any) -> tuple[dict[str, list[int]], torch.Tensor]:
    source, target = torch.tensor([TOKEN_IDS]), torch.tensor([TARGET_IDS])
    if model_type == "gpt2":
        return {"target_ids": TARGET_IDS}, model(target).logits
    if model_type == "marian":
        return {"token_ids": TOKEN_IDS, "target_ids": TARGET_IDS}, model(source, decoder_input_ids=target).logits
    if model_type == "bert":
        return {"token_ids": TOKEN_IDS, "type_ids": TYPE_IDS}, model(source, token_type_ids=torch.tensor([TYPE_IDS]))[0]
    return {"token_ids": TOKEN_IDS}, model.base_model(source)[0]


def record_model(model_type: str, class_name: str, settings: dict[str, Any]) -> None:
    torch.manual_seed(1)
    special_ids = {"pad_token_id": 0, "bos_token_id": 0, "eos_token_id": 0}
    config = transformers.AutoConfig.for_model(model_type, vocab_size=11, **special_ids | settings)
    model = getattr(transformers, class_name)(config).eval()
    # Marian's sinusoids are constants, and its output bias is a buffer.
    tensors = {name: tensor for name, tensor in model.named_parameters() if "embed_positions" not in name}
    tensors |= {name: tensor for name, tensor in model.named_buffers() if name == "final_logits_bias"}
    for tensor in tensors.values():
        tensor.data.uniform_(-0.8, 0.8)
        tensor.requires_grad_()

    directory = Path(__file__).parent / model_type
    shutil.rmtree(directory, ignore_errors=True)
    model.save_pretrained(directory, max_shard_size="3KB" if model_type == "xlm-roberta" else "1GB")
    (directory / "generation_config.json").unlink(missing_ok=True)
    inputs, output = compute_output(model_type, model)
    (output.flatten() * torch.arange(output.numel()).cos()).sum().backward()
    gradients = {name: tensor.grad for name, tensor in tensors.items() if tensor.grad is not None}
    save_file(gradients, directory / "gradients.safetensors")
    values = [round(value, 7) for value in output.flatten().tolist()]
    (directory / "expected.json").write_text(json.dumps(inputs | {"output": values}) + "\n")


if __name__ == "__main__":
    for model_type, (class_name, settings) in MODELS.items():
        record_model(model_type, class_name, settings)
