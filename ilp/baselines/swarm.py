"""Particle swarm optimisation in the unit cube."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

type Point = NDArray[np.float64]

# Clerc and Kennedy's constriction values, with which a swarm settles.
INERTIA = 0.73
PULL = 1.5


def maximise(
    fitness: Callable[[Point], float], dimensions: int, *, particles: int, generations: int, seed: int
) -> Point:
    """The best point that any particle visited. Each is drawn to its own best and to the swarm's."""
    chance = np.random.default_rng(seed)
    positions = chance.random((particles, dimensions))
    velocities = chance.uniform(-0.5, 0.5, positions.shape)
    bests, records = positions.copy(), np.full(particles, -np.inf)
    for _ in range(generations):
        scores = np.array([fitness(position) for position in positions])
        improved = scores > records
        bests[improved], records[improved] = positions[improved], scores[improved]
        own, shared = PULL * chance.random((2, *positions.shape))
        velocities *= INERTIA
        velocities += own * (bests - positions) + shared * (bests[records.argmax()] - positions)
        positions = np.clip(positions + velocities, 0, 1)
    return bests[records.argmax()]
