"""Benchmarks. Each runs from the project's root, such as ``python -m benchmarks.latency``."""


def report(name, seconds):
    """Print a row of milliseconds: the median, the 95th and 99th percentiles, and the worst."""
    ordered = sorted(seconds)
    at = {"median": 0.5, "p95": 0.95, "p99": 0.99, "worst": 1}
    figures = (
        f"{label} {1000 * ordered[min(len(ordered) - 1, int(part * len(ordered)))]:.1f}"
        for label, part in at.items()
    )
    print(f"{name}: {', '.join(figures)} ms, over {len(ordered)}", flush=True)
