"""From bytes to sections of positioned text, losing nothing."""
