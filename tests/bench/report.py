from time import perf_counter, process_time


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
