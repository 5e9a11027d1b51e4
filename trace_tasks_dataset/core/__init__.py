"""Types, seeded random streams and errors. Imports nothing else of ours."""
