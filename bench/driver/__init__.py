"""Plans, runs and reports the benchmark."""
