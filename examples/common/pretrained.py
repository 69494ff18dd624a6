"""A pretrained encoder over words. It needs the packages tokenizers and huggingface_hub."""

from pathlib import Path

import dynet as dy


def get_model_directory(name: str) -> Path:
    """`name` is a directory, or a model on the Hugging Face hub, which is downloaded once."""
    if Path(name).is_dir():
        return Path(name)
    from huggingface_hub import snapshot_download

    return Path(snapshot_download(name, allow_patterns=["config.json", "tokenizer.json", "model*.safetensors*"]))


class PretrainedEncoder:
    def __init__(self, name: str, parameters: dy.ParameterCollection) -> None:
        try:
            from tokenizers import Tokenizer

            directory = get_model_directory(name)
        except ImportError as error:
            raise RuntimeError(f"--encoder needs a missing package: pip install {error.name}") from None
        self.transformer = dy.TransformerBuilder.from_pretrained(directory, parameters)
        try:
            self.tokenizer = Tokenizer.from_file(str(directory / "tokenizer.json"))
        except Exception as error:  # The package raises nothing more specific.
            raise RuntimeError(f"cannot load {directory / 'tokenizer.json'}: {error}") from None
        self.tokenizer.no_padding()
        self.tokenizer.enable_truncation(self.transformer.max_length)

    def encode_words(self, words: list[str]) -> list[dy.Expression]:
        """The state of each word's first token. A sentence beyond the model's length is encoded in windows."""
        # Byte-level tokenizers mark the start of a word by its space.
        first_window = self.tokenizer.encode([" " + word for word in words], is_pretokenized=True)
        states: dict[int, dy.Expression] = {}
        for window in first_window, *first_window.overflowing:
            hidden = self.transformer.encode(window.ids)
            for token_index, word_index in enumerate(window.word_ids):
                if word_index is not None and word_index not in states:
                    states[word_index] = dy.pick(hidden, token_index, 1)
        # A word of control characters has no token.
        return [states[i] if i in states else dy.zeros(self.transformer.hidden_size) for i in range(len(words))]
