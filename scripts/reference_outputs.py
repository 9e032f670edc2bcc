"""Fills tests/fixtures/encoder/reference.json with what PyTorch and transformers make of texts.json.

Usage: python scripts/reference_outputs.py EN_FOLDER MULTILINGUAL_FOLDER NLI_FOLDER
"""

import json
import math
import sys
from pathlib import Path

import torch
from tokenizers import Tokenizer
from transformers import AutoModel, AutoModelForSequenceClassification

FIXTURES = Path(__file__).parent.parent / "tests" / "fixtures" / "encoder"


def read_tokenizer(folder: Path) -> Tokenizer:
    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    tokenizer.no_padding()
    tokenizer.no_truncation()
    return tokenizer


def sentences(folder: Path, texts: list[str]) -> list[dict[str, list[int]]]:
    """Each text's ids, and its unit vector in thousandths. A long text is cut into even windows."""
    tokenizer, model = read_tokenizer(folder), AutoModel.from_pretrained(folder).eval()
    room = json.loads((folder / "sentence_bert_config.json").read_text())["max_seq_length"] - 2
    start, end = tokenizer.encode("").ids
    results = []
    for text in texts:
        ids = tokenizer.encode(text, add_special_tokens=False).ids
        size = max(1, math.ceil(len(ids) / max(1, math.ceil(len(ids) / room))))
        windows = [[start, *ids[first : first + size], end] for first in range(0, max(1, len(ids)), size)]
        total = torch.cat([model(torch.tensor([window])).last_hidden_state[0] for window in windows]).sum(0)
        results.append({"ids": ids, "vector": (1000 * total / total.norm()).round().int().tolist()})
    return results


def inferences(folder: Path, pairs: list[list[str]]) -> list[list[float]]:
    tokenizer, model = read_tokenizer(folder), AutoModelForSequenceClassification.from_pretrained(folder).eval()
    chances = [model(torch.tensor([tokenizer.encode(*pair).ids])).logits[0].softmax(0) for pair in pairs]
    return [[round(chance, 4) for chance in row.tolist()] for row in chances]


def main() -> None:
    en, multilingual, nli = map(Path, sys.argv[1:])
    inputs = json.loads((FIXTURES / "texts.json").read_text(encoding="utf-8"))
    with torch.no_grad():
        outputs = {
            "en": sentences(en, inputs["texts"]),
            "multilingual": sentences(multilingual, inputs["texts"]),
            "en-nli": inferences(nli, inputs["pairs"]),
        }
    (FIXTURES / "reference.json").write_text(json.dumps(outputs, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
