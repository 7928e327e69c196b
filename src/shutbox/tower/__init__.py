"""The tower: seven boxes, one total, and coins to bend the dice."""
