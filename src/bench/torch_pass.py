"""Time one loss-and-gradient pass in PyTorch: float32, a sigmoid hidden layer, two classes.

    python torch_pass.py THREADS ROWS,INPUTS,NODES ...

Prints the median seconds for each size, a line each.
"""

import statistics
import sys
import time

import torch
from torch.nn.functional import binary_cross_entropy_with_logits


def seconds(rows: int, inputs: int, nodes: int) -> float:
    x, y = torch.randn(rows, inputs), torch.randint(2, (rows, 1)).float()
    net = torch.nn.Sequential(torch.nn.Linear(inputs, nodes), torch.nn.Sigmoid(), torch.nn.Linear(nodes, 1))
    times = []
    until = time.perf_counter() + 1
    while time.perf_counter() < until or len(times) < 20:
        start = time.perf_counter()
        net.zero_grad()
        binary_cross_entropy_with_logits(net(x), y, reduction="sum").backward()
        times.append(time.perf_counter() - start)
    return statistics.median(times[len(times) // 2 :])


torch.set_num_threads(int(sys.argv[1]))
for size in sys.argv[2:]:
    print(seconds(*map(int, size.split(","))))
