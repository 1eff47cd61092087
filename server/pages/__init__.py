"""One module per group of pages, each holding its `blueprint`. `access.guard` runs before all of them."""
