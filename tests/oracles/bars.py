from .chart_text import read_chart


def read_text(text):
    return read_chart(text, "bar")


def asked_bars(scene, params):
    bars = [bar for bar in scene.of_kind("bar") if bar["series"] == params["series"]]
    assert 0 < len({bar["category"] for bar in bars}) == len(bars)
    return bars


def charts_bars_above_threshold(scene, params, query_id):
    above = [bar for bar in asked_bars(scene, params) if not bar["value"] <= params["threshold"]]
    return len(above), above


def charts_kth_tallest(scene, params, query_id):
    bars = asked_bars(scene, params)
    assert len({bar["value"] for bar in bars}) == len(bars)
    (ranked,) = [
        bar
        for bar in bars
        if sum(other["value"] >= bar["value"] for other in bars) == params["rank"]
    ]
    return ranked["category"], [ranked]


def charts_bar_difference(scene, params, query_id):
    named = [(params.get(f"{s}_series"), params[f"{s}_category"]) for s in ("first", "second")]
    pair = [bar for bar in scene.of_kind("bar") if (bar["series"], bar["category"]) in named]
    low, high = sorted(bar["value"] for bar in pair)
    return high - low, pair


def charts_series_wins(scene, params, query_id):
    bars = scene.of_kind("bar")
    assert params["series"] in {bar["series"] for bar in bars}
    unbeaten = [
        bar
        for bar in bars
        if not any(o["category"] == bar["category"] and o["value"] > bar["value"] for o in bars)
    ]
    assert len(unbeaten) == len({bar["category"] for bar in bars})
    won = [bar for bar in unbeaten if bar["series"] == params["series"]]
    return len(won), won
