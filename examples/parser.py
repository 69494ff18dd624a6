"""A dependency parser: a BiLSTM over words and tags, a biaffine score for each arc, and the best spanning tree."""

import dynet as dy
import numpy as np
from common import app
from common.app import Vocabulary
from common.treebank import Sentence, Word
from numpy.typing import ArrayLike

WORD, TAG, HIDDEN, ARC, RELATION = 64, 32, 192, 96, 64
DROPOUT = 0.25


def best_tree(arc_scores: ArrayLike) -> list[int]:
    """The heads of words 1 to n in the best tree with one word under the root, by the Chu-Liu-Edmonds algorithm.

    The scores are indexed by head and dependent, and the root is 0.
    """
    scores = np.array(arc_scores, np.float64)
    rows, dependents = np.arange(len(scores)), np.indices(scores.shape)[1]
    # Each group of words on the path takes its best arc from outside, which leads to a new word or closes a cycle.
    # A cycle becomes one group, whose first word's column has the best arc into the group from each head.
    path, arcs = [[1]], []
    while len(group := path[-1]) < len(scores) - 1:
        entering = scores[:, group[0]]
        entering[group] = -np.inf
        head = 1 + int(entering[1:].argmax())
        entering -= entering[head]
        arcs.append((group, head, dependents[head, group[0]]))
        start = next((i for i, earlier in enumerate(path) if head in earlier), len(path))
        if firsts := [earlier[0] for earlier in path[start:]]:
            best = np.take(firsts, scores[:, firsts].argmax(axis=1))
            scores[:, firsts[0]], dependents[:, firsts[0]] = scores[rows, best], dependents[rows, best]
        path[start:] = [[word for earlier in path[start:] for word in earlier] or [head]]

    # The group of all words takes the one arc from the root. Each smaller one keeps its arc unless another enters it.
    heads = {dependents[0, group[0]]: 0}
    for group, head, dependent in reversed(arcs):
        if heads.keys().isdisjoint(group):
            heads[dependent] = head
    return [heads[word] for word in range(1, len(scores))]


class Layer:
    def __init__(self, parameters: dy.ParameterCollection, inputs: int, outputs: int) -> None:
        self.matrix, self.bias = parameters.add_parameters((outputs, inputs)), parameters.add_parameters(outputs, 0)

    def __call__(self, x: dy.Expression) -> dy.Expression:
        return dy.affine_transform([self.bias, self.matrix, x])


class Parser(app.Model):
    """Trains a dependency parser. It reads FORM and UPOS from CoNLL-U, and predicts HEAD and DEPREL."""

    epochs = 15
    inputs = ("UPOS",)
    outputs = ("HEAD", "DEPREL")
    scores = {"UAS": ("HEAD",), "LAS": ("HEAD", "DEPREL")}

    @staticmethod
    def vocabularies(words: list[Word]) -> dict[str, Vocabulary]:
        return {
            "words": Vocabulary(word["FORM"].lower() for word in words),
            "tags": Vocabulary(word["UPOS"] for word in words),
            "relations": Vocabulary(word["DEPREL"] for word in words),
        }

    def __init__(self, parameters: dy.ParameterCollection, vocabularies: dict[str, Vocabulary]) -> None:
        self.words, self.tags, self.relations = (vocabularies[key] for key in ("words", "tags", "relations"))
        self.word_table = parameters.add_lookup_parameters((len(self.words), WORD))
        self.tag_table = parameters.add_lookup_parameters((len(self.tags), TAG))
        self.root = parameters.add_parameters(WORD + TAG)
        self.context = dy.BiRNNBuilder(2, WORD + TAG, HIDDEN, parameters, dy.LSTMBuilder)
        self.as_head, self.as_dependent = Layer(parameters, HIDDEN, ARC), Layer(parameters, HIDDEN, ARC)
        self.biaffine = Layer(parameters, ARC, ARC)
        self.as_pair = Layer(parameters, 2 * HIDDEN, RELATION)
        self.relation = Layer(parameters, RELATION, len(self.relations))

    def embed(self, word: Word, dropout: float) -> dy.Expression:
        form = self.word_table[self.words.number(word["FORM"].lower(), dropout)]
        return dy.concatenate([dy.dropout(form, dropout), self.tag_table[self.tags.number(word["UPOS"])]])

    def encode(self, sentence: Sentence, dropout: float = 0) -> list[dy.Expression]:
        """A state for the root, then one for each word."""
        states = self.context.transduce([self.root, *(self.embed(word, dropout) for word in sentence)])
        return [dy.dropout(state, dropout) for state in states]

    def arc_scores(self, states: list[dy.Expression]) -> dy.Expression:
        """A row for each head and a column for each dependent."""
        columns = dy.concatenate_cols(states)
        heads, dependents = dy.rectify(self.as_head(columns)), dy.rectify(self.as_dependent(columns))
        return dy.transpose(heads) * self.biaffine(dependents)

    def relation_scores(self, states: list[dy.Expression], heads: list[int]) -> list[dy.Expression]:
        pairs = (dy.concatenate([states[head], states[word]]) for word, head in enumerate(heads, 1))
        return [self.relation(dy.rectify(self.as_pair(pair))) for pair in pairs]

    def loss(self, sentence: Sentence) -> dy.Expression:
        states, heads = self.encode(sentence, DROPOUT), [int(word["HEAD"]) for word in sentence]
        arcs = self.arc_scores(states)
        losses = [dy.pickneglogsoftmax(dy.pick(arcs, word, 1), head) for word, head in enumerate(heads, 1)]
        for word, scores in zip(sentence, self.relation_scores(states, heads), strict=True):
            losses.append(dy.pickneglogsoftmax(scores, self.relations.number(word["DEPREL"])))
        return dy.esum(losses)

    def annotate(self, sentence: Sentence) -> None:
        states = self.encode(sentence)
        heads = best_tree(self.arc_scores(states).npvalue())
        for word, head, scores in zip(sentence, heads, dy.values(self.relation_scores(states, heads)), strict=True):
            # The relation `root` belongs to the one arc from the root.
            scores[self.relations.number("root")] += np.inf if head == 0 else -np.inf
            word["HEAD"], word["DEPREL"] = str(head), self.relations.best(scores)


if __name__ == "__main__":
    app.main(Parser)
