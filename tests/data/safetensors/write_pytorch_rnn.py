"""Records the weights of PyTorch's recurrent modules, one input sequence, and each module's outputs for it."""

from pathlib import Path

import torch  # type: ignore[import-not-found, unused-ignore]
from safetensors.torch import save_file  # type: ignore[import-not-found, unused-ignore]

torch.manual_seed(1)
modules = {
    "lstm": torch.nn.LSTM(3, 2, num_layers=2),
    "bilstm": torch.nn.LSTM(3, 2, num_layers=2, bidirectional=True),
    "gru": torch.nn.GRU(3, 2, num_layers=2),
    "bigru": torch.nn.GRU(3, 2, num_layers=2, bidirectional=True),
    "unbiased": torch.nn.GRU(3, 2, bias=False),
    "projected": torch.nn.LSTM(3, 2, proj_size=1),
    "elman": torch.nn.RNN(3, 2),
}
inputs = torch.randn(4, 3)
tensors = {"inputs": inputs} | torch.nn.ModuleDict(modules).state_dict()
tensors |= {f"outputs.{name}": module(inputs)[0].detach().contiguous() for name, module in modules.items()}
save_file(tensors, Path(__file__).with_name("pytorch-rnn.safetensors"))
