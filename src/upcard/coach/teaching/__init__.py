"""Puts the figures into a learner's terms: advice, its reasons, and charts to study."""
