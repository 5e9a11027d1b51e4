"""What the figures of papers measure, and the things that they compare."""

from typing import NamedTuple

from .numeric_axis import DECADES, DOUBLING, LINEAR, ONE_TWO_FIVE, Quantity


class Study(NamedTuple):
    title: str
    names: str
    """Between commas, and of at most ten characters."""
    x: Quantity
    ys: tuple[Quantity, ...]


_METHODS = "Ours,Baseline,Ensemble,Distilled,Pruned,Adapter,Frozen,Scratch,Mixup,Dropout"
_SAMPLES = "Annealed,Quenched,As cast,Coated,Doped,Sintered,Etched,Rolled,Polished"

STUDIES = (
    Study(
        "Training curves",
        "SGD,Adam,AdamW,RMSProp,Adagrad,Lion,Momentum,Shampoo,Adafactor",
        Quantity("Epoch", LINEAR, "2 5 10 20 25"),
        (
            Quantity("Test accuracy (%)", LINEAR, "4 5 10", ceiling=100),
            Quantity("Validation loss", LINEAR, "0.2 0.4 0.5", -1),
            Quantity("Training loss", ONE_TWO_FIVE, "0.0001", -1),
            Quantity("Gradient norm", DECADES, "1 100", -1),
        ),
    ),
    Study(
        "Data efficiency",
        _METHODS,
        Quantity("Examples per class", DOUBLING, "1 2 4"),
        (
            Quantity("Macro F-score", LINEAR, "0.04 0.1", ceiling=1),
            Quantity("Error rate (%)", LINEAR, "2 4 5", -1),
            Quantity("Excess risk", ONE_TWO_FIVE, "0.0001", -1),
        ),
    ),
    Study(
        "Solver convergence",
        "Jacobi,CG,GMRES,Multigrid,SOR,BiCGStab,MINRES,Block CG,Deflated",
        Quantity("Iteration", LINEAR, "10 20 50 100"),
        (
            Quantity("Residual norm", DECADES, "1 100 10000", -1),
            Quantity("Absolute error", ONE_TWO_FIVE, "0.0001 0.001", -1),
            Quantity("Orthogonality loss", DECADES, "1"),
            Quantity("Active constraints", LINEAR, "10 20 50", -1),
        ),
    ),
    Study(
        "Scaling with threads",
        "Mutex,Spinlock,Lock-free,Sharded,Batched,RCU,Ticket,Combining,Optimistic",
        Quantity("Threads", DOUBLING, "1 2"),
        (
            Quantity("Throughput (Mops)", LINEAR, "2 4 10 20"),
            Quantity("Requests per second", ONE_TWO_FIVE, "1 10"),
            Quantity("Run time (ms)", DOUBLING, "1 2", -1),
        ),
    ),
    Study(
        "Cost of indexing",
        "B-tree,Hash,Trie,Skip list,LSM,Bitmap,Learned,Radix,Sorted",
        Quantity("Keys (millions)", ONE_TWO_FIVE, "0.1 1 10"),
        (
            Quantity("Memory (MB)", DOUBLING, "1 2 4"),
            Quantity("Build time (sec)", ONE_TWO_FIVE, "0.001 0.01 0.1"),
            Quantity("Lookup time (ns)", LINEAR, "20 50 100"),
        ),
    ),
    Study(
        "Dose response",
        "Wild type,Knockout,Rescue,Mutant A,Mutant B,Resistant,Parental,Clone 7,Clone 12",
        Quantity("Dose (nM)", ONE_TWO_FIVE, "0.1 1 10"),
        (
            Quantity("Viability (%)", LINEAR, "10", -1, 100),
            Quantity("Expression (fold)", LINEAR, "1 2 4"),
            Quantity("Colonies per mL", ONE_TWO_FIVE, "1", -1),
        ),
    ),
    Study(
        "Growth in culture",
        "Glucose,Lactose,Acetate,Glycerol,Sucrose,Maltose,Xylose,Citrate,Starch",
        Quantity("Time (h)", LINEAR, "2 3 4 6 12"),
        (
            Quantity("Optical density", LINEAR, "0.1 0.2 0.4"),
            Quantity("Cells per mL", ONE_TWO_FIVE, "10"),
            Quantity("Fold change", DOUBLING, "0.25 0.5 1"),
        ),
    ),
    Study(
        "Link performance",
        "Uncoded,Turbo,LDPC,Polar,BCH,Trellis,Fountain,Product,Repetition",
        Quantity("SNR (dB)", LINEAR, "1 2 3"),
        (
            Quantity("Bit error rate", DECADES, "1", -1),
            Quantity("Goodput (Mbps)", LINEAR, "4 10 20 50"),
            Quantity("Retries per hour", DOUBLING, "1", -1),
        ),
    ),
    Study(
        "Effect of temperature",
        _SAMPLES,
        Quantity("Temperature (K)", LINEAR, "50 100"),
        (
            Quantity("Yield stress (MPa)", LINEAR, "40 50 100", -1),
            Quantity("Conductivity (S/m)", DECADES, "100 10000"),
            Quantity("Creep rate (nm/h)", ONE_TWO_FIVE, "0.001 0.01"),
        ),
    ),
    Study(
        "Policy learning",
        "PPO,SAC,DQN,A2C,TD3,DDPG,TRPO,Planner,Imitation",
        Quantity("Steps (millions)", LINEAR, "0.5 1 2 5"),
        (
            Quantity("Mean return", LINEAR, "50 100 200 500"),
            Quantity("Success rate (%)", LINEAR, "10", ceiling=100),
            Quantity("States visited", DOUBLING, "1 4"),
        ),
    ),
    Study(
        "Soil profiles",
        "Forest,Pasture,Cropland,Wetland,Heath,Orchard,Fallow,Meadow,Scrub",
        Quantity("Depth (cm)", LINEAR, "5 10 20"),
        (
            Quantity("Carbon (g/kg)", LINEAR, "4 10 20", -1),
            Quantity("Spores per gram", ONE_TWO_FIVE, "0.1 1", -1),
            Quantity("Clay content (%)", LINEAR, "4 5"),
        ),
    ),
    Study(
        "Decoding cost",
        "Dense,Sparse,Windowed,Low-rank,Recurrent,Chunked,Cached,Hybrid,Dilated",
        Quantity("Context (k tokens)", DOUBLING, "0.5 1 2"),
        (
            Quantity("Latency (ms)", ONE_TWO_FIVE, "0.1 1"),
            Quantity("Cache size (MB)", DOUBLING, "1 2"),
            Quantity("Recall (%)", LINEAR, "4 10", -1, 100),
        ),
    ),
)
