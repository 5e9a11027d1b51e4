"""Tasks, one file each, at `<domain>/<scene>/<objective>.py`. Each file defines `TASK`."""
