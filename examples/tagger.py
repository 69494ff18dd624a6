"""A part-of-speech tagger: a BiLSTM over words, each of which is an embedding and a BiLSTM over its characters.

With `--encoder`, it fine-tunes a pretrained transformer instead.
"""

import dynet as dy
from common import app
from common.app import Vocabulary
from common.pretrained import PretrainedEncoder
from common.treebank import Sentence, Word

WORD, CHARACTER, SPELLING, HIDDEN = 64, 32, 64, 192
DROPOUT = 0.3
PEAK_LEARNING_RATE, OUTPUT_RATE_MULTIPLIER, WARM_UP_FRACTION = 3e-4, 10, 0.1
#: Makes the few biases of letter case learn faster than the matrix.
CASE_WEIGHT = 8


class Tagger(app.Model):
    """Trains a part-of-speech tagger. It reads CoNLL-U, or a word, a tab and a tag on each line, and predicts UPOS."""

    epochs = 15
    outputs = ("UPOS",)
    scores = {"accuracy": ("UPOS",)}
    accepts_encoder = True

    @classmethod
    def create(cls, parameters: dy.ParameterCollection, vocabularies: dict[str, Vocabulary], encoder: str) -> app.Model:
        return EncoderTagger(parameters, vocabularies, encoder) if encoder else cls(parameters, vocabularies)

    @staticmethod
    def vocabularies(words: list[Word]) -> dict[str, Vocabulary]:
        return {
            "words": Vocabulary(word["FORM"].lower() for word in words),
            "characters": Vocabulary(character for word in words for character in word["FORM"]),
            "tags": Vocabulary(word["UPOS"] for word in words),
        }

    def __init__(self, parameters: dy.ParameterCollection, vocabularies: dict[str, Vocabulary]) -> None:
        self.words, self.characters, self.tags = (vocabularies[key] for key in ("words", "characters", "tags"))
        self.word_table = parameters.add_lookup_parameters((len(self.words), WORD))
        self.character_table = parameters.add_lookup_parameters((len(self.characters), CHARACTER))
        self.left_to_right = dy.LSTMBuilder(1, CHARACTER, SPELLING, parameters)
        self.right_to_left = dy.LSTMBuilder(1, CHARACTER, SPELLING, parameters)
        self.context = dy.BiRNNBuilder(1, WORD + 2 * SPELLING, HIDDEN, parameters, dy.LSTMBuilder)
        self.matrix = parameters.add_parameters((len(self.tags), HIDDEN))
        self.bias = parameters.add_parameters(len(self.tags), 0)

    def embed(self, form: str, dropout: float) -> dy.Expression:
        characters = [self.character_table[self.characters.number(character)] for character in form]
        ending = self.left_to_right.initial_state().transduce(characters)[-1]
        beginning = self.right_to_left.initial_state().transduce(characters[::-1])[-1]
        word = self.word_table[self.words.number(form.lower(), dropout)]
        return dy.dropout(dy.concatenate([word, ending, beginning]), dropout)

    def tag_scores(self, sentence: Sentence, dropout: float = 0) -> list[dy.Expression]:
        states = self.context.transduce([self.embed(word["FORM"], dropout) for word in sentence])
        return [self.matrix * dy.dropout(state, dropout) + self.bias for state in states]

    def loss(self, sentence: Sentence) -> dy.Expression:
        pairs = zip(sentence, self.tag_scores(sentence, DROPOUT), strict=True)
        return dy.esum([dy.pickneglogsoftmax(scores, self.tags.number(word["UPOS"])) for word, scores in pairs])

    def annotate(self, sentence: Sentence) -> None:
        for word, scores in zip(sentence, dy.values(self.tag_scores(sentence)), strict=True):
            word["UPOS"] = self.tags.best(scores)


class EncoderTagger(Tagger):
    """Scores each word from the state of its first token, and from its case, which an uncased encoder cannot see."""

    epochs = 2

    def __init__(self, parameters: dy.ParameterCollection, vocabularies: dict[str, Vocabulary], name: str) -> None:
        self.tags, self.encoder = vocabularies["tags"], PretrainedEncoder(name, parameters)
        self.output_parameters = parameters.add_subcollection("output")
        self.matrix = self.output_parameters.add_parameters((len(self.tags), self.encoder.transformer.hidden_size), 0)
        self.case_biases = self.output_parameters.add_lookup_parameters((8, len(self.tags)), 0)

    def create_trainer(self, parameters: dy.ParameterCollection) -> dy.Trainer:
        trainer = dy.AdamWTrainer(parameters, PEAK_LEARNING_RATE)
        trainer.set_multipliers(self.output_parameters, learning_rate=OUTPUT_RATE_MULTIPLIER, weight_decay=0)
        return trainer

    def get_learning_rate(self, progress: float) -> float:
        return PEAK_LEARNING_RATE * min(progress / WARM_UP_FRACTION, (1 - progress) / (1 - WARM_UP_FRACTION))

    def tag_scores(self, sentence: Sentence, dropout: float = 0) -> list[dy.Expression]:
        forms = [word["FORM"] for word in sentence]
        cases = [form[0].isupper() + 2 * form.isupper() + 4 * (index == 0) for index, form in enumerate(forms)]
        return [
            self.matrix * dy.dropout(state, dropout) + CASE_WEIGHT * self.case_biases[case]
            for state, case in zip(self.encoder.encode_words(forms), cases, strict=True)
        ]


if __name__ == "__main__":
    app.main(Tagger)
