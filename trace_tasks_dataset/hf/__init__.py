"""The Hugging Face builder."""
