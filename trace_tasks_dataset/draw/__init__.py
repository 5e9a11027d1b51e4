"""Drawing: a canvas on matplotlib's Agg, themes, text, icons and PNG encoding."""
