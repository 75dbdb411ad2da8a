"""The map suite."""
