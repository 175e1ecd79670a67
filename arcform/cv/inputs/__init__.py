"""The one door through which `cv` and `predict` read data. Each kind of input makes the relation `source`."""
