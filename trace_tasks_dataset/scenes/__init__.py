"""Scenes: frozen state that can be laid out, drawn, edited and described."""
