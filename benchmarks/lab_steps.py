"""How the lab's three findings vary with the seed. Takes about two minutes."""

import sys

from kit.lab.experiments import self_taught, taught


def main(seeds: int = 20) -> None:
    print("seed  plain numbers  binary digits  self-taught  its games")
    for seed in range(seeds):
        plain, binary = (taught(encoding, seed=seed).last for encoding in ("raw", "binary"))
        alone = self_taught(seed=seed).run.last
        print(f"{seed:4}  {plain.score:13.1%}  {binary.score:13.1%}  {alone.score:11.1%}  {alone.after:9,}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
