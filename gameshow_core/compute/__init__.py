"""What solvers and analyses share: the cache, progress, simulation and search."""
