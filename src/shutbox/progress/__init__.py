"""How children are doing in practice, over all their games."""
