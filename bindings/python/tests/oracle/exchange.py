"""Saves a model in one `dynet` for another to load. Usage: exchange.py save|load BASENAME

Both print what the model gives for one sentence, so the two lines must agree.
"""

import sys

import dynet as dy


class Scorer:
    """A class of the user's, with one of the module's functions in its spec."""

    def __init__(self, size, activation, model):
        self.spec, self.model = (size, activation), model.add_subcollection("scorer")
        self.matrix = self.model.add_parameters((2, size))

    @classmethod
    def from_spec(cls, spec, model):
        return cls(*spec, model)

    def param_collection(self):
        return self.model


def create(model):
    words, bias = model.add_lookup_parameters((5, 3), name="words"), model.add_parameters(2, "normal")
    encoder, decoder = dy.BiRNNBuilder(2, 3, 4, model, dy.LSTMBuilder), dy.GRUBuilder(1, 4, 3, model)
    return [words, bias, encoder, decoder, Scorer(3, dy.tanh, model)]


def score(words, bias, encoder, decoder, scorer):
    dy.renew_cg()
    last = decoder.initial_state().transduce(encoder.transduce([words[4], words[1]]))[-1]
    return (scorer.spec[1](scorer.matrix * last) + bias).value()


action, basename = sys.argv[1:3]
model = dy.Model()
objects = create(model)
if action == "save":
    dy.save(basename, objects)
    model.save(basename + ".model")
    loaded = objects
else:
    model.populate(basename + ".model")
    loaded = dy.load(basename, dy.Model())
print(*score(*objects), *score(*loaded))
