background: navy
