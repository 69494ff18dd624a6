"""Builders of every kind, and a call that gives an output of each."""

import os
from pathlib import Path

import dynet as dy
import numpy as np

WORD_IDS = {"a": 0, "b": 1, "c": 2}


def write_clusters():
    Path("clusters").write_text("0\ta\n1\tb\n1\tc\n")
    return "clusters"


#: Each takes a collection, and reads vectors of size 2.
BUILDER_FACTORIES = {
    "simple": lambda model: dy.SimpleRNNBuilder(2, 2, 3, model),
    "gru": lambda model: dy.GRUBuilder(1, 2, 3, model),
    "reset-after gru": lambda model: dy.ResetAfterGRUBuilder(2, 2, 3, model),
    "coupled": lambda model: dy.CoupledLSTMBuilder(1, 2, 3, model),
    "fast": lambda model: dy.FastLSTMBuilder(1, 2, 3, model),
    "deep": lambda model: dy.DeepLSTMBuilder(2, 2, 3, model),
    "compact": lambda model: dy.CompactVanillaLSTMBuilder(1, 2, 3, model),
    "layer norm": lambda model: dy.VanillaLSTMBuilder(2, 2, 3, model, True, 0.5),
    "sparse": lambda model: dy.SparseLSTMBuilder(1, 2, 3, model, True),
    "birnn": lambda model: dy.BiRNNBuilder(1, 2, 4, model, dy.LSTMBuilder),
    "birnn of given layers": lambda model: dy.BiRNNBuilder(
        1, 2, 6, model, None, [(dy.GRUBuilder(1, 2, 3, model), dy.LSTMBuilder(1, 2, 3, model, True))]
    ),
    "nary tree": lambda model: dy.NaryTreeLSTMBuilder(2, 1, 2, 2, model),
    "unidirectional tree": lambda model: dy.UnidirectionalTreeLSTMBuilder(1, 2, 2, model),
    "bidirectional tree": lambda model: dy.BidirectionalTreeLSTMBuilder(1, 2, 2, model),
    "softmax": lambda model: dy.StandardSoftmaxBuilder(2, 3, model),
    "softmax without bias": lambda model: dy.StandardSoftmaxBuilder(2, 3, model, False),
    "class factored": lambda model: dy.ClassFactoredSoftmaxBuilder(2, write_clusters(), WORD_IDS, model),
    "hierarchical": lambda model: dy.HierarchicalSoftmaxBuilder(2, write_clusters(), WORD_IDS, model),
}


def apply_builder(builder, **options):
    x = dy.inputVector([0.5, -1])
    if isinstance(builder, dy.SoftmaxBuilder):
        return builder.full_log_distribution(x, **options)
    if isinstance(builder, dy.TreeLSTMBuilder):
        return builder.add_input(x, [builder.add_input(x, **options)], **options).output()
    if isinstance(builder, dy.BiRNNBuilder):
        return builder.transduce([x, x])[0]
    return builder.initial_state(**options).transduce([x, x])[-1]


def list_all(model):
    return model.parameters_list() + model.lookup_parameters_list()


def get_contents(model):
    return [(each.name(), each.as_array().tolist(), each.is_updated()) for each in list_all(model)]


def randomize(model, seed=0):
    generator = np.random.default_rng(seed)
    for parameter in model.parameters_list():
        parameter.set_value(generator.uniform(-1, 1, parameter.shape()))
    for table in model.lookup_parameters_list():
        table.init_from_array(generator.uniform(-1, 1, table.shape()))


def get_resident_megabytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20
