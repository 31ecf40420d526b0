"""Timing that survives a busy machine: rivals take turns, and each keeps its best round."""

import subprocess
import time


def best_seconds(*jobs, rounds=5, clock=time.process_time):
    best = [float("inf")] * len(jobs)
    for _ in range(rounds):
        for number, job in enumerate(jobs):
            start = clock()
            job()
            best[number] = min(best[number], clock() - start)
    return best


def command_seconds(*commands, rounds=15):
    def runner(command):
        return lambda: subprocess.run(command, check=True, stdout=subprocess.DEVNULL)

    return best_seconds(*map(runner, commands), rounds=rounds, clock=time.perf_counter)


def report(what, figure, target):
    print(f"  {what}: {figure} (target: {target})", flush=True)
