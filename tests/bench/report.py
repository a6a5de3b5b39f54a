from pathlib import Path
from time import perf_counter, process_time

STOLEN = "Host took, % of CPU"


def table(header, rows):
    print(f"\n| {' | '.join(header)} |\n|{' --- |' * len(header)}")
    for row in rows:
        cells = (f"{cell:.2f}" if isinstance(cell, float) else str(cell) for cell in row)
        print(f"| {' | '.join(cells)} |", flush=True)


def percentile(values, share):
    return sorted(values)[min(int(len(values) * share), len(values) - 1)]


def time_ms(function, *args):
    start = perf_counter()
    function(*args)
    return (perf_counter() - start) * 1000


def cpu_ms(function, *args):
    start = process_time()
    function(*args)
    return (process_time() - start) * 1000


def steal_meter():
    """A function that gives the share of CPU time that a virtual machine's host has since taken."""
    before = _cpu_ticks()

    def percent():
        spent = [now - then for now, then in zip(_cpu_ticks(), before, strict=True)]
        return 100 * spent[-1] / sum(spent)

    return percent


def _cpu_ticks():
    """Of all cores: user, nice, system, idle, iowait, irq, softirq and steal."""
    return [int(ticks) for ticks in Path("/proc/stat").read_text().split()[1:9]]
