"""Prints the median seconds that pandas takes to read a CSV file, warm: read.py FILE RUNS."""
import statistics
import sys
import timeit

import pandas

times = timeit.repeat(lambda: pandas.read_csv(sys.argv[1]), number=1, repeat=int(sys.argv[2]) + 1)
print(statistics.median(times[1:]))
