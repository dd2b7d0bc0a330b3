"""What any program needs of its machine: safe writing, worker processes and a cache folder."""
