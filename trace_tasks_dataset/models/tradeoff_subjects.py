"""What is traded against what, and code names for the things compared."""

from typing import NamedTuple

from .numeric_axis import DECADES, DOUBLING, LINEAR, Quantity


class Field(NamedTuple):
    title: str
    groups: str
    """Between commas, and of at most ten characters."""
    sized_by: str
    costs: tuple[Quantity, ...]
    results: tuple[Quantity, ...]
    """One that rises with its cost is the better for being high, and one that falls, for low."""


NAMES = (
    "Kite Wren Lark Swift Heron Finch Crane Raven Egret Tern Ibis Robin Stork Dove Rook Jay Owl "
    "Emu Kiwi Skua Snipe Quail Hawk Swan",
    "Onyx Opal Jade Ruby Beryl Topaz Agate Flint Mica Slate Amber Pearl Coral Jet Talc Shale "
    "Chalk Spar Lapis Zinc Iron Gold Tin Neon",
    "Vega Lyra Rigel Deneb Mira Orion Draco Hydra Atlas Titan Ceres Vesta Juno Luna Mars Nova "
    "Spica Pavo Lynx Ara Leo Cetus Crux Rhea",
    "Oak Elm Ash Yew Fir Pine Birch Cedar Maple Alder Aspen Hazel Larch Rowan Beech Palm Teak "
    "Fern Moss Reed Sage Ivy Lotus Iris",
    "Nile Rhine Volga Seine Tiber Indus Congo Niger Yukon Loire Ebro Oder Elbe Arno Tagus Amur "
    "Lena Ural Avon Tay Wye Dee Ohio Po",
)

FIELDS = (
    Field(
        "Accuracy against cost",
        "ConvNet,Attention,Hybrid,MLP,Recurrent,Distilled",
        "parameters",
        (Quantity("Latency (ms)", LINEAR, "5 10 20 50"), Quantity("GFLOPs", DOUBLING, "0.5 1 2")),
        (
            Quantity("Accuracy (%)", LINEAR, "5 10", ceiling=100),
            Quantity("Error rate (%)", LINEAR, "2 5", -1),
        ),
    ),
    Field(
        "Language models",
        "Dense,Sparse,Quantised,Retrieval,Pruned,Tuned",
        "context length",
        (
            Quantity("Training cost (GPU h)", DECADES, "100000 1000000"),
            Quantity("Memory (GB)", LINEAR, "10 20 40"),
        ),
        (
            Quantity("Benchmark score", LINEAR, "10", ceiling=90),
            Quantity("Perplexity", LINEAR, "2 4", -1, 40),
        ),
    ),
    Field(
        "Battery packs",
        "LFP,NMC,Sodium,Solid,Titanate,Zinc-air",
        "capacity",
        (Quantity("Mass (kg)", LINEAR, "50 100"), Quantity("Charge time (min)", DOUBLING, "2 4")),
        (Quantity("Range (km)", LINEAR, "50 100"), Quantity("Cycle life", DOUBLING, "50 100")),
    ),
    Field(
        "Compression codecs",
        "Dictionary,Wavelet,Neural,Block,Predictive,Entropy",
        "memory use",
        (
            Quantity("Encode time (ms)", DECADES, "10000 100000"),
            Quantity("Bit rate (Mbps)", LINEAR, "1 2 5"),
        ),
        (
            Quantity("PSNR (dB)", LINEAR, "2 4", ceiling=48),
            Quantity("Distortion", LINEAR, "0.1 0.2", -1),
        ),
    ),
    Field(
        "Numerical solvers",
        "Explicit,Implicit,Spectral,Adaptive,Multistep,Splitting",
        "mesh size",
        (
            Quantity("Run time (sec)", DECADES, "1000 10000"),
            Quantity("Memory (MB)", LINEAR, "100 200 500"),
        ),
        (
            Quantity("Relative error", DECADES, "0.1 1", -1),
            Quantity("Energy drift (%)", LINEAR, "0.5 1 2", -1),
        ),
    ),
    Field(
        "Candidate alloys",
        "Steel,Titanium,Nickel,Aluminium,Magnesium,Cobalt",
        "hardness",
        (Quantity("Price ($/kg)", LINEAR, "5 10 20"), Quantity("Energy (MJ/kg)", DOUBLING, "5 10")),
        (
            Quantity("Strength (MPa)", LINEAR, "100 200 250"),
            Quantity("Wear (mg/h)", LINEAR, "2 5 10", -1),
        ),
    ),
    Field(
        "Accelerator designs",
        "GPU,FPGA,ASIC,CPU,Analog,Photonic",
        "die area",
        (Quantity("Power (W)", LINEAR, "20 50 100"), Quantity("Unit cost ($)", DOUBLING, "25 50")),
        (
            Quantity("Throughput (TOPS)", LINEAR, "20 50 100"),
            Quantity("Delay (ns)", DOUBLING, "1 2", -1),
        ),
    ),
    Field(
        "Water treatment plants",
        "Membrane,Ozone,Wetland,Sand bed,Carbon,UV",
        "daily flow",
        (
            Quantity("Energy (MWh/day)", LINEAR, "2 5 10"),
            Quantity("Land (ha)", DOUBLING, "0.25 0.5"),
        ),
        (
            Quantity("Purity (%)", LINEAR, "2 5", ceiling=100),
            Quantity("Nitrate (mg/L)", LINEAR, "2 5", -1),
        ),
    ),
    Field(
        "Crop trials",
        "Wheat,Barley,Maize,Sorghum,Millet,Rye",
        "plot area",
        (
            Quantity("Water use (mm)", LINEAR, "50 100"),
            Quantity("Nitrogen (kg/ha)", LINEAR, "20 50"),
        ),
        (Quantity("Yield (t/ha)", LINEAR, "1 2"), Quantity("Crop loss (%)", LINEAR, "5", -1)),
    ),
    Field(
        "Vector search",
        "Graph,Tree,Hashing,Inverted,Product,Disk",
        "index size",
        (
            Quantity("Query time (ms)", DECADES, "100 1000"),
            Quantity("Build time (min)", LINEAR, "10 20 30"),
        ),
        (
            Quantity("Recall (%)", LINEAR, "5 10", ceiling=100),
            Quantity("Miss rate", DECADES, "1", -1),
        ),
    ),
)
