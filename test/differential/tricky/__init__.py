"""Programs in which a careless rewrite computes something else."""
