channels: [conda-forge]
dependencies:
  - ollama 0.24.* cpu*
