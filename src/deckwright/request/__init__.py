"""Text to ledger to questions, for any domain."""
