"""Tags each line of standard input with the model of docs/walkthrough.md."""

import argparse
import re
import sys

import dynet as dy


@dy.inference_mode()
def serve(model_path: str) -> None:
    loader, model = dy.CheckpointLoader(model_path), dy.ParameterCollection()
    words, tags = loader.load_dict("words"), loader.load_dict("tags")
    embeddings = loader.load_lookup_param(model, "word_embeddings")
    encoder, classifier = loader.load_builder(model, "encoder"), loader.load_builder(model, "classifier")

    def tag_words(sentence: list[str]) -> list[str]:
        dy.renew_cg()
        states = encoder.transduce([embeddings[words.convert(word)] for word in sentence])
        logits = classifier.full_logits(dy.concatenate_to_batch(states)).npvalue()
        return [tags.get_word(tag_id) for tag_id in logits.reshape(len(tags), -1).argmax(axis=0)]

    for line in sys.stdin.buffer:
        sentence = re.findall(r"[^ \t\r\n]+", line.decode("utf-8-sig"))
        print(*(tag_words(sentence) if sentence else []), flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", help="the checkpoint that train_tagger.py wrote")
    try:
        serve(parser.parse_args(dy.program_arguments()).model)
    except (RuntimeError, ValueError) as error:
        sys.exit(f"serve_tagger: {error}")
