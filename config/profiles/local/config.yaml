# Every job on this machine.
executor: local
cores: all
