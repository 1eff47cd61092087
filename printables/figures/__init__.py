"""Charts, as bytes. They only draw: their numbers come from `kit`."""
