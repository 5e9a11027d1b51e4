"""Ask a model at an OpenAI-compatible endpoint for replies to rows. Needs the extra `eval`."""
