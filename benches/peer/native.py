"""Times native ONNX Runtime. For each line of input, a JSON list of batches of token ids, it prints the milliseconds.

Usage: python native.py MODEL.onnx THREADS
"""

import json
import sys
import time

import numpy as np
import onnxruntime


def feeds(rows: list[list[int]]) -> dict[str, np.ndarray]:
    ids, mask, types = np.zeros((3, len(rows), max(map(len, rows))), np.int64)
    for index, row in enumerate(rows):
        ids[index, : len(row)] = row
        mask[index, : len(row)] = 1
    return {"input_ids": ids, "attention_mask": mask, "token_type_ids": types}


options = onnxruntime.SessionOptions()
options.intra_op_num_threads = int(sys.argv[2])
# Otherwise its idle threads would go on spinning while Redpencil is timed.
options.add_session_config_entry("session.force_spinning_stop", "1")
session = onnxruntime.InferenceSession(sys.argv[1], options, providers=["CPUExecutionProvider"])
for line in sys.stdin:
    batches = [feeds(rows) for rows in json.loads(line)]
    start = time.perf_counter()
    for batch in batches:
        session.run(None, batch)
    print((time.perf_counter() - start) * 1000, flush=True)
