"""Who is at a device, and what of the class is open to them."""
