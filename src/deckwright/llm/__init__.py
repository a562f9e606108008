"""Language models: the one client, its profiles, and the proposals that it adds to a reading."""
