"""Training the network of Hitotsu's Expert. `train_expert.py` is the command."""
