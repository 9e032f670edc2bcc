"""Writes a BERT or RoBERTa folder as a q8 ONNX model, with the operators and the quantising of the usual exports.

Usage: python export.py FOLDER OUT.onnx
"""

import json
import logging
import sys
from pathlib import Path

import numpy as np
from onnx import ModelProto, NodeProto, TensorProto, helper, numpy_helper
from onnxruntime.quantization import QuantType, quantize_dynamic
from safetensors.numpy import load_file

INPUTS = ["input_ids", "attention_mask", "token_type_ids"]


class Graph:
    def __init__(self, folder: Path) -> None:
        self.config = json.loads((folder / "config.json").read_text())
        stored = load_file(folder / "model.safetensors")
        self.weights = {name.removeprefix("roberta."): values for name, values in stored.items()}
        self.nodes: list[NodeProto] = []
        self.constants: list[TensorProto] = []

    def op(self, kind: str, *inputs: str | np.ndarray | np.generic, **attributes: object) -> str:
        """Adds a node, and gives its output's name. Inputs are other outputs' names, or constants."""
        names = [value if isinstance(value, str) else self.constant(value) for value in inputs]
        output = f"{kind}_{len(self.nodes)}"
        self.nodes.append(helper.make_node(kind, names, [output], output, **attributes))
        return output

    def constant(self, values: np.ndarray | np.generic) -> str:
        self.constants.append(numpy_helper.from_array(np.asarray(values), f"constant_{len(self.constants)}"))
        return self.constants[-1].name

    def linear(self, x: str, name: str) -> str:
        return self.op("Add", self.weights[f"{name}.bias"], self.op("MatMul", x, self.weights[f"{name}.weight"].T))

    def norm(self, x: str, name: str) -> str:
        gain, bias = (self.weights[f"{name}.LayerNorm.{part}"] for part in ["weight", "bias"])
        return self.op("LayerNormalization", x, gain, bias, epsilon=self.config["layer_norm_eps"])

    def gelu(self, x: str) -> str:
        erf = self.op("Erf", self.op("Div", x, np.float32(2**0.5)))
        return self.op("Mul", self.op("Mul", x, self.op("Add", erf, np.float32(1))), np.float32(0.5))

    def embeddings(self) -> str:
        words, positions, types = (
            self.weights[f"embeddings.{kind}_embeddings.weight"] for kind in ["word", "position", "token_type"]
        )
        first_position = self.config["pad_token_id"] + 1 if self.config["model_type"] == "roberta" else 0
        length = self.op("Shape", "input_ids", start=1)
        placed = self.op("Slice", positions[first_position:], np.int64([0]), length, np.int64([0]))
        looked_up = self.op("Add", self.op("Gather", words, "input_ids"), self.op("Gather", types, "token_type_ids"))
        return self.norm(self.op("Add", looked_up, placed), "embeddings")

    def attention(self, x: str, name: str, mask: str) -> str:
        width, heads = self.config["hidden_size"], self.config["num_attention_heads"]

        def by_head(part: str, order: list[int]) -> str:
            split = self.op("Reshape", self.linear(x, f"{name}.{part}"), np.int64([0, 0, heads, width // heads]))
            return self.op("Transpose", split, perm=order)

        scores = self.op("MatMul", by_head("query", [0, 2, 1, 3]), by_head("key", [0, 2, 3, 1]))
        scores = self.op("Add", self.op("Div", scores, np.float32((width // heads) ** 0.5)), mask)
        mixed = self.op("MatMul", self.op("Softmax", scores, axis=3), by_head("value", [0, 2, 1, 3]))
        return self.op("Reshape", self.op("Transpose", mixed, perm=[0, 2, 1, 3]), np.int64([0, 0, width]))

    def layer(self, x: str, name: str, mask: str) -> str:
        def add_and_norm(residual: str, update: str, part: str) -> str:
            return self.norm(self.op("Add", self.linear(update, f"{name}.{part}.dense"), residual), f"{name}.{part}")

        x = add_and_norm(x, self.attention(x, f"{name}.attention.self", mask), "attention.output")
        return add_and_norm(x, self.gelu(self.linear(x, f"{name}.intermediate.dense")), "output")

    def model(self) -> ModelProto:
        present = self.op("Cast", self.op("Unsqueeze", "attention_mask", np.int64([1, 2])), to=TensorProto.FLOAT)
        mask = self.op("Mul", self.op("Sub", np.float32(1), present), np.finfo(np.float32).min)
        x = self.embeddings()
        for index in range(self.config["num_hidden_layers"]):
            x = self.layer(x, f"encoder.layer.{index}", mask)
        if "classifier.dense.weight" in self.weights:
            pooled = self.op("Tanh", self.linear(self.op("Gather", x, np.int64(0), axis=1), "classifier.dense"))
            x = self.linear(pooled, "classifier.out_proj")
        # Given shapes, the runtime would fuse each addition with its norm: slower, and not done to published exports.
        inputs = [helper.make_tensor_value_info(name, TensorProto.INT64, None) for name in INPUTS]
        outputs = [helper.make_tensor_value_info(x, TensorProto.FLOAT, None)]
        graph = helper.make_graph(self.nodes, "encoder", inputs, outputs, self.constants)
        return helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=8)


# It would advise optimising the graph first, which the runtime does when it loads the model.
logging.disable(logging.WARNING)
model = Graph(Path(sys.argv[1])).model()
quantize_dynamic(model, sys.argv[2], per_channel=True, reduce_range=True, weight_type=QuantType.QInt8)
