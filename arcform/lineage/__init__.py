"""What steps read and write, and what follows from that: their order, their freshness and the run state."""
