"""The Hugging Face builder. Kept empty, so that `schema` loads without datasets."""
