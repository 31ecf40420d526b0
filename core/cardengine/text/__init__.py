"""Words for players, in English and Chinese, and helpers for messages."""
