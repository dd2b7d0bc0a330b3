"""A component's rows as things to cut out: flat pieces, nets and booklets."""
